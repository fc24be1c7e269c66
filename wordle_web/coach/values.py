"""What the coach is asked, and what it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game import Clue, Game, Row, Rules

#: Gives the clues for a guess, so that the coach can play a word without being told it.
Scorer = Callable[[str], tuple[Clue, ...]]


def wins(row: Row) -> bool:
    return all(clue is Clue.CORRECT for clue in row.clues)


@dataclass(frozen=True)
class Position:
    """All that the coach may see of a game."""

    length: int
    rules: Rules = field(default_factory=Rules)
    rows: tuple[Row, ...] = ()
    #: In a challenge any word of the dictionary may be the answer, unless it is blocked.
    whole_dictionary: bool = False

    @classmethod
    def of(cls, game: Game, *, whole_dictionary: bool = False) -> Self:
        """A game with its answer left behind."""
        return cls(game.length, game.rules, game.rows, whole_dictionary)

    @property
    def guesses_left(self) -> int:
        return self.rules.level.guesses - len(self.rows)

    @property
    def is_over(self) -> bool:
        return self.guesses_left <= 0 or any(map(wins, self.rows))

    def after(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))

    def rewound(self, turns: int) -> Self:
        """The position when only `turns` rows had been played."""
        return replace(self, rows=self.rows[:turns])


@dataclass(frozen=True)
class Hint:
    remaining: int
    #: None when no listed word fits, or the game is over.
    guess: str | None
    reason: str
    #: The best word that could be the answer, whenever `guess` cannot be.
    possible_answer: str | None = None


@dataclass(frozen=True)
class RowReview:
    row: Row
    before: int
    after: int
    #: How many answers the guess leaves on average. None when no listed word fitted.
    expected: float | None
    coach_guess: str | None
    coach_expected: float | None
    verdict: str
    #: The words left after the row, when they are few enough to list.
    candidates: tuple[str, ...]


@dataclass(frozen=True)
class Review:
    rows: tuple[RowReview, ...]
    #: How the coach would have played this word under the same rules.
    coach_rows: tuple[Row, ...]


@dataclass(frozen=True)
class Forecast:
    """What one guess might do to the possible answers, before its clues are seen."""

    guess: str
    could_win: bool
    before: int
    #: For each number of answers that could be left, how many ways there are to be left with it.
    #: A win leaves one.
    ways: Mapping[int, int]

    @property
    def expected(self) -> float:
        """
        >>> Forecast("crane", could_win=False, before=4, ways={3: 3, 1: 1}).expected
        2.5
        """
        return sum(left * ways for left, ways in self.ways.items()) / sum(self.ways.values())

    def chance_of_leaving(self, fewest: int, most: int) -> float:
        hits = sum(ways for left, ways in self.ways.items() if fewest <= left <= most)
        return hits / sum(self.ways.values())
