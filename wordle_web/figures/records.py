"""What is counted of a daily, as plain values."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from wordle_web.digests import digest
from wordle_web.game import Level, Outcome, Tally
from wordle_web.game.tally import score_of

#: With fewer players, the figures would tell how one of them did.
FEWEST_SHOWN = 10
STAMP_LENGTH = 6


class Event(NamedTuple):
    """A daily that someone has begun, or finished."""

    number: int
    #: The same if it is sent again, or comes from a linked device. It tells nothing else.
    stamp: str
    #: Empty for a beginning, and else the one outcome.
    outcomes: tuple[Outcome, ...]

    @classmethod
    def of(cls, player: str, number: int, *outcomes: Outcome) -> Self:
        return cls(number, digest(player, number, len(outcomes))[:STAMP_LENGTH], outcomes)


@dataclass(frozen=True)
class Figures:
    """The counts of one puzzle in one language."""

    begun: int = 0
    finished: Tally = field(default_factory=Tally)

    @property
    def spread(self) -> dict[Outcome, int]:
        """How many ended in each way that a daily can, the best first."""
        wins = self.finished.wins_by_guesses[: Level.NORMAL.guesses]
        return {**dict(enumerate(wins, 1)), None: self.finished.losses}

    def beaten_by(self, outcome: Outcome) -> int:
        """Count the players who did worse than this."""
        return sum(n for other, n in self.spread.items() if score_of(other) > score_of(outcome))

    def after(self, event: Event) -> Self:
        if event.outcomes:
            return replace(self, finished=self.finished + Tally.of(event.outcomes))
        return replace(self, begun=self.begun + 1)
