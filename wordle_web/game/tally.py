"""A count of wins and losses."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordle_web.game.rules import Level

#: The number of guesses in a win, or None for a loss.
Outcome = int | None
#: What a lost or missed daily counts as, in a total or an average.
PENALTY = Level.NORMAL.guesses + 1


def score_of(outcome: Outcome) -> int:
    return outcome or PENALTY


@dataclass(frozen=True, order=True)
class Tally:
    losses: int = 0
    #: Wins in one guess, wins in two, and so on.
    wins_by_guesses: tuple[int, ...] = (0,) * Level.EASY.guesses
    best_streak: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[Outcome], best_streak: int = 0) -> Self:
        counts = Counter(outcomes)
        wins = tuple(counts[guesses + 1] for guesses in range(Level.EASY.guesses))
        return cls(counts[None], wins, best_streak)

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

    @property
    def average(self) -> float:
        """The guesses that a game took, with the penalty for each loss."""
        guesses = sum(n * wins for n, wins in enumerate(self.wins_by_guesses, 1))
        return (guesses + PENALTY * self.losses) / (self.played or 1)

    def at_least(self, other: "Tally") -> "Tally":
        """Take the larger of two tallies' games played, of their wins and of their streaks."""
        wins, by_guesses = max((each.wins, each.wins_by_guesses) for each in (self, other))
        losses = max(self.played, other.played) - wins
        return Tally(losses, by_guesses, max(self.best_streak, other.best_streak))

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(map(sum, zip(self.wins_by_guesses, other.wins_by_guesses, strict=True)))
        return Tally(self.losses + other.losses, wins, max(self.best_streak, other.best_streak))

    def __or__(self, other: "Tally") -> "Tally":
        """Two copies of one count, of which either may be the later."""
        wins = tuple(map(max, self.wins_by_guesses, other.wins_by_guesses))
        return Tally(max(self.losses, other.losses), wins, max(self.best_streak, other.best_streak))
