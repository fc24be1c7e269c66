"""What the coach can say about a game that is under way."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Style(StrEnum):
    """Which words the coach picks from."""

    #: Any word in the dictionary, for programs.
    STRONGEST = auto()
    #: Words that a child knows, for people.
    FAMILIAR = auto()


class Rarity(Enum):
    """Why a rare word was suggested, although a familiar one was asked for."""

    AVOIDS_LOSS = auto()
    NO_FAMILIAR_WORD_FITS = auto()


@dataclass(frozen=True)
class Count:
    #: How many candidates there are.
    remaining: int
    #: Whether they come from the answer list. If not, the answer may be none of them.
    is_certain: bool


@dataclass(frozen=True, kw_only=True)
class Hint(Count):
    """A count, a pick, and the reasons for the pick."""

    style: Style
    #: 0 once the game is over.
    guesses_left: int
    #: None when no listed word fits, or the game is over.
    guess: str | None = None
    #: Whether `guess` is a candidate.
    could_win: bool = False
    #: `guess` is a probe that the player would take for a candidate, as it fits every clue.
    is_off_list: bool = False
    #: How many candidates `guess` leaves on average.
    expected: float = 0
    #: The best candidate, when `guess` is a probe. The familiar style names no rare one.
    possible_answer: str | None = None
    rarity: Rarity | None = None
