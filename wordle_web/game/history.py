"""The one record of a player's dailies: each day's result, on top of older or brought figures.

The streak, the totals, the week and the calendar are all derived from it, so a merge is a union.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import groupby
from operator import or_
from typing import NamedTuple

from wordle_web.game.base import BEFORE_ANY_PUZZLE, Base, Outcomes
from wordle_web.game.rules import Level
from wordle_web.game.tally import Outcome, Tally

#: Older dailies pass into the bases. Archive games are only forgotten.
DAILIES_KEPT, ARCHIVE_KEPT = 500, 100
BASES_KEPT = 2
#: While a puzzle can count, none that is more than this much later has opened.
MOST_AHEAD = 3
#: How many of the latest reviewed dailies keep their scores.
SCORES_KEPT = 90


class Scores(NamedTuple):
    """What a review gave a whole game. One that had no guess after the first has no skill."""

    skill: int | None
    luck: int


class Day(NamedTuple):
    outcome: Outcome
    #: False for a game in the archive.
    counts: bool
    scores: Scores | None = None

    @property
    def merit(self) -> tuple[bool, int]:
        return self.counts, -(self.outcome or Level.EASY.guesses + 1)

    @property
    def rank(self) -> tuple[object, ...]:
        """Orders two records of one day, so that every device keeps the same one."""
        return self.merit, [-1 if score is None else score for score in self.scores or ()]


@dataclass(frozen=True)
class History:
    #: Oldest first. Devices that had different ones keep them all, and show the largest figures.
    bases: tuple[Base, ...] = (Base(),)
    #: By puzzle number.
    days: Mapping[int, Day] = field(default_factory=dict)
    #: Figures that she has brought, until her next daily makes them a base.
    brought: Base | None = None
    #: It goes up when she replaces her figures, so that her linked devices replace theirs.
    revision: int = 0

    @cached_property
    def outcomes(self) -> Outcomes:
        """The results of the dailies that counted, in order."""
        return {number: self.days[number].outcome for number in self._numbers(counts=True)}

    @cached_property
    def tally(self) -> Tally:
        tallies = (base.tally_with(self.outcomes) for base in self.bases)
        return reduce(Tally.at_least, tallies, self.brought.tally if self.brought else Tally())

    @property
    def scores(self) -> dict[int, Scores]:
        """Those of the dailies that were reviewed, in order."""
        return dict(sorted((n, day.scores) for n, day in self.days.items() if day.scores))

    @property
    def has_forgotten_days(self) -> bool:
        return len(self._numbers(True)) >= DAILIES_KEPT or len(self._numbers(False)) >= ARCHIVE_KEPT

    def is_settled(self, number: int) -> bool:
        """Whether a day's puzzle has had its one chance to count."""
        return number in self.days

    def live_runs(self, playable: range) -> list[range]:
        """List the runs of wins that can still go on, by the puzzle that each needs next.

        >>> won = Day(3, counts=True)
        >>> History(days=dict.fromkeys([1, 2, 7, 8, 10], won)).live_runs(playable=range(9, 11))
        [range(7, 9), range(10, 11)]
        """
        runs = (run for base in self.bases for run in base.live_runs_with(self.outcomes, playable))
        return sorted(runs, key=lambda run: run.stop)

    def streak(self, playable: range) -> int:
        """Give the longest live run, or a brought streak, which waits however long it must."""
        return max(
            [self.brought.streak if self.brought else 0, *map(len, self.live_runs(playable))]
        )

    def after(self, number: int, day: Day) -> "History":
        """Record a puzzle's result, unless it has one."""
        history = self._resumed_at(number) if day.counts and not self.is_settled(number) else self
        return replace(history, days={number: day, **self.days})._bounded(around=number)

    def with_scores(self, number: int, outcome: Outcome, scores: Scores | None) -> "History":
        """Keep a review's scores, if they are the first for the game that counted on that day."""
        if not scores or self.days.get(number) != Day(outcome, counts=True):
            return self
        days = {**self.days, number: Day(outcome, True, scores)}
        return replace(self, days=days)._bounded(around=number)

    def with_brought(self, figures: Base) -> "History":
        """Replace every figure. They will stand for each puzzle before the next that she plays."""
        return History((), self.days, figures, self.revision + 1)

    def joined(self, other: "History") -> "History":
        """Merge with the history of a device that was apart, so that neither replaces the other."""
        revision = max(self.revision, other.revision)
        return replace(self, revision=revision) | replace(other, revision=revision)

    def __or__(self, other: "History") -> "History":
        """Merge with a linked device's history. Where both played a day, the better try stands."""
        days = {**self.days, **other.days}
        for number, day in self.days.items() - other.days.items():
            days[number] = max(day, days[number], key=lambda each: each.rank)
        revision = max(self.revision, other.revision)
        latest = [h for h in (self, other) if h.revision == revision and h._has_figures] or [self]
        bases = tuple(base for history in latest for base in history.bases)
        brought = [history.brought for history in latest if history.brought]
        merged = History(bases, days, reduce(or_, brought) if brought else None, revision)
        return merged._with_games_since_brought()._bounded(around=max(days, default=0))

    @property
    def _has_figures(self) -> bool:
        return bool(self.outcomes) or self.bases != (Base(),)

    def _resumed_at(self, number: int) -> "History":
        """Let brought figures stand for every puzzle before one that is about to count."""
        if self.brought:
            later = range(number, min(self.brought.last, number + MOST_AHEAD) + 1)
            # They stand for it already if she had played a later one when she brought them.
            figures = None if self.outcomes.keys() & later else self.brought
        else:
            # So do figures that were tied to a puzzle by a clock that was ahead.
            figures = next((b for b in self.bases[:1] if b.last > number + MOST_AHEAD), None)
        if not figures:
            return self
        bases = (*self.bases, replace(figures, last=number - 1))
        return History(bases, self.days, revision=self.revision + 1)

    def _with_games_since_brought(self) -> "History":
        """Count on top of brought figures what another device has played since.

        Their streak goes on waiting all the same, unless one of those dailies was lost. A loss on
        the day that they were brought may have come before them, and is passed over.
        """
        if not self.brought:
            return self
        day = self.brought.last + 1
        since = [n for n, won in self.outcomes.items() if n > day or (n == day and won)]
        if not since:
            return self
        bases = (*self.bases, replace(self.brought, last=since[0] - 1))
        has_lost = not all(self.outcomes[number] for number in since)
        return replace(self, bases=bases, brought=None if has_lost else self.brought)

    def _numbers(self, counts: bool) -> list[int]:
        return sorted(number for number, day in self.days.items() if day.counts == counts)

    def _bounded(self, around: int) -> "History":
        """Drop whatever there is too much of. Archive games that are far from a puzzle go first."""
        old = self._numbers(True)[:-DAILIES_KEPT]
        far = sorted(self._numbers(False), key=lambda n: abs(n - around))[ARCHIVE_KEPT:]
        dropped, unscored = {*old, *far}, list(self.scores)[:-SCORES_KEPT]
        days = {**self.days, **{n: self.days[n]._replace(scores=None) for n in unscored}}
        days = {n: day for n, day in days.items() if n not in dropped}
        return replace(
            self, bases=self._bases_up_to(max(old, default=BEFORE_ANY_PUZZLE)), days=days
        )

    def _bases_up_to(self, last: int) -> tuple[Base, ...]:
        """Extend the bases to a puzzle, or further if they are too many, and join those alike."""
        ends = sorted({base.last for base in self.bases})[-BASES_KEPT:]
        extended = sorted(b.extended_to(max([last, *ends[:1]]), self.outcomes) for b in self.bases)
        return tuple(reduce(or_, alike) for _last, alike in groupby(extended, lambda b: b.last))
