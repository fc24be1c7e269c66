"""Wins, losses and streaks, in a size that does not grow with the years."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game.rules import Level

RESULTS_KEPT = 100
# A late finish can join only the newest runs of wins.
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
    last_daily_loss: int = 0
    #: Recent outcomes by puzzle number, archive games included, in the order they ended.
    results: Mapping[int, Outcome] = field(default_factory=dict)

    def after_practice(self, outcome: Outcome) -> Self:
        streak = self.practice_streak + 1 if outcome else 0
        return replace(self, practice=self.practice.after(outcome, streak), practice_streak=streak)

    def after_archive(self, number: int, outcome: Outcome) -> Self:
        """Only the calendar changes, and it keeps a puzzle's first result."""
        if number in self.results:
            return self
        results = [*self.results.items(), (number, outcome)]
        return replace(self, results=dict(results[-RESULTS_KEPT:]))

    def after_daily(self, number: int, outcome: Outcome) -> Self:
        """Count a daily once. Yesterday's may end after today's, and then joins two runs."""
        if number in self.results:
            return self
        stats = self.after_archive(number, outcome)
        if outcome is None:
            last_loss = max(number, self.last_daily_loss)
            return replace(stats, daily=self.daily.after(None, 0), last_daily_loss=last_loss)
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
        is_broken = run.stop < first_open or run.stop <= self.last_daily_loss
        return 0 if is_broken else len(run)
