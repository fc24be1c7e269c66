"""A day's word and a calendar's copy, and how the store keeps them."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from wordle_web.state.codec import Codec, Fields
from wordle_web.store import Kind


class DayWord(NamedTuple):
    word: str
    #: Only an editor's word has these.
    spelling: str = ""
    riddle: str = ""
    article: str = ""
    note: str = ""

    @property
    def is_chosen(self) -> bool:
        return bool(self.spelling)


class CalendarCopy(NamedTuple):
    read_at: datetime
    #: By puzzle number.
    days: Mapping[int, DayWord]


_DAY_WORD: Codec[DayWord] = Codec(list, DayWord._make)


def _calendar_fields(copy: CalendarCopy) -> Fields:
    days = [[number, _DAY_WORD.pack(word)] for number, word in copy.days.items()]
    return [int(copy.read_at.timestamp()), days]


def _calendar(fields: Fields) -> CalendarCopy:
    read_at, days = fields
    words = {number: _DAY_WORD.unpack(word) for number, word in days}
    return CalendarCopy(datetime.fromtimestamp(read_at, UTC), words)


DAY = Kind("day", _DAY_WORD)
CALENDAR = Kind("calendar", Codec(_calendar_fields, _calendar, compress_above=0))
