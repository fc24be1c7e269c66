"""What reading a list can find, and the limits that it keeps to."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Limits(NamedTuple):
    most_bytes: int
    #: The bytes in a workbook once it is unzipped.
    most_unpacked: int
    #: Kept and skipped together. Blank lines are free.
    most_entries: int


HOST_LIMITS = Limits(most_bytes=32_000_000, most_unpacked=100_000_000, most_entries=1_000_000)


class Unit(StrEnum):
    """What a `place` counts, from 1."""

    LINE = auto()
    ROW = auto()
    ITEM = auto()


class Entry(NamedTuple):
    word: str
    spelling: str
    #: The setter's clue or definition, as written but on one line. It may be empty.
    riddle: str
    place: int


class Reason(Enum):
    """Why one entry was skipped."""

    OTHER_CHARACTERS = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    PHRASE = auto()
    NO_WORD = auto()
    DUPLICATE = auto()
    BLOCKED = auto()
    HEADING = auto()
    COMMENT = auto()


class Skipped(NamedTuple):
    place: int
    text: str
    reason: Reason


class Topic(Enum):
    """What a `Decision` is about."""

    TITLE = auto()
    KEPT_TITLE = auto()
    #: `names` has the columns of words.
    COLUMNS = auto()
    #: `names` has the columns of riddles.
    RIDDLE_COLUMNS = auto()
    #: `names` has the columns of two-word phrases that were passed over for a later one.
    PHRASE_COLUMNS = auto()
    #: `names` has the columns of text that gave neither words nor riddles.
    UNUSED_COLUMNS = auto()
    RIDDLES = auto()
    LABELS = auto()
    SEVERAL_A_LINE = auto()
    #: A host's list was read although its layout would be refused as `SourceFault.UNCLEAR`.
    UNCLEAR = auto()
    #: `text` names the one sheet, array or database column that was read.
    PART = auto()
    #: `names` has the letters that were played as others.
    FOLDED = auto()
    #: `text` has a garbled word, in a list with too few of them to be refused.
    GARBLED = auto()
    #: The list has a column of dates, which was ignored.
    DATES = auto()


class Decision(NamedTuple):
    """How the reader took the whole file, with the first line that shows it."""

    topic: Topic
    place: int = 0
    text: str = ""
    names: tuple[str, ...] = ()
    #: Whether the file could well have been meant another way.
    is_doubtful: bool = False


class SourceFault(Enum):
    """Why a whole source was refused."""

    TOO_MANY_BYTES = auto()
    TOO_MUCH_UNPACKED = auto()
    TOO_MANY_ENTRIES = auto()
    TOO_MANY_CELLS = auto()
    DOCUMENT = auto()
    WORKBOOK = auto()
    DATABASE = auto()
    BINARY = auto()
    MARKUP = auto()
    #: The bytes are no text in any encoding that was tried.
    ENCODING = auto()
    #: They are text, but its words are garbled. `text` has one.
    ALPHABET = auto()
    BROKEN_JSON = auto()
    JSON_SHAPE = auto()
    UNCLEAR = auto()
    #: For these two, which only a host meets, `text` has the cause in English.
    NOT_FETCHED = auto()
    CALENDAR = auto()


class SourceError(Exception):
    """A source that cannot be used. `number` is the limit that it passed, or the line at fault."""

    def __init__(self, fault: SourceFault, number: int = 0, text: str = "") -> None:
        super().__init__(fault, number, text)
        self.fault = fault
        self.number = number
        self.text = text


def not_fetched(cause: str) -> SourceError:
    """Only hosts fetch, so the cause is one line of English. It must hold no password."""
    return SourceError(SourceFault.NOT_FETCHED, text=cause)
