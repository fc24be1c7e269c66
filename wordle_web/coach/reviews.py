"""What the coach can say about a game that is over."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from wordle_web.coach.position import ShownLetter, wins
from wordle_web.coach.scores import BEST
from wordle_web.coach.verdicts import MISTAKES, PRAISE, Verdict
from wordle_web.game import Row, Scores


class Ending(Enum):
    WON = auto()
    LOST = auto()
    GAVE_UP = auto()


class Listing(Enum):
    """Where the coach had to look for the game's word, and so what a review counts."""

    ANSWER_LIST = auto()
    DICTIONARY = auto()
    #: A name, say. Counts of listed words would leave out the one word that matters.
    UNLISTED = auto()


@dataclass(frozen=True, kw_only=True)
class RowReview:
    row: Row
    listing: Listing
    verdict: Verdict
    #: How many candidates there were before the row, and after it.
    before: int
    after: int
    #: How many the guess leaves on average. It and the coach's two are None if there were none.
    expected: float | None = None
    coach_guess: str | None = None
    coach_expected: float | None = None
    #: The candidates after the row, in alphabetical order, when they are few and worth showing.
    candidates: tuple[str, ...] = ()
    #: Both are None when the row is not counted.
    skill: int | None = None
    luck: int | None = None
    #: The guess fitted every clue when few candidates did, but is not on the answer list.
    is_off_list: bool = False
    #: The coach's pick, if the player could have known it, and neither chose it nor won.
    coach_alternative: str | None = None
    #: The letters that hints gave away just before the row, which `before` takes into account.
    shown: tuple[ShownLetter, ...] = ()

    @property
    def is_counted(self) -> bool:
        """Whether the figures mean anything to the player."""
        return self.listing is not Listing.UNLISTED

    @property
    def is_win(self) -> bool:
        return wins(self.row)


@dataclass(frozen=True)
class Review:
    rows: tuple[RowReview, ...]
    #: How the coach would have played this word under the same rules.
    coach_rows: tuple[Row, ...]
    ending: Ending
    listing: Listing

    @property
    def skill(self) -> int | None:
        """The average skill, without the opener, which is a habit more than a choice."""
        scores = [row.skill for row in self.rows if row.skill is not None]
        if len(scores) > 1:
            return round(fmean(scores[1:]))
        return BEST if scores and self.ending is Ending.WON else None

    @property
    def luck(self) -> int | None:
        scores = [row.luck for row in self.rows if row.luck is not None]
        return round(fmean(scores)) if scores else None

    @property
    def scores(self) -> Scores | None:
        return None if self.luck is None else Scores(self.skill, self.luck)

    @property
    def coach_won(self) -> bool:
        return any(map(wins, self.coach_rows))

    @property
    def is_flawless(self) -> bool:
        return all(row.verdict in PRAISE for row in self.rows)

    @property
    def worst_mistake(self) -> RowReview | None:
        """The row with the gravest verdict. A guess that won is nobody's mistake."""
        mistakes = [row for row in self.rows if row.verdict in MISTAKES and not row.is_win]
        return min(mistakes, key=lambda row: MISTAKES.index(row.verdict), default=None)
