"""The one record of a player's dailies: each day's result, on top of a base of older figures.

The streak, the totals, the week and the calendar are all derived from it, so a merge is a union.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wordle_web.game.rules import Level
from wordle_web.game.tally import Outcome, Tally

#: Older dailies pass into the base. Archive games are only forgotten.
DAILIES_KEPT, ARCHIVE_KEPT = 500, 100
TIMES_KEPT = 14
BEFORE_ANY_PUZZLE = -(10**6)


class Day(NamedTuple):
    outcome: Outcome
    #: False for a game in the archive.
    counts: bool

    @property
    def merit(self) -> tuple[bool, int]:
        return self.counts, -(self.outcome or Level.EASY.guesses + 1)


@dataclass(frozen=True, order=True)
class Base:
    """Figures that stand for every daily up to the `last`."""

    last: int = BEFORE_ANY_PUZZLE
    tally: Tally = field(default_factory=Tally)
    streak: int = 0
    #: Whether the streak goes on with the next daily that is played, however late.
    waits: bool = False
    #: When figures were last brought from another Wordle, in seconds since 1970.
    brought_at: int = 0


@dataclass(frozen=True)
class History:
    base: Base = Base()
    #: By puzzle number.
    days: Mapping[int, Day] = field(default_factory=dict)
    #: When the latest dailies ended. Figures brought on any device stand for those before them.
    ended_at: Mapping[int, int] = field(default_factory=dict)

    @cached_property
    def tally(self) -> Tally:
        best_streak = max(map(len, self._runs), default=0)
        return self.base.tally + Tally.of(self._counted.values(), best_streak)

    @property
    def waiting_streak(self) -> int:
        return self.base.streak if self.base.waits and not self._counted else 0

    @property
    def has_forgotten_days(self) -> bool:
        return len(self._numbers(True)) >= DAILIES_KEPT or len(self._numbers(False)) >= ARCHIVE_KEPT

    def is_settled(self, number: int) -> bool:
        """Whether a day's puzzle has had its one chance to count."""
        return number in self.days

    def live_runs(self, playable: range) -> list[range]:
        """The runs of wins that no lost or missed puzzle has ended, oldest first.

        A run is as long as its wins, and stops at the puzzle that it needs next. `playable` has the
        puzzles that can still be won. Whatever lies past it was played on a wrong clock, and waits.

        >>> won = Day(3, counts=True)
        >>> History(days=dict.fromkeys([1, 2, 7, 8, 10], won)).live_runs(playable=range(9, 11))
        [range(7, 9), range(10, 11)]
        """
        lost = [n for n in playable if n in self._counted and not self._counted[n]]
        needs_at_least = max(lost, default=playable.start - 1) + 1
        return [r for r in self._runs if needs_at_least <= r.stop and r.start < playable.stop]

    def after(self, number: int, day: Day, at: int = 0) -> "History":
        """Record a puzzle's result, unless it has one."""
        ended_at = {number: at, **self.ended_at} if day.counts and at else self.ended_at
        return History(self.base, {number: day, **self.days}, ended_at)._bounded(around=number)

    def __or__(self, other: "History") -> "History":
        """Both histories as one. Where both played a day, the better result stands."""
        days = {**self.days, **other.days}
        for number, day in self.days.items() - other.days.items():
            days[number] = max(day, days[number], key=lambda each: each.merit)
        ended_at = {**other.ended_at}
        ended_at |= {n: min(at, ended_at.get(n, at)) for n, at in self.ended_at.items()}
        # Figures that were brought later replace others, unless they are the same figures again.
        latest = max(self.base, other.base, key=lambda base: base.brought_at)
        # Two bases may stand for the same games, so they cannot be added.
        histories = (
            History(base, days, ended_at)
            for base in (self.base, other.base)
            if base.brought_at == latest.brought_at or base.tally == latest.tally
        )
        merged = max(histories, key=lambda each: (each.tally.played, each.base))
        return merged._bounded(around=max(days, default=0))

    @cached_property
    def _last_in_base(self) -> int:
        earlier = (number for number, at in self.ended_at.items() if at < self.base.brought_at)
        return max([self.base.last, *earlier])

    @cached_property
    def _counted(self) -> dict[int, Outcome]:
        """The outcomes that are on top of the base, in order."""
        return {n: self.days[n].outcome for n in self._numbers(True) if n > self._last_in_base}

    @cached_property
    def _runs(self) -> list[range]:
        base = self.base
        stop = next(iter(self._counted), None) if base.waits else base.last + 1
        starts = {stop: stop - base.streak} if base.streak and stop is not None else {}
        for number, outcome in self._counted.items():
            if outcome:
                starts[number + 1] = starts.pop(number, number)
        return [range(start, stop) for stop, start in starts.items()]

    def _numbers(self, counts: bool) -> list[int]:
        return sorted(number for number, day in self.days.items() if day.counts == counts)

    def _bounded(self, around: int) -> "History":
        old = self._numbers(True)[:-DAILIES_KEPT]
        far = sorted(self._numbers(False), key=lambda n: abs(n - around))[ARCHIVE_KEPT:]
        base, dropped = self.base, {*old, *far}
        if old and old[-1] > self._last_in_base:
            past = History(base, {number: self.days[number] for number in old}, self.ended_at)
            streak = sum(len(run) for run in past._runs if run.stop == old[-1] + 1)
            base = Base(old[-1], past.tally, streak, brought_at=base.brought_at)
        days = {n: day for n, day in self.days.items() if n not in dropped}
        timed = {*sorted(self.ended_at)[-TIMES_KEPT:], self._last_in_base}
        return History(base, days, {n: at for n, at in self.ended_at.items() if n in timed})
