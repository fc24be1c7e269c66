"""How a player has been doing lately."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from wordle_web.game import History, Outcome, Tally
from wordle_web.game.tally import PENALTY

DAILIES_SHOWN = 30
#: One game's scores jump about, so a trend goes by the average of this many.
GAMES_IN_TREND = 10


@dataclass(frozen=True)
class Trend:
    """One of the scores of the dailies that were reviewed, oldest first. A game may lack it."""

    scores: Sequence[int | None]

    @cached_property
    def line(self) -> list[float | None]:
        """For each game, the average of it and those just before it.

        >>> Trend([None, 60, 80]).line
        [None, 60.0, 70.0]
        """
        ends = range(1, len(self.scores) + 1)
        return [_average(self.scores[max(end - GAMES_IN_TREND, 0) : end]) for end in ends]

    @property
    def games(self) -> int:
        """How many games the latest average is of."""
        return min(len(self.scores), GAMES_IN_TREND)

    @property
    def latest(self) -> float | None:
        return _average(self.scores[-GAMES_IN_TREND:])

    @property
    def earlier(self) -> float | None:
        """The average of all that came before the latest."""
        return _average(self.scores[:-GAMES_IN_TREND])


@dataclass(frozen=True)
class DailyProgress:
    """A player's last dailies, and the trends of those that she reviewed."""

    history: History

    @cached_property
    def outcomes(self) -> dict[int, Outcome]:
        """Those of her last dailies, oldest first."""
        return dict(list(self.history.outcomes.items())[-DAILIES_SHOWN:])

    @property
    def penalties(self) -> list[int | None]:
        """For each of those, what it counts as if it was lost."""
        return [None if outcome else PENALTY for outcome in self.outcomes.values()]

    def average(self, numbers: Sequence[int]) -> float:
        return Tally.of(self.outcomes[number] for number in numbers).average

    @cached_property
    def skill(self) -> Trend:
        return Trend([scores.skill for scores in self.history.scores.values()])

    @cached_property
    def luck(self) -> Trend:
        return Trend([scores.luck for scores in self.history.scores.values()])


def _average(scores: Sequence[int | None]) -> float | None:
    given = [score for score in scores if score is not None]
    return fmean(given) if given else None
