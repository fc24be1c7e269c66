"""Wins, losses and streaks, in a size that does not grow with the years."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game.rules import Level

RESULTS_KEPT = 100
# Only the newest dailies can still be finished, so only their runs and losses matter.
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
    #: The newest runs of consecutive puzzle numbers won, oldest first.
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
        return self if number in self.results else self._with_result(number, outcome)

    def _with_result(self, number: int, outcome: Outcome) -> Self:
        results = {**self.results, number: outcome}
        return replace(self, results=dict(list(results.items())[-RESULTS_KEPT:]))

    def after_daily(self, number: int, outcome: Outcome) -> Self:
        """Count a daily once. Yesterday's may end after today's, and then joins two runs."""
        if number in self.lost or any(number in run for run in self.runs):
            return self
        stats = self._with_result(number, outcome)
        if outcome is None:
            lost = tuple(sorted([*self.lost, number])[-RUNS_KEPT:])
            return replace(stats, daily=self.daily.after(None, 0), lost=lost)
        start = next((run.start for run in self.runs if run.stop == number), number)
        stop = next((run.stop for run in self.runs if run.start == number + 1), number + 1)
        joined = range(start, stop)
        others = [run for run in self.runs if run.start not in joined]
        runs = sorted([*others, joined], key=lambda run: run.start)[-RUNS_KEPT:]
        return replace(stats, daily=self.daily.after(outcome, len(joined)), runs=tuple(runs))

    def daily_streak(self, first_open: int) -> int:
        """The newest run, unless a puzzle between it and `first_open` was missed or lost."""
        if not self.runs:
            return 0
        run = self.runs[-1]
        is_broken = run.stop < first_open or any(number >= run.stop for number in self.lost)
        return 0 if is_broken else len(run)
