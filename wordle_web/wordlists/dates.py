"""Dates as people and spreadsheets write them."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache

from babel import Locale
from babel.localedata import exists
from dateutil.parser import parse, parserinfo

from wordle_web.wordlists.facts import Reason

#: What looks like a date, with any time.
DATE = re.compile(
    r"""\b(?: \d{1,4}[-/.]\w{1,9}[-/.]\d{1,4}
          | \d\d?[\w.]{,2}\ (?:de\ )?[^\W\d]+[.,]?\ (?:de\ )?\d{4}
          | \d\d?\ [A-Z][a-z]{2}\ \d\d
          | [^\W\d]+\.?\ \d\d?\w{,2},?\ \d{4}(?![-/.]\d)
        ) (?:[\ T]\d\d?:[\d:.+Z-]*[\dZ])? (?!\w)""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d]+(?:[-'’\u02bc][^\W\d]+)?\.?")
_THREE_NUMBERS = re.compile(r"(?<![\d:])(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d?)(?![\d:])")
#: Where the year, the month and the day are among three numbers.
Order = tuple[int, int, int]
_ORDERS = ((2, 1, 0), (2, 0, 1), (0, 1, 2))
#: A part that a date lacks comes from these, and so shows as a difference between two readings.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
_SMALL_WORDS = ["de", "del", "er", "\u0440", "року"]

#: What a text means in each of the orders that can read it.
Readings = dict[Order, datetime]


def read_dates(
    texts: list[str], code: str, is_as_before: Callable[[int, date], bool]
) -> list[date | Reason]:
    """Read a column's dates, in English or in `code`, in the order that fits the most rows.

    A row that fits several counts again for the order that leaves it on the date that it had, so
    that one slip does not turn the others round.

    >>> [str(day) for day in read_dates(["3/4/2027", "3/14/2027"], "en", lambda *_: False)]
    ['2027-03-04', '2027-03-14']
    """
    parts = [_without_weekday(text, code) for text in texts]
    column = [_readings(text, _names(code)) for _weekday, text in parts]
    fits = Counter[Order]()
    for index, readings in enumerate(column):
        fits.update(readings.keys())
        if len(readings) > 1:
            fits.update(order for order, at in readings.items() if is_as_before(index, at.date()))
    orders = [order for order in fits if fits[order] == max(fits.values())]
    return [
        _settled(readings, orders, weekday)
        for (weekday, _text), readings in zip(parts, column, strict=True)
    ]


def is_weekday(text: str, code: str) -> bool:
    return text.lower().rstrip(".") in _weekdays(code)


def _without_weekday(text: str, code: str) -> tuple[int | None, str]:
    """Take the weekday out of a date. The Spanish "mar" is one only beside another month."""
    words, names = _WORD.findall(text), _names(code)
    months = [word for word in words if names.month(word.rstrip("."))]
    for word in words:
        if is_weekday(word, code) and (months != [word] or _THREE_NUMBERS.search(text)):
            rest = text.replace(word, "", 1).replace("()", "")
            return _weekdays(code)[word.lower().rstrip(".")], rest
    return None, text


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
            if one == other and 2000 <= one.year < 3000:
                readings[order] = one
    return readings


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    """Give any zone for a time that has one, since which one does not matter."""
    return UTC if name or offset is not None else None


def _settled(readings: Readings, orders: list[Order], weekday: int | None) -> date | Reason:
    moments = [at for order, at in readings.items() if order in orders]
    if not moments:
        return Reason.OTHER_DATE_ORDER if readings else Reason.NOT_A_DATE
    if moments[0].tzinfo and moments[0].time() != time():
        return Reason.ZONED_TIME
    days = {at.date() for at in moments if weekday in {None, at.weekday()}}
    if len(days) == 1:
        return days.pop()
    return Reason.AMBIGUOUS_DATE if days else Reason.WRONG_WEEKDAY


def _locale(code: str) -> Locale:
    base = code.partition("-")[0]
    return Locale(base if exists(base) else "en")


@cache
def _weekdays(code: str) -> dict[str, int]:
    locales, widths = (Locale("en"), _locale(code)), ("wide", "abbreviated")
    tables = [locale.days["format"][width] for locale in locales for width in widths]
    named = {name.lower().rstrip("."): day for table in tables for day, name in table.items()}
    return named | {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}


@cache
def _names(code: str) -> parserinfo:
    locale = _locale(code)
    months = [use[width] for use in locale.months.values() for width in ("wide", "abbreviated")]
    tables = {
        "JUMP": [*parserinfo.JUMP, *_SMALL_WORDS],
        "MONTHS": [
            (*english, *(names[n].rstrip(".") for names in months))
            for n, english in enumerate(parserinfo.MONTHS, 1)
        ],
    }
    # dateutil takes its tables from a subclass.
    names: parserinfo = type("Names", (parserinfo,), tables)()
    return names
