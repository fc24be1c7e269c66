"""The ways that a game could go from here, worked out on demand, and the work that took.

A word is known by its column in `Tree.guesses`, where the candidates come first.
"""

from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple, Self

import numpy as np

from wordle_web.coach.position import Position
from wordle_web.coach.solver.demands import Demand, demands_of
from wordle_web.coach.solver.letters import Indices, Letters, Mask
from wordle_web.coach.solver.patterns import clues_of, patterns, winning_pattern
from wordle_web.coach.solver.ranking import rank
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.work import DEMANDS_WORK, ranking_work, self_split_work, split_work
from wordle_web.game import ClueRule

#: What a lost game costs: more than could ever be saved on the games that are won.
LOSS = 10_000
MOST_OPTIONS = 40
#: Most groups are this small, and plain Python settles them sooner than NumPy could.
HANDFUL = 16
#: With no more candidates than this, nothing beats guessing one of them.
PAIR = 2

Group = tuple[int, ...]


class Subgame(NamedTuple):
    group: Group
    guesses_left: int
    #: What the clue rule asks of a guess here, beyond what it asked at the root.
    demands: frozenset[Demand]


class Option(NamedTuple):
    guess: int
    bound: int


class Branch(NamedTuple):
    subgame: Subgame
    bound: int


class Tree:
    def __init__(self, guesses: Letters, candidate_count: int, position: Position) -> None:
        self.work = 0
        self.guesses = guesses
        self.root = Subgame(tuple(range(candidate_count)), position.guesses_left, frozenset())
        self._rule = position.rules.clue_rule
        self._win = winning_pattern(position.length)
        self._table = patterns(guesses, guesses[:, :candidate_count])
        self._among_candidates: list[list[int]] = self._table[:, :candidate_count].T.tolist()
        self._known_options: dict[Subgame, list[Option]] = {}
        self._known_splits: dict[Group, int] = {}
        self._known_masks: dict[Demand, Mask] = {}

    @classmethod
    def of(cls, sieve: Sieve, position: Position) -> Self:
        return cls(sieve.guesses(), sieve.remaining, position)

    def options(self, subgame: Subgame) -> list[Option]:
        """The most promising of the allowed guesses, lowest bound first."""
        if subgame not in self._known_options:
            allowed = self._allowed(subgame.demands)
            self._known_options[subgame] = self.options_among(subgame, allowed)
        return self._known_options[subgame]

    def options_among(self, subgame: Subgame, guesses: Indices) -> list[Option]:
        table = self._table.take(subgame.group, axis=0)
        if len(guesses) < table.shape[1]:
            table = table.take(guesses, axis=1)
        self.work += ranking_work(table)
        columns, merits = rank(table, self._win, MOST_OPTIONS)
        ranked = zip(guesses[columns].tolist(), merits.tolist(), strict=True)
        # A merit of one is a guess that tells nothing, such as a word already tried.
        return [Option(guess, _bound(subgame, merit)) for guess, merit in ranked if merit > 1]

    def branches(self, subgame: Subgame, guess: int) -> tuple[int, list[Branch]]:
        """A bound for this guess, and the groups that might cost more than it allows them."""
        guesses_left = subgame.guesses_left - 1
        total, branches = len(subgame.group), []
        for pattern, group in self._split(subgame.group, guess).items():
            bound, is_exact = self._group_bound(group, guesses_left)
            total += bound
            if not is_exact:
                demands = self._demands_after(subgame, guess, pattern)
                branches.append(Branch(Subgame(tuple(group), guesses_left, demands), bound))
        return total, branches

    def _allowed(self, demands: frozenset[Demand]) -> Indices:
        allowed = np.ones(self.guesses.shape[1], np.bool_)
        for demand in demands:
            if demand not in self._known_masks:
                self._known_masks[demand] = demand.met_by(self.guesses)
            allowed &= self._known_masks[demand]
        return np.flatnonzero(allowed)

    def _split(self, group: Group, guess: int) -> dict[int, list[int]]:
        """The candidates that the guess does not find, by the pattern that they give it."""
        self.work += split_work(len(group))
        groups: dict[int, list[int]] = defaultdict(list)
        for candidate in group:
            groups[self._table.item(candidate, guess)].append(candidate)
        groups.pop(self._win, None)
        return groups

    def _group_bound(self, group: list[int], guesses_left: int) -> tuple[int, bool]:
        """A bound for the group, and whether guessing its own members is known to reach it."""
        size = len(group)
        if guesses_left == 1:
            return size + (size - 1) * LOSS, True
        ideal = _two_guesses_each(size) - 1
        if size > HANDFUL:
            return ideal, False
        if size <= PAIR or (parts := self._most_parts(tuple(group))) == size:
            return ideal, True
        # One pair left together costs one guess more, as does a guess that cannot win.
        return ideal + 1, parts == size - 1 and guesses_left > PAIR

    def _most_parts(self, group: Group) -> int:
        """The most parts that one of the group's own members splits it into."""
        if group not in self._known_splits:
            self.work += self_split_work(len(group))
            of_group = itemgetter(*group)
            splits = (set(of_group(self._among_candidates[member])) for member in group)
            self._known_splits[group] = max(map(len, splits))
        return self._known_splits[group]

    def _demands_after(self, subgame: Subgame, guess: int, pattern: int) -> frozenset[Demand]:
        if self._rule is ClueRule.FREE:
            return subgame.demands
        self.work += DEMANDS_WORK
        word = self.guesses[:, guess].tobytes()
        return subgame.demands.union(demands_of(word, clues_of(pattern, len(word)), self._rule))


def _two_guesses_each(candidates: int) -> int:
    """The cost of a probe that tells every candidate apart. A candidate that does saves one."""
    return 2 * candidates


def _bound(subgame: Subgame, merit: int) -> int:
    """The least that a guess can cost: a candidate that shares its group needs a third guess."""
    sharing = len(subgame.group) - merit
    has_third_guess = subgame.guesses_left > PAIR
    price = LOSS if sharing > 0 and not has_third_guess else 1
    return _two_guesses_each(len(subgame.group)) + sharing * price
