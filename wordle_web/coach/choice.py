"""Choosing a guess, with as much thought as the size of the problem leaves room for."""

import numpy as np

from wordle_web.coach.letters import sample, spell
from wordle_web.coach.patterns import pattern_type
from wordle_web.coach.ranking import rank_words
from wordle_web.coach.search import Search
from wordle_web.coach.situation import Situation
from wordle_web.game import ClueRule

#: With more possible answers than this, looking ahead is slow and gains next to nothing.
MOST_SEARCHED = 250
#: Bounds the guesses weighed. Longer words have wider patterns, but need less choice.
PATTERN_BYTES_PER_ANSWER = 16_000


def best_answer(situation: Situation) -> str:
    """The possible answer that best splits the others."""
    candidates = situation.candidates()
    guesses = sample(candidates, _most_guesses(situation))
    return spell(guesses, rank_words(guesses, candidates, 1)[0])


def best_guess(situation: Situation, rule: ClueRule, guesses_left: int) -> str:
    candidates, count = situation.candidates(), situation.remaining
    if count <= 2 or guesses_left == 1:
        return spell(candidates, 0)
    limit = _most_guesses(situation)
    guesses = np.hstack([sample(candidates, limit), situation.probes(limit)])
    if count > MOST_SEARCHED:
        guesses = sample(guesses, limit)
        return spell(guesses, rank_words(guesses, candidates, 1)[0])
    return spell(guesses, Search(guesses, count, rule).best_guess(guesses_left))


def _most_guesses(situation: Situation) -> int:
    return PATTERN_BYTES_PER_ANSWER // pattern_type(situation.length).itemsize
