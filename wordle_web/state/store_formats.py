"""The fields of the store's records. As in `formats`, what a release wrote must always open."""

from collections.abc import Mapping
from datetime import UTC, datetime

from wordle_web.state.codec import Codec, Fields
from wordle_web.state.records import DayWord
from wordle_web.state.sealing import Purpose

CalendarCopy = tuple[datetime, Mapping[int, DayWord]]

DAY_WORD: Codec[DayWord] = Codec(list, DayWord._make, purpose=Purpose.STORE)


def _calendar_fields(copy: CalendarCopy) -> Fields:
    read_at, days = copy
    return [int(read_at.timestamp()), [[n, DAY_WORD.pack(word)] for n, word in days.items()]]


def _calendar(fields: Fields) -> CalendarCopy:
    read_at, days = fields
    return datetime.fromtimestamp(read_at, UTC), {n: DAY_WORD.unpack(word) for n, word in days}


CALENDAR = Codec(_calendar_fields, _calendar, purpose=Purpose.STORE, compress_above=0)
