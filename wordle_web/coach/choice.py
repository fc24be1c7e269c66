"""Choosing a guess, with as much thought as the size of the problem leaves room for."""

import numpy as np

from wordle_web.coach.letters import Letters, sample, spell
from wordle_web.coach.patterns import pattern_type
from wordle_web.coach.ranking import MOST_RANKED, best_splitters
from wordle_web.coach.search import Search
from wordle_web.coach.situation import Situation
from wordle_web.coach.traps import likely_traps
from wordle_web.coach.tree import Tree
from wordle_web.coach.values import Position
from wordle_web.game import ClueRule

#: The work allowed for looking ahead to the second guess. The third gets half, the fourth a
#: third, and so on: they need less, and a review has to afford them all.
BUDGET = 70_000
#: How many openers to check for traps, and the work allowed for that.
OPENERS_CHECKED = 6
TRAP_BUDGET = 90_000
#: Bounds the guesses weighed. Longer words have wider patterns, but are easier to tell apart.
PATTERN_BYTES_PER_ANSWER = 16_000


def best_guess(situation: Situation, position: Position) -> str:
    if situation.remaining <= 2 or position.guesses_left == 1:
        return spell(situation.candidates(1), 0)
    if situation.remaining > MOST_RANKED:
        if not position.rows and position.rules.clue_rule is not ClueRule.FREE:
            return _safest_opener(situation, position)
        # With this many answers, looking ahead is slow and gains next to nothing.
        return best_words(situation, 1)[0]
    guesses = _guesses(situation)
    tree = Tree(guesses, situation.remaining, position.rules.clue_rule)
    search = Search(tree, BUDGET // max(len(position.rows), 1))
    return spell(guesses, search.best_guess(position.guesses_left))


def _safest_opener(start: Situation, position: Position) -> str:
    """The best splitter that is not shown to lose a game before the budget is spent."""
    rule, work = position.rules.clue_rule, 0
    openers = best_words(start, OPENERS_CHECKED)
    for opener in openers:
        for row in likely_traps(start, opener, position.guesses_left):
            if work > TRAP_BUDGET:
                return opener
            after = start.after(row, rule)
            tree = Tree(_guesses(after), after.remaining, rule)
            is_safe = Search(tree, TRAP_BUDGET // 10).can_always_win(position.guesses_left - 1)
            # Narrowing the whole list to this outcome is work too.
            work += tree.work + 700 + start.words.size // 300
            if not is_safe:
                break
        else:
            return opener
    return openers[0]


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
