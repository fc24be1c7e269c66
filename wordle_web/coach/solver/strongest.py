"""Choosing the strongest guess, with as much thought as the problem's size leaves room for."""

from wordle_web.coach.position import Position
from wordle_web.coach.solver.letters import Letters, sample
from wordle_web.coach.solver.ranking import MOST_RANKED, best_splitters
from wordle_web.coach.solver.search import Search
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.traps import OPENERS_CHECKED, safest_opener
from wordle_web.coach.solver.tree import PAIR, Tree
from wordle_web.game import ClueRule

#: The work allowed for looking ahead to the second guess. The third gets half, the fourth a
#: third, and so on: they need less, and a review has to afford them all.
BUDGET = 70_000


def strongest_guess(sieve: Sieve, position: Position) -> str:
    if any_candidate_will_do(sieve, position):
        return sieve.decode(sieve.candidates(1), 0)
    if sieve.remaining > MOST_RANKED:
        if may_open_into_trap(position):
            return safest_opener(sieve, best_words(sieve, OPENERS_CHECKED), position)
        # With this many candidates, looking ahead is slow and gains next to nothing.
        return best_words(sieve, 1)[0]
    tree = Tree.of(sieve, position)
    return sieve.decode(tree.guesses, Search(tree, budget_for(position)).best_plan().guess)


def any_candidate_will_do(sieve: Sieve, position: Position) -> bool:
    return sieve.remaining <= PAIR or position.guesses_left == 1


def may_open_into_trap(position: Position) -> bool:
    return not position.rows and position.rules.clue_rule is not ClueRule.FREE


def budget_for(position: Position) -> int:
    return BUDGET // max(len(position.rows), 1)


def best_words(sieve: Sieve, count: int, guesses: Letters | None = None) -> list[str]:
    """Those of `guesses`, or of all, that best split the candidates, without looking ahead."""
    guesses = sample(sieve.guesses() if guesses is None else guesses, sieve.most_guesses)
    best = best_splitters(guesses, sieve.candidates(), count)
    return [sieve.decode(guesses, column) for column in best]


def best_candidate(sieve: Sieve) -> str:
    """The candidate that best splits the others."""
    return best_words(sieve, 1, sieve.candidates(sieve.most_guesses))[0]
