"""Figures for dailies that are not kept day by day: old ones, or those from another Wordle."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wordle_web.game.tally import Outcome, Tally

BEFORE_ANY_PUZZLE = -(10**6)
#: By puzzle number, in order.
Outcomes = Mapping[int, Outcome]


@dataclass(frozen=True, order=True)
class Base:
    """Figures that stand for every daily up to the `last`. Later ones are counted on top."""

    last: int = BEFORE_ANY_PUZZLE
    tally: Tally = field(default_factory=Tally)
    #: The streak as the last of them ended.
    streak: int = 0

    def tally_with(self, outcomes: Outcomes) -> Tally:
        best_streak = max(map(len, self.runs_with(outcomes)), default=0)
        return self.tally + Tally.of(self._later(outcomes).values(), best_streak)

    def runs_with(self, outcomes: Outcomes) -> list[range]:
        """List the runs of wins. Each is as long as its wins, and stops at the puzzle it needs.

        >>> Base(last=60, streak=5).runs_with({60: None, 61: 3, 62: None, 63: 4})
        [range(56, 62), range(63, 64)]
        """
        starts = {self.last + 1: self.last + 1 - self.streak} if self.streak else {}
        for number, outcome in self._later(outcomes).items():
            if outcome:
                starts[number + 1] = starts.pop(number, number)
        return [range(start, stop) for stop, start in starts.items()]

    def live_runs_with(self, outcomes: Outcomes, playable: range) -> list[range]:
        """List the runs that no lost or missed puzzle has ended.

        `playable` has the puzzles that can still be won. Whatever lies past it was played on a
        wrong clock, and waits.
        """
        lost = [n for n in playable if n > self.last and n in outcomes and not outcomes[n]]
        needs_at_least = max(lost, default=playable.start - 1) + 1
        runs = self.runs_with(outcomes)
        return [run for run in runs if needs_at_least <= run.stop and run.start < playable.stop]

    def extended_to(self, last: int, outcomes: Outcomes) -> "Base":
        """Take in the days up to a later puzzle, which changes no figure."""
        if last <= self.last:
            return self
        taken = {number: outcome for number, outcome in outcomes.items() if number <= last}
        streak = sum(len(run) for run in self.runs_with(taken) if run.stop == last + 1)
        return Base(last, self.tally_with(taken), streak)

    def __or__(self, other: "Base") -> "Base":
        """Give the larger of each figure. Two bases may have the same games, so none is added."""
        last, streak = max(self.last, other.last), max(self.streak, other.streak)
        return Base(last, self.tally.at_least(other.tally), streak)

    def _later(self, outcomes: Outcomes) -> Outcomes:
        return {number: outcome for number, outcome in outcomes.items() if number > self.last}
