"""Choosing a guess, with as much thought as the size of the problem leaves room for."""

import numpy as np

from wordle_web.coach.letters import Letters, sample, spell
from wordle_web.coach.patterns import pattern_type
from wordle_web.coach.ranking import MOST_RANKED, best_splitters
from wordle_web.coach.search import Search
from wordle_web.coach.situation import Situation
from wordle_web.coach.tree import Tree
from wordle_web.coach.values import Position

#: The work allowed for looking ahead to the second guess. The third gets half, the fourth a
#: third, and so on: they need less, and a review has to afford them all.
BUDGET = 70_000
#: Bounds the guesses weighed. Longer words have wider patterns, but are easier to tell apart.
PATTERN_BYTES_PER_ANSWER = 16_000


def best_guess(situation: Situation, position: Position) -> str:
    if situation.remaining <= 2 or position.guesses_left == 1:
        return spell(situation.candidates(1), 0)
    if situation.remaining > MOST_RANKED:
        # With this many answers, looking ahead is slow and gains next to nothing.
        return best_words(situation, 1)[0]
    guesses = _guesses(situation)
    tree = Tree(guesses, situation.remaining, position.rules.clue_rule)
    search = Search(tree, BUDGET // max(len(position.rows), 1))
    return spell(guesses, search.best_guess(position.guesses_left))


def best_words(situation: Situation, count: int) -> list[str]:
    """The allowed guesses that best split the possible answers, without looking ahead."""
    guesses = sample(_guesses(situation), _most_guesses(situation))
    best = best_splitters(guesses, situation.candidates(), count)
    return [spell(guesses, index) for index in best]


def best_answer(situation: Situation) -> str:
    """The possible answer that best splits the others."""
    guesses = situation.candidates(_most_guesses(situation))
    return spell(guesses, best_splitters(guesses, situation.candidates(), 1)[0])


def _guesses(situation: Situation) -> Letters:
    """The possible answers, and then the other allowed guesses."""
    limit = _most_guesses(situation)
    return np.hstack([situation.candidates(limit), situation.probes(limit)])


def _most_guesses(situation: Situation) -> int:
    return PATTERN_BYTES_PER_ANSWER // pattern_type(situation.length).itemsize
