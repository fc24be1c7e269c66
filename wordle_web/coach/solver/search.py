"""Looking ahead: branch and bound over the most promising guesses, within a budget of work."""

import sys
from collections.abc import Iterable
from typing import NamedTuple

from wordle_web.coach.solver.letters import Indices
from wordle_web.coach.solver.tree import LOSS, Option, Subgame, Tree

#: How many guesses to weigh on later turns, and how many while each so far would lose a game.
WIDTH = 3
WIDTH_TO_AVOID_LOSS = 12

NO_CEILING = sys.maxsize


class Plan(NamedTuple):
    """A guess at the root of a tree, and what it costs with the best play found after it."""

    guess: int
    cost: int

    @property
    def losses(self) -> int:
        """How many candidates are not found in time.

        >>> Plan(guess=0, cost=2 * LOSS + 14).losses
        2
        """
        return self.cost // LOSS


class Search:
    """Finds the best plan. With its budget spent, it ends its line on first choices, and stops.

    A `ceiling` is the cost to beat. A result at or above it says only that it was not beaten.
    """

    def __init__(self, tree: Tree, budget: int) -> None:
        self._tree = tree
        self._most_work = tree.work + budget
        self._costs: dict[Subgame, int] = {}
        self._unbeaten: dict[Subgame, int] = {}

    def best_plan(self) -> Plan:
        return self._best_of(self._tree.options(self._tree.root), NO_CEILING)

    def best_plan_among(self, guesses: Indices, ceiling: int) -> Plan | None:
        """The best plan that starts with one of `guesses`, if any beats the ceiling."""
        if not len(guesses):
            return None
        plan = self._best_of(self._tree.options_among(self._tree.root, guesses), ceiling)
        return plan if plan.cost < ceiling else None

    def plan_for(self, guess: int) -> Plan:
        return Plan(guess, self._cost_of_guess(self._tree.root, guess, NO_CEILING))

    def can_always_win(self) -> bool:
        # Any plan under this bound is good enough, so the first that loses no game ends the search.
        return self._cost(self._tree.root, bound=LOSS - 1, ceiling=LOSS) < LOSS

    @property
    def _is_spent(self) -> bool:
        return self._tree.work > self._most_work

    def _best_of(self, options: Iterable[Option], ceiling: int) -> Plan:
        best = Plan(0, ceiling)
        for guess, bound in options:
            if bound < best.cost:
                cost = self._cost_of_guess(self._tree.root, guess, best.cost)
                if cost < best.cost:
                    best = Plan(guess, cost)
            if self._is_spent:
                break
        return best

    def _cost_of_guess(self, subgame: Subgame, guess: int, ceiling: int) -> int:
        total, branches = self._tree.branches(subgame, guess)
        # The largest group is the likeliest to break the ceiling and spare work on the others.
        for child, bound in sorted(branches, key=lambda branch: -branch.bound):
            if total >= ceiling:
                break
            total -= bound
            total += self._cost(child, bound, ceiling - total)
        return total

    def _cost(self, subgame: Subgame, bound: int, ceiling: int) -> int:
        if subgame in self._costs:
            return self._costs[subgame]
        if self._unbeaten.get(subgame, 0) >= ceiling:
            return ceiling
        least = self._try_options(subgame, bound, ceiling)
        (self._costs if least < ceiling else self._unbeaten)[subgame] = least
        return least

    def _try_options(self, subgame: Subgame, bound: int, ceiling: int) -> int:
        least = ceiling
        for tried, option in enumerate(self._tree.options(subgame)):
            width = WIDTH_TO_AVOID_LOSS if least >= LOSS else WIDTH
            if tried >= width or max(bound, option.bound) >= least:
                break
            least = min(least, self._cost_of_guess(subgame, option.guess, least))
            if self._is_spent:
                break
        return least
