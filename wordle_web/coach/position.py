"""What the coach is asked about."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from wordle_web.game import Clue, Game, Row, Rules, score

#: Gives the clues for a guess, so that the coach can play a word without being told it.
Scorer = Callable[[str], tuple[Clue, ...]]


def wins(row: Row) -> bool:
    return all(clue is Clue.CORRECT for clue in row.clues)


class ShownLetter(NamedTuple):
    """A letter that a hint gave away, after this many rows."""

    letter: str
    place: int
    turn: int


@dataclass(frozen=True)
class Position:
    """All that the coach may see of a game."""

    length: int
    rules: Rules = field(default_factory=Rules)
    rows: tuple[Row, ...] = ()
    #: A person chose the word, so it may be anywhere in the dictionary, or outside it.
    whole_dictionary: bool = False
    shown: tuple[ShownLetter, ...] = ()
    #: One more word to count beside the list, which lacks the answer of a game played elsewhere.
    added: str = ""

    @classmethod
    def of(cls, game: Game, *, whole_dictionary: bool = False) -> Self:
        """A game with its answer left behind."""
        shown = tuple(ShownLetter(game.answer[place], place, turn) for place, turn in game.revealed)
        return cls(game.length, game.rules, game.rows, whole_dictionary, shown)

    @property
    def is_start(self) -> bool:
        return not (self.rows or self.shown)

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
        """Whether the word would have given these clues and letters, on a list or not.

        >>> position = Position(5, rows=(Row("batch", score("batch", "catch")),))
        >>> position.fits("natch"), position.fits("crane")
        (True, False)
        """
        fits_rows = all(score(row.guess, word) == row.clues for row in self.rows)
        return fits_rows and self.keeps_shown(word)

    def keeps_shown(self, word: str) -> bool:
        return all(word[place] == letter for letter, place, _turn in self.shown)

    def after(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))

    def rewound(self, turns: int) -> Self:
        """The position when only `turns` rows had been played."""
        shown = tuple(letter for letter in self.shown if letter.turn <= turns)
        return replace(self, rows=self.rows[:turns], shown=shown)
