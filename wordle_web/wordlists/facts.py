"""What reading a list can find, and the limits that it keeps to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from wordle_web.languages import LONGEST, SHORTEST


class Limits(NamedTuple):
    most_bytes: int
    #: Kept and left out together. A row with nothing in the words' column is free.
    most_entries: int
    #: What opening a workbook may take.
    most_seconds: int
    most_memory: int
    letters: range
    allows_phrases: bool
    #: Whether its owner sees what was read and can choose other columns, as a teacher does.
    is_previewed: bool = False


HOST_LIMITS = Limits(32_000_000, 1_000_000, 120, 4 * 10**9, range(SHORTEST, LONGEST + 1), False)
SET_LIMITS = Limits(1_000_000, 500, 8, 300_000_000, range(2, 16), True, is_previewed=True)
CALENDAR_LIMITS = HOST_LIMITS._replace(letters=SET_LIMITS.letters, allows_phrases=True)
#: How many rows decide a list's layout.
SAMPLE = 200


class ListRow(NamedTuple):
    #: The number of its line, row or item, from 1.
    place: int
    cells: list[str]
    #: As it was written.
    text: str
    has_bullet: bool = False
    follows_gap: bool = False
    is_underlined: bool = False
    may_be_heading: bool = False

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def joined_from(self, column: int, comma: str) -> str:
        """Give a cell and all after it as the one text that they were before commas split it."""
        return comma.join(filter(None, self.cells[column:]))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


NO_ROW = ListRow(0, [], "")


class Table(NamedTuple):
    rows: Iterable[ListRow]
    #: What stood between the cells of a text. See `text_rows`.
    separator: str = ""
    #: Whether the first row is known to name the columns, as a database's does.
    has_names: bool = False
    #: Its name, in a workbook that has several.
    sheet: str = ""


class Entry(NamedTuple):
    #: The letters that are played.
    word: str
    spelling: str
    #: The setter's clue or definition, on one line.
    riddle: str = ""
    #: With any space that follows it.
    article: str = ""
    place: int = 0
    #: What a calendar has to say after the game.
    note: str = ""


class Reason(Enum):
    """Why a line is in doubt."""

    # It was left out.
    HEADING = auto()
    NO_WORD = auto()
    OTHER_CHARACTERS = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    PHRASE = auto()
    DUPLICATE = auto()
    BLOCKED = auto()
    # Part of it was left out.
    CUT = auto()
    UNUSED_COLUMN = auto()
    FORMATTED_NUMBER = auto()
    # It may have been meant another way.
    MAYBE_HEADING = auto()
    MAYBE_LABEL = auto()
    MAYBE_REVERSED = auto()
    MAYBE_SEVERAL = auto()
    # It is unlike its neighbours. See `judging`.
    NO_CLUE = auto()
    ODD_PHRASE = auto()
    DROPPED_MARK = auto()
    TABLE_WITH_NO_CLUES = auto()
    PHRASES_WITH_NO_CLUES = auto()
    # A calendar cannot use it.
    FAILED_FORMULA = auto()
    NOT_A_DATE = auto()
    AMBIGUOUS_DATE = auto()
    OTHER_DATE_ORDER = auto()
    ZONED_TIME = auto()
    WRONG_WEEKDAY = auto()
    EARLIER_YEAR = auto()
    LOOSE_COMMA = auto()
    REPEATED_DATE = auto()
    WHICH_COLUMN = auto()


class Doubt(NamedTuple):
    place: int
    text: str
    reason: Reason
    #: The spelling that is played all the same, if any.
    played: str = ""


class SourceFault(Enum):
    """Why a whole source was refused."""

    TOO_MANY_BYTES = auto()
    TOO_MANY_ENTRIES = auto()
    WORKBOOK_TOO_SLOW = auto()
    WORKBOOK_TOO_LARGE = auto()
    WORKBOOK_DAMAGED = auto()
    WORKBOOK_NOT_OPENED = auto()
    BUSY = auto()
    DOCUMENT = auto()
    DATABASE = auto()
    BINARY = auto()
    MARKUP = auto()
    ENCODING = auto()
    BROKEN_JSON = auto()
    JSON_SHAPE = auto()
    # Only a host meets these.
    NOT_FETCHED = auto()
    NO_DATES = auto()
    IN_DOUBT = auto()


@dataclass
class SourceError(Exception):
    fault: SourceFault
    #: The limit that was passed, or the line at fault.
    number: int = 0
    #: Why it was not fetched.
    text: str = ""
    doubts: list[Doubt] = field(default_factory=list)
    #: The one that was read, in a workbook that has several.
    sheet: str = ""


def not_fetched(cause: str) -> SourceError:
    """Make the error for a host's source. `cause` is one line of English, with no password."""
    return SourceError(SourceFault.NOT_FETCHED, text=cause)
