"""Wins, losses and streaks, in a size that does not grow with the years."""

from bisect import bisect
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game.rules import Level

RESULTS_KEPT = 100
#: Enough for the streak, and for the week of any daily that can still be finished. As many again
#: are kept from the future, where a wrong clock can put them.
RUNS_KEPT = 6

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

    @property
    def share_won(self) -> float:
        """The share of games won. Only a perfect record rounds to 100%."""
        share = self.wins / (self.played or 1)
        return min(share, 0.99) if self.losses else share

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
    #: The newest streaks, oldest first. Each is a *run*: a range as long as its wins, which stops
    #: at the puzzle number that it needs next.
    runs: tuple[range, ...] = ()
    #: The numbers of the newest dailies lost.
    lost: tuple[int, ...] = ()
    #: Recent outcomes by puzzle number, archive games included, in the order they ended.
    results: Mapping[int, Outcome] = field(default_factory=dict)

    def after_practice(self, outcome: Outcome) -> Self:
        streak = self.practice_streak + 1 if outcome else 0
        return replace(self, practice=self.practice.after(outcome, streak), practice_streak=streak)

    def after_archive(self, number: int, outcome: Outcome) -> Self:
        """Record a result for the calendar alone, which keeps a puzzle's first."""
        if number in self.results:
            return self
        results = {**self.results, number: outcome}
        return replace(self, results=dict(list(results.items())[-RESULTS_KEPT:]))

    def is_settled(self, number: int) -> bool:
        """Whether a day's puzzle has had its one chance to count."""
        return number in self.results or number in self.lost

    def won_as_daily(self, number: int) -> Outcome:
        """The guesses that a recent puzzle took, unless it was won too late, in the archive."""
        return self.results.get(number) if any(number in run for run in self.runs) else None

    def after_daily(self, number: int, outcome: Outcome) -> Self:
        """Count a daily once. Puzzles may end in any order, so a win can join two runs."""
        if self.is_settled(number):
            return self
        stats = self.after_archive(number, outcome)
        if outcome is None:
            lost = sorted([*self.lost, number])
            kept = lost[_around(bisect(lost, number))]
            return replace(stats, daily=self.daily.after(None, 0), lost=tuple(kept))
        runs = _joined([*self.runs, range(number, number + 1)], self._played_since(number))
        won = bisect([run.stop for run in runs], number)
        daily = self.daily.after(outcome, len(runs[won]))
        return replace(stats, daily=daily, runs=runs[_around(won + 1)])

    def live_runs(self, playable: range) -> list[range]:
        """The runs that no lost or missed puzzle has ended, oldest first.

        `playable` has the puzzles that can still be won. Whatever lies past it was played on a
        wrong clock, and waits for its day.

        >>> stats = Stats(runs=(range(1, 5), range(7, 9), range(10, 11)))
        >>> stats.live_runs(playable=range(9, 11))
        [range(7, 9), range(10, 11)]
        """
        return [
            run
            for run in self.runs
            if playable.start <= run.stop
            and run.start < playable.stop
            and not any(run.stop <= number < playable.stop for number in self.lost)
        ]

    def is_brought(self, run: range) -> bool:
        """Whether a run is from another Wordle: it ends in no win of ours."""
        return not self.results.get(run.stop - 1)

    def continuing_at(self, number: int, playable: range) -> Self:
        """Make `number` the next puzzle of a brought streak."""
        brought = list(filter(self.is_brought, self.live_runs(playable)))
        runs = (range(number - len(run), number) if run in brought else run for run in self.runs)
        return replace(self, runs=tuple(runs))

    def skipping_played(self, first_open: int) -> Self:
        """Move a streak that has just arrived past the puzzles that were played before it."""
        return replace(self, runs=_joined(self.runs, self._played_since(first_open)))

    def _played_since(self, first: int) -> set[int]:
        return {number for number in self.results if number >= first and number not in self.lost}


def _joined(runs: Iterable[range], played: Container[int]) -> tuple[range, ...]:
    """Join the runs that meet. None waits for a puzzle that has been played already.

    >>> _joined([range(1, 3), range(3, 4), range(9, 10)], played={10})
    (range(1, 4), range(10, 11))
    """
    joined: list[range] = []
    for run in sorted(runs, key=lambda run: run.stop):
        wins, stop = len(run), run.stop
        if joined and joined[-1].stop >= run.start:
            wins += len(joined.pop())
        while stop in played:
            stop += 1
        joined.append(range(stop - wins, stop))
    return tuple(joined)


def _around(index: int) -> slice:
    return slice(max(index - RUNS_KEPT, 0), index + RUNS_KEPT)
