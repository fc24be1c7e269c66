"""A player's dailies, and what they mean now. No time zone plays a part in the streak.

A puzzle is *open* while its date is today somewhere on Earth, though not before it begins in a zone
that the site names. It counts if it is begun while open, and may be finished while the next one
is. A streak ends when a puzzle is lost or closes unplayed.
"""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import Self

from wordle_web.daily.clock import Clock
from wordle_web.daily.week import Week, monday_of
from wordle_web.game import Base, Day, Game, History, Outcome, Stats, Tally
from wordle_web.languages.daily import closing_time
from wordle_web.state.records import DAILY, PuzzleId, Shelf


@dataclass(frozen=True)
class Dailies:
    """One player's dailies in one language, at one moment."""

    stats: Stats
    shelf: Shelf
    clock: Clock

    @property
    def history(self) -> History:
        return self.stats.history

    @property
    def open(self) -> range:
        return self.clock.open

    def is_recent(self, number: int) -> bool:
        """Whether the puzzle is open, or was begun and has not run out of time to finish."""
        return number in self.open or (number + 1 == self.open.start and self.has_begun(number))

    def can_count(self, number: int) -> bool:
        return self.is_recent(number) and not self.history.is_settled(number)

    def has_begun(self, number: int) -> bool:
        return PuzzleId(DAILY, number) in self.shelf.games

    def time_left(self, number: int) -> timedelta:
        return closing_time(number + self.has_begun(number)) - self.clock.now

    @cached_property
    def playable(self) -> range:
        """The puzzles from the oldest that has not been missed, to the newest that is open."""
        return range(self.open.start - self.can_count(self.open.start - 1), self.open.stop)

    @property
    def unfinished(self) -> list[int]:
        return [n for n in self.playable if self.has_begun(n) and self.can_count(n)]

    @property
    def streak(self) -> int:
        return self.history.streak(self.playable)

    @cached_property
    def needed(self) -> int | None:
        """The oldest puzzle that the streak is waiting for."""
        waiting_for = (run.stop for run in self.history.live_runs(self.playable))
        return next(filter(self.can_count, waiting_for), None)

    @cached_property
    def featured(self) -> int:
        """The puzzle at /daily. With no zone to go by, the one that the streak needs is first."""
        today = self.clock.today
        return today if self.clock.player_zone else min(today, self.needed or today)

    @property
    def is_waiting(self) -> bool:
        """Whether the puzzle at /daily is there to be played or finished."""
        return self.can_count(self.featured)

    def with_game(self, number: int, game: Game) -> Self:
        shelf = self.shelf.with_game(PuzzleId(DAILY, number), game)
        return replace(self, shelf=shelf)

    def with_result(self, number: int, outcome: Outcome) -> Self:
        return self._with_history(self.history.after(number, Day(outcome, self.can_count(number))))

    def with_brought_figures(self, tally: Tally, streak: int) -> Self:
        """Let figures from another Wordle stand for every daily before the next that she plays."""
        history = self.history
        last = max([self.clock.today - 1, *filter(history.is_settled, self.playable)])
        return self._with_history(history.with_brought(Base(last, tally, streak)))

    def _with_history(self, history: History) -> Self:
        return replace(self, stats=replace(self.stats, history=history))

    def week_of(self, number: int) -> Week:
        closed = range(self.clock.first_number, self.playable.start)
        monday = monday_of(number)
        return Week.of(range(monday, monday + 7), self.history.outcomes, closed)
