"""Looking ahead: which guess finds all the possible answers in the fewest guesses in total."""

from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter

import numpy as np

from wordle_web.coach.letters import Indices, Letters, obeying, spell
from wordle_web.coach.patterns import clues_of, patterns, winning_pattern
from wordle_web.coach.ranking import rank
from wordle_web.game import ClueRule, Row

#: A lost game costs more than any saving in the average.
LOSS = 10_000
UNBOUNDED = 10**9
PASSES = ((10, 1), (20, 4), (40, 12))
BUDGET = 40_000

Group = tuple[int, ...]


def least_cost(size: int, left: int) -> int:
    """The cost of a group when its first guess tells all the other answers apart."""
    return size + (size - 1) * (1 if left > 1 else LOSS)


@dataclass
class Node:
    group: Group
    left: int
    floor: int
    settled: bool
    parent: "Node | None" = None
    guess: int = 0
    pattern: int = 0
    allowed: Indices | None = None
    options: list[int] | None = None
    branches: dict[int, tuple[int, int, list[tuple[int, Group]]]] = field(default_factory=dict)
    children: dict[tuple[int, int], "Node"] = field(default_factory=dict)


class Search:
    def __init__(self, guesses: Letters, answers: int, rule: ClueRule) -> None:
        self._guesses = guesses
        self._rule = rule
        self._table = patterns(guesses, guesses[:, :answers])
        self._among = self._table[:, :answers].T.tolist()
        self._win = winning_pattern(len(guesses))
        self._shared: dict[tuple[Group, int], Node] = {}
        self.work = 0.0

    def best_guess(self, left: int) -> int:
        root = Node(tuple(range(len(self._table))), left, 0, False)
        root.allowed = np.arange(self._table.shape[1])
        cost, best = UNBOUNDED, 0
        for first, later in PASSES:
            for guess in self._options(root)[:first]:
                if cost < UNBOUNDED and self.work > BUDGET:
                    break
                tried = self._cost_with(guess, root, later, cost)
                if tried < cost:
                    cost, best = tried, guess
        return best

    def _cost(self, node: Node, width: int, ceiling: int) -> int:
        if node.settled:
            return node.floor
        best = ceiling
        for guess in self._options(node)[:width]:
            best = min(best, self._cost_with(guess, node, width, best))
            if best <= node.floor or self.work > BUDGET:
                break
        return best

    def _cost_with(self, guess: int, node: Node, width: int, ceiling: int) -> int:
        self.work += 0.5
        if guess not in node.branches:
            self.work += 4 + 0.25 * len(node.group)
            groups = defaultdict(list)
            column = self._table[:, guess].take(node.group).tolist()
            for answer, pattern in zip(node.group, column, strict=True):
                groups[pattern].append(answer)
            groups.pop(self._win, None)
            total = len(node.group) + sum(
                least_cost(len(g), node.left - 1) for g in groups.values()
            )
            hard = [(p, tuple(g)) for p, g in groups.items() if len(g) > 2 and node.left > 2]
            hard.sort(key=lambda item: len(item[1]))
            node.branches[guess] = total, 0, hard
        total, _, hard = node.branches[guess]
        if total >= ceiling:
            return total
        children = [self._child(node, guess, pattern, group) for pattern, group in hard]
        total += sum(c.floor - least_cost(len(c.group), c.left) for c in children)
        for child in children:
            if total >= ceiling:
                break
            total += self._cost(child, width, ceiling - total + child.floor) - child.floor
        return total

    def _child(self, node: Node, guess: int, pattern: int, group: Group) -> Node:
        self.work += 1
        free = self._rule is ClueRule.FREE
        store, key = (
            (self._shared, (group, node.left)) if free else (node.children, (guess, pattern))
        )
        if key not in store:
            size, left = len(group), node.left - 1
            self.work += 3 + size * 0.7 + size * size * 0.03
            pick = itemgetter(*group)
            most = max(len(set(pick(self._among[answer]))) for answer in group)
            floor = 2 * size - (most == size)
            store[key] = Node(group, left, floor, most >= size - (left > 2), node, guess, pattern)
        return store[key]

    def _options(self, node: Node) -> list[int]:
        if node.options is None:
            table = self._table.take(node.group, axis=0)
            if node.parent:
                node.allowed = node.parent.allowed
                if self._rule is not ClueRule.FREE:
                    self.work += 40 + len(node.allowed) * 0.008
                    row = Row(
                        spell(self._guesses, node.guess), clues_of(node.pattern, len(self._guesses))
                    )
                    node.allowed = node.allowed[
                        obeying(self._guesses.take(node.allowed, axis=1), row, self._rule)
                    ]
                    table = table.take(node.allowed, axis=1)
            n = len(table)
            self.work += (
                30
                + 7 * n
                + table.shape[1] * (0.006 + table.itemsize * n * (0.0003 + min(n, 50) * 0.00004))
            )
            node.options = node.allowed[rank(table, self._win, PASSES[-1][0])].tolist()
        return node.options
