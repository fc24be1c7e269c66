"""Dates as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache

from babel import Locale
from babel.localedata import exists
from dateutil.parser import parse, parserinfo

from wordle_web.wordlists.facts import Reason

_DATE = r"\d{1,4}[-/.]\w{1,9}[-/.]\d{1,4}|\d\d?[^\d\t;|]{1,20}\d{4}|[^\W\d]+\.? \d\d?\w*,? \d{4}"
#: A date at the start of a line, with any weekday and time, and whatever sets it off.
LEADING_DATE = re.compile(
    rf"((?:[^\W\d]{{2,13}}[.,]? )?(?:{_DATE})(?:[ T]\d\d?:[\d:.+Z-]*[\dZ])?)(?!\w)[ :\u2013-]*"
)
_THREE_NUMBERS = re.compile(r"(?<![\d:])(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)(?![\d:])")
#: Where the year, the month and the day are among three numbers.
_ORDERS = ((2, 1, 0), (2, 0, 1), (0, 1, 2))
#: A part that a date lacks comes from these, and so shows as a difference between two readings.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
_SMALL_WORDS = ["de", "del", "er", "\u0440", "року"]

#: What a text means in each of the orders that can read it.
Readings = dict[tuple[int, int, int], datetime]


def read_dates(texts: list[str], code: str) -> list[date | Reason]:
    """A column's dates, in English or in `code`. A row that only one order can read settles all.

    >>> [str(day) for day in read_dates(["3/4/2027", "3/14/2027"], "en")]
    ['2027-03-04', '2027-03-14']
    """
    names = _names(code)
    column = [_readings(text, names) for text in texts]
    orders = set(_ORDERS).intersection(*filter(None, column)) or set(_ORDERS)
    return [
        _settled([at for order, at in readings.items() if order in orders], text, names)
        for text, readings in zip(texts, column, strict=True)
    ]


def is_weekday(text: str, code: str) -> bool:
    return _names(code).weekday(text.rstrip(".")) is not None


def _readings(text: str, names: parserinfo) -> Readings:
    numbers, readings = _THREE_NUMBERS.search(text), {}
    for order in _ORDERS:
        written = text
        with suppress(ValueError, OverflowError):
            if numbers:
                year, month, day = (numbers.groups()[place] for place in order)
                plain = date.fromisoformat(f"{'20' * (len(year) == 2)}{year}-{month:0>2}-{day:0>2}")
                written = text.replace(numbers[0], plain.isoformat())
            # dateutil would swap an impossible month for the day.
            elif (iso := re.search(r"\d{4}[-/.](\d\d?)[-/.]", text)) and int(iso[1]) > 12:
                continue
            one, other = (parse(written, names, default=d, tzinfos=_zone) for d in _DEFAULTS)
            if one == other:
                readings[order] = one
    return readings


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    """Only whether a time has a zone matters."""
    return UTC if name or offset is not None else None


def _settled(readings: list[datetime], text: str, names: parserinfo) -> date | Reason:
    if not readings:
        return Reason.NOT_A_DATE
    if readings[0].tzinfo and readings[0].time() != time():
        return Reason.ZONED_TIME
    weekdays = {names.weekday(word) for word in re.findall(r"[^\W\d][\w'’-]*", text)} - {None}
    days = {at.date() for at in readings if weekdays <= {at.weekday()}}
    if len(days) == 1:
        return days.pop()
    return Reason.AMBIGUOUS_DATE if days else Reason.WRONG_WEEKDAY


@cache
def _names(code: str) -> parserinfo:
    base = code.partition("-")[0]
    locale = Locale(base if exists(base) else "en")
    months = [use[width] for use in locale.months.values() for width in ("wide", "abbreviated")]
    days = locale.days["format"]["wide"]
    tables = {
        "JUMP": [*parserinfo.JUMP, *_SMALL_WORDS],
        "MONTHS": [
            (*english, *(names[n].rstrip(".") for names in months))
            for n, english in enumerate(parserinfo.MONTHS, 1)
        ],
        "WEEKDAYS": [(*english, days[n]) for n, english in enumerate(parserinfo.WEEKDAYS)],
    }
    # dateutil takes its tables from a subclass.
    names: parserinfo = type("Names", (parserinfo,), tables)()
    return names
