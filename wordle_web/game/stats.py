"""Wins, losses and streaks, in a size that does not grow with the years."""

from bisect import bisect
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game.rules import Level

RESULTS_KEPT = 100
#: Only the newest dailies can still be finished, so only their runs and losses matter. As many
#: again are kept from the future, where a wrong clock can put them.
RUNS_KEPT = 3

#: The number of guesses in a win, or None for a loss.
Outcome = int | None


@dataclass(frozen=True)
class Tally:
    losses: int = 0
    #: Wins in one guess, wins in two, and so on.
    wins_by_guesses: tuple[int, ...] = (0,) * Level.EASY.guesses
    best_streak: int = 0

    @property
    def wins(self) -> int:
        return sum(self.wins_by_guesses)

    @property
    def played(self) -> int:
        return self.wins + self.losses

    def after(self, outcome: Outcome, streak: int) -> Self:
        if outcome is None:
            return replace(self, losses=self.losses + 1)
        wins = tuple(count + (n == outcome) for n, count in enumerate(self.wins_by_guesses, 1))
        return replace(self, wins_by_guesses=wins, best_streak=max(self.best_streak, streak))


@dataclass(frozen=True)
class Stats:
    practice: Tally = Tally()
    practice_streak: int = 0
    daily: Tally = Tally()
    #: The newest streaks, oldest first. Each is as long as its wins, and stops at the puzzle
    #: number that it needs next.
    runs: tuple[range, ...] = ()
    #: The numbers of the newest dailies lost.
    lost: tuple[int, ...] = ()
    #: Recent outcomes by puzzle number, archive games included, in the order they ended.
    results: Mapping[int, Outcome] = field(default_factory=dict)

    def after_practice(self, outcome: Outcome) -> Self:
        streak = self.practice_streak + 1 if outcome else 0
        return replace(self, practice=self.practice.after(outcome, streak), practice_streak=streak)

    def after_archive(self, number: int, outcome: Outcome) -> Self:
        """Only the calendar changes, and it keeps a puzzle's first result."""
        if number in self.results:
            return self
        results = {**self.results, number: outcome}
        return replace(self, results=dict(list(results.items())[-RESULTS_KEPT:]))

    def is_settled(self, number: int) -> bool:
        """Whether a day's puzzle has had its one chance to count."""
        is_in_a_run = any(number in run for run in self.runs)
        return is_in_a_run or number in self.lost or number in self.results

    def after_daily(self, number: int, outcome: Outcome, excused: Container[int] = ()) -> Self:
        """Count a daily once. Yesterday's may end after today's, and then joins two runs."""
        if self.is_settled(number):
            return self
        stats = self.after_archive(number, outcome)
        if outcome is None:
            lost = sorted([*self.lost, number])
            kept = lost[_around(bisect(lost, number))]
            return replace(stats, daily=self.daily.after(None, 0), lost=tuple(kept))
        runs = _joined([*self.runs, range(number, number + 1)], excused)
        won = bisect([run.stop for run in runs], number)
        daily = self.daily.after(outcome, len(runs[won]))
        return replace(stats, daily=daily, runs=runs[_around(won + 1)])

    def excusing(self, excused: Container[int]) -> Self:
        """Let streaks step over puzzles that the player had no fair chance to win.

        >>> Stats(runs=(range(61, 64),)).excusing({64}).daily_streak(65, 65, 65)
        3
        """
        return replace(self, runs=_joined(self.runs, excused))

    def daily_streak(self, first_open: int, today: int, latest: int) -> int:
        """The newest run, unless a puzzle between it and `first_open` was missed or lost.

        `latest` is today's number where the day is furthest on. Whatever lies past it was played
        on a wrong clock, and waits for its day.
        """
        return max(self._streak(first_open, last, latest) for last in (today, latest))

    def _streak(self, first_open: int, last: int, latest: int) -> int:
        run = next((run for run in reversed(self.runs) if run.start <= last), range(0))
        is_broken = run.stop < first_open or any(run.stop <= n <= latest for n in self.lost)
        return 0 if is_broken else len(run)


def _joined(runs: Iterable[range], excused: Container[int]) -> tuple[range, ...]:
    """
    >>> _joined([range(1, 3), range(4, 5), range(9, 10)], excused={3})
    (range(2, 5), range(9, 10))
    """
    joined: list[range] = []
    for run in sorted(runs, key=lambda run: run.stop):
        wins, stop = len(run), run.stop
        if joined and joined[-1].stop >= run.start:
            wins += len(joined.pop())
        while stop in excused:
            stop += 1
        joined.append(range(stop - wins, stop))
    return tuple(joined)


def _around(index: int) -> slice:
    return slice(max(index - RUNS_KEPT, 0), index + RUNS_KEPT)
