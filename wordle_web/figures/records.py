"""What is counted of a daily, as plain values."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wordle_web.digests import digest
from wordle_web.game import Level, Outcome, Tally
from wordle_web.game.tally import score_of

#: With fewer players, the figures would tell how one of them did.
FEWEST_SHOWN = 10
STAMP_LENGTH = 6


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

    def __add__(self, other: "Figures") -> "Figures":
        return Figures(self.begun + other.begun, self.finished + other.finished)


class Event(NamedTuple):
    """A daily that someone has begun, or finished. `player` may be any secret of hers."""

    number: int
    #: The same if it is sent again, or comes from a linked device. It tells nothing else.
    stamp: str
    adds: Figures

    @classmethod
    def beginning(cls, player: str, number: int) -> Self:
        return cls(number, digest(player, number, "begun")[:STAMP_LENGTH], Figures(begun=1))

    @classmethod
    def finish(cls, player: str, number: int, outcome: Outcome) -> Self:
        stamp = digest(player, number, "finished")[:STAMP_LENGTH]
        return cls(number, stamp, Figures(finished=Tally.of([outcome])))
