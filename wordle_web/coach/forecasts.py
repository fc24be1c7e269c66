"""What the solver foresees for a guess, before its clues are seen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Forecast:
    """What one guess might do to the candidates."""

    could_win: bool
    before: int
    #: For each number of candidates that could be left, how many ways there are to be left with
    #: it. A win leaves one.
    ways: Mapping[int, int]

    @property
    def expected(self) -> float:
        """How many candidates are left on average.

        >>> Forecast(could_win=False, before=4, ways={3: 3, 1: 1}).expected
        2.5
        """
        return sum(left * ways for left, ways in self.ways.items()) / sum(self.ways.values())


class Outlook(NamedTuple):
    """How the rest of the game goes after a guess, with good play and familiar words.

    Guessing one of two candidates has the outlook (1.5, 0), or (1, 0.5) on the last turn.
    """

    #: How many guesses it takes on average, this one included.
    guesses: float
    #: The chance of running out of guesses.
    risk: float
