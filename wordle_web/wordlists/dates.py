"""Dates as people and spreadsheets write them."""

import re
from datetime import date, datetime
from functools import cache, partial

from babel import Locale
from babel.localedata import exists
from dateutil.parser import parse, parserinfo

#: A part that a date lacks comes from these, and so shows as a difference between two readings.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
_SMALL_WORDS = ["de", "del", "er", "\u0440", "року"]


def possible_dates(text: str, code: str) -> set[date]:
    """What the text means in each order that people write dates in, in English or in `code`.

    >>> [len(possible_dates(text, "es")) for text in ("25 de diciembre de 2026", "1/2/2027", "x")]
    [1, 2, 0]
    """
    # Each order is whether the day comes before the month, and whether the year comes first.
    orders = [(False, True)] if re.match(r"\d{4}", text) else [(False, False), (True, False)]
    if re.fullmatch(r"\d\d-\d\d-\d\d", text):
        orders.append((False, True))
    read = partial(parse, text, _names(code), ignoretz=True)
    try:
        return {
            read(default=default, dayfirst=day_first, yearfirst=year_first).date()
            for day_first, year_first in orders
            for default in _DEFAULTS
        }
    except (ValueError, OverflowError):
        return set()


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
