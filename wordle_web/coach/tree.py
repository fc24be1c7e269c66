"""The ways that a game could go from here, worked out on demand, and the work that took.

Answers and guesses are numbered alike, the possible answers first. The cost of a group of answers
is the number of guesses needed to find them, added up over the group. A floor is a cost that
cannot be beaten.
"""

from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordle_web.coach.demands import Demand, demands_of
from wordle_web.coach.letters import Indices, Letters, Mask, spell
from wordle_web.coach.patterns import Patterns, clues_of, patterns, winning_pattern
from wordle_web.coach.ranking import rank
from wordle_web.game import ClueRule, Row

#: What a lost game costs: more than could ever be saved on the games that are won.
LOSS = 10_000
MOST_OPTIONS = 40
#: Most groups are this small, and plain Python settles them sooner than NumPy could.
HANDFUL = 16

Group = tuple[int, ...]


class Node(NamedTuple):
    group: Group
    guesses_left: int
    #: What the clue rule asks of a guess here, beyond what it asked at the root.
    demands: frozenset[Demand]


class Option(NamedTuple):
    guess: int
    floor: int


class Branch(NamedTuple):
    node: Node
    floor: int


class Tree:
    def __init__(self, guesses: Letters, answer_count: int, rule: ClueRule) -> None:
        #: Counted, never timed, in steps of very roughly a microsecond.
        self.work = 0
        self.answers = tuple(range(answer_count))
        self._guesses = guesses
        self._rule = rule
        self._win = winning_pattern(len(guesses))
        self._table = patterns(guesses, guesses[:, :answer_count])
        self._among_answers: list[list[int]] = self._table[:, :answer_count].T.tolist()
        self._known_options: dict[Node, list[Option]] = {}
        self._known_splits: dict[Group, int] = {}
        self._known_masks: dict[Demand, Mask] = {}

    def options(self, node: Node) -> list[Option]:
        """The most promising of the allowed guesses, lowest floor first."""
        if node not in self._known_options:
            self._known_options[node] = self._rank_options(node)
        return self._known_options[node]

    def branches(self, node: Node, guess: int) -> tuple[int, list[Branch]]:
        """A floor for this guess, and the groups that might cost more than it allows them."""
        guesses_left = node.guesses_left - 1
        total, branches = len(node.group), []
        for pattern, group in self._split(node.group, guess).items():
            floor, is_exact = self._floor(group, guesses_left)
            total += floor
            if not is_exact:
                demands = self._demands_after(node, guess, pattern)
                branches.append(Branch(Node(tuple(group), guesses_left, demands), floor))
        return total, branches

    def _rank_options(self, node: Node) -> list[Option]:
        table = self._table.take(node.group, axis=0)
        allowed = self._allowed(node.demands)
        if node.demands:
            table = table.take(allowed, axis=1)
        self.work += _ranking_work(table)
        columns, merits = rank(table, self._win, MOST_OPTIONS)
        ranked = zip(allowed[columns].tolist(), merits.tolist(), strict=True)
        # A merit of one is a guess that tells nothing, such as a word already tried.
        return [Option(guess, _option_floor(node, merit)) for guess, merit in ranked if merit > 1]

    def _allowed(self, demands: frozenset[Demand]) -> Indices:
        allowed = np.ones(self._guesses.shape[1], np.bool_)
        for demand in demands:
            if demand not in self._known_masks:
                self._known_masks[demand] = demand.met_by(self._guesses)
            allowed &= self._known_masks[demand]
        return np.flatnonzero(allowed)

    def _split(self, group: Group, guess: int) -> dict[int, list[int]]:
        """The answers that the guess does not find, by the pattern that they give it."""
        self.work += 7 + len(group) // 3
        groups: dict[int, list[int]] = defaultdict(list)
        for answer in group:
            groups[self._table.item(answer, guess)].append(answer)
        groups.pop(self._win, None)
        return groups

    def _floor(self, group: list[int], guesses_left: int) -> tuple[int, bool]:
        """A floor for the group, and whether guessing its own members is known to reach it."""
        size = len(group)
        if guesses_left == 1:
            return size + (size - 1) * LOSS, True
        if size > HANDFUL:
            return 2 * size - 1, False
        if size <= 2 or (parts := self._most_parts(tuple(group))) == size:
            return 2 * size - 1, True
        # One pair left together costs one guess more, as does a guess that cannot win.
        return 2 * size, parts == size - 1 and guesses_left > 2

    def _most_parts(self, group: Group) -> int:
        """The most parts that one of the group's own members splits it into."""
        if group not in self._known_splits:
            self.work += 3 + len(group) + len(group) ** 2 // 40
            of_group = itemgetter(*group)
            splits = (set(of_group(self._among_answers[member])) for member in group)
            self._known_splits[group] = max(map(len, splits))
        return self._known_splits[group]

    def _demands_after(self, node: Node, guess: int, pattern: int) -> frozenset[Demand]:
        if self._rule is ClueRule.FREE:
            return node.demands
        self.work += 12
        word = spell(self._guesses, guess)
        return node.demands.union(demands_of(Row(word, clues_of(pattern, len(word))), self._rule))


def _option_floor(node: Node, merit: int) -> int:
    """Two guesses an answer, and one more (or a loss) for each that shares its group."""
    shared = len(node.group) - merit
    return 2 * len(node.group) + shared * (LOSS if shared > 0 and node.guesses_left == 2 else 1)


def _ranking_work(table: Patterns) -> int:
    answers, guesses = len(table), len(table[0])
    return 60 + 3 * answers + guesses // 150 + table.nbytes * (8 + min(answers, 50)) // 25_000
