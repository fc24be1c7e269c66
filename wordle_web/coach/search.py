"""Looking ahead: branch and bound over the most promising guesses, within a budget of work."""

import sys

from wordle_web.coach.tree import LOSS, Node, Tree

#: How many guesses to weigh on later turns, and how many while each so far would lose a game.
WIDTH = 3
WIDTH_TO_AVOID_LOSS = 12


class Search:
    """Once the budget is spent, it finishes the line in hand with its first choices, and stops.

    A `ceiling` is the cost to beat. A result at or above it says only that it was not beaten.
    """

    def __init__(self, tree: Tree, budget: int) -> None:
        self._tree = tree
        self._budget = budget
        self._costs: dict[Node, int] = {}
        self._unbeaten: dict[Node, int] = {}

    def best_guess(self, guesses_left: int) -> int:
        root = Node(self._tree.answers, guesses_left, frozenset())
        best, least = 0, sys.maxsize
        for guess, floor in self._tree.options(root):
            if floor < least and (cost := self._cost_of_guess(root, guess, least)) < least:
                best, least = guess, cost
            if self._is_spent:
                break
        return best

    def can_always_win(self, guesses_left: int) -> bool:
        root = Node(self._tree.answers, guesses_left, frozenset())
        # Any plan under this floor is good enough, so the first that loses no game ends the search.
        return self._cost(root, floor=LOSS - 1, ceiling=LOSS) < LOSS

    @property
    def _is_spent(self) -> bool:
        return self._tree.work > self._budget

    def _cost_of_guess(self, node: Node, guess: int, ceiling: int) -> int:
        total, branches = self._tree.branches(node, guess)
        # The largest group is the likeliest to break the ceiling and spare work on the others.
        for child, floor in sorted(branches, key=lambda branch: -branch.floor):
            if total >= ceiling:
                break
            total -= floor
            total += self._cost(child, floor, ceiling - total)
        return total

    def _cost(self, node: Node, floor: int, ceiling: int) -> int:
        if node in self._costs:
            return self._costs[node]
        if self._unbeaten.get(node, 0) >= ceiling:
            return ceiling
        least = self._try_options(node, floor, ceiling)
        (self._costs if least < ceiling else self._unbeaten)[node] = least
        return least

    def _try_options(self, node: Node, floor: int, ceiling: int) -> int:
        least = ceiling
        for tried, option in enumerate(self._tree.options(node)):
            width = WIDTH_TO_AVOID_LOSS if least >= LOSS else WIDTH
            if tried >= width or max(floor, option.floor) >= least:
                break
            least = min(least, self._cost_of_guess(node, option.guess, least))
            if self._is_spent:
                break
        return least
