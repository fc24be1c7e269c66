"""What the coach is asked about."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from wordle_web.game import Clue, Game, Row, Rules, score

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
    #: A person chose the word, so it may be anywhere in the dictionary, or outside it.
    whole_dictionary: bool = False

    @classmethod
    def of(cls, game: Game, *, whole_dictionary: bool = False) -> Self:
        """A game with its answer left behind."""
        return cls(game.length, game.rules, game.rows, whole_dictionary)

    @property
    def guesses_left(self) -> int:
        return self.rules.level.guesses - len(self.rows)

    @property
    def is_won(self) -> bool:
        return any(map(wins, self.rows))

    @property
    def is_over(self) -> bool:
        return self.guesses_left <= 0 or self.is_won

    def fits(self, word: str) -> bool:
        """Whether the word would have given these clues, on a list or not.

        >>> position = Position(5, rows=(Row("batch", score("batch", "catch")),))
        >>> position.fits("natch"), position.fits("crane")
        (True, False)
        """
        return all(score(row.guess, word) == row.clues for row in self.rows)

    def after(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))

    def rewound(self, turns: int) -> Self:
        """The position when only `turns` rows had been played."""
        return replace(self, rows=self.rows[:turns])
