"""A spreadsheet's number as its cell shows it: Excel's format codes, put into Babel's patterns."""

import re
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from typing import Any

from babel.dates import format_date, format_datetime, get_date_format
from babel.numbers import format_decimal

#: The code of a date that is shown in the computer's own short form.
_SHORT_DATE = "mm-dd-yy"
_LONGEST_CODE = 80
#: Quoted or escaped text, a currency, padding or a colour, or a run of one letter.
_PIECE = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([_*].|\[[^\]]*\])|(am/pm|(.)\6*)', re.I
)
_DATE_LETTERS = {"ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}


def as_shown(value: str, kind: str, code: str, locale: str | None, *, is_1904: bool = False) -> str:
    """`kind` is the cell's type: "n" for a number, "d" for a date or "b" for a truth value.

    >>> [as_shown("46381", "n", "d-mmm", "en"), as_shown("0.5", "n", "0%", "en")]
    ['25-Dec', '50%']
    >>> as_shown("1234.5", "n", '#,##0.00\\\\ [$€-407]', "de")
    '1.234,50 €'
    """
    from openpyxl.styles.numbers import is_date_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

    code = code[:_LONGEST_CODE]
    if kind == "b":
        # LibreOffice keeps its own language's words in the format.
        words = re.findall(r'"(\w+)"', code) or ["TRUE", "FALSE"]
        return str(words[0] if value in {"1", "true"} else words[-1])
    code = code.partition(";")[0]
    if not locale:
        code, locale = "yyyy\\-mm\\-dd" if kind == "d" or is_date_format(code) else code, "en"
    with suppress(ValueError, ArithmeticError, LookupError, TypeError, AttributeError):
        if kind == "d":
            return _date(from_ISO8601(value), code, locale)
        if code.lower().startswith("[h"):
            hours, minutes = divmod(round(float(value) * 24 * 60), 60)
            return f"{hours}:{minutes:02}"
        if is_date_format(code):
            return _date(
                from_excel(float(value), MAC_EPOCH if is_1904 else WINDOWS_EPOCH), code, locale
            )
        return _number(float(value), code, locale)
    return value


def _number(value: float, code: str, locale: str) -> str:
    if "?/" in code:
        whole, part = divmod(
            Fraction(abs(value)).limit_denominator(10 ** code.count("?", code.index("/"))), 1
        )
        return "-" * (value < 0) + (" ".join(str(each) for each in (whole, part) if each) or "0")
    # Babel would take some literal text for its own signs, so that is put back afterwards.
    pieces = _pieces(code)
    digits = [
        n for n, (text, is_literal) in enumerate(pieces) if not is_literal and text[0] in "0#"
    ]
    if not digits:
        return format_decimal(value, "0.##########", locale)
    before, inside, after = (
        "".join(text for text, _ in part)
        for part in (
            pieces[: digits[0]],
            pieces[digits[0] : digits[-1] + 1],
            pieces[digits[-1] + 1 :],
        )
    )
    return before + format_decimal(value * 100 if "%" in after else value, inside, locale) + after


def _date(value: Any, code: str, locale: str) -> str:
    if code == _SHORT_DATE and isinstance(value, datetime):
        return format_date(value, "short", locale)
    pieces = [
        (text if is_literal else text.lower(), is_literal) for text, is_literal in _pieces(code)
    ]
    fields = "".join(text[0] for text, is_literal in pieces if not is_literal and text.isalpha())
    # An "m" beside hours or seconds is the minutes.
    fields = re.sub("(?<!h)m(?!s)", "M", fields)
    letters = iter(fields if "am/pm" in code.lower() else fields.replace("h", "H"))
    shown = ""
    for text, is_literal in pieces:
        if is_literal or not text[0].isalpha():
            # A bare slash stands for the computer's own separator.
            separator = get_date_format("short", locale).pattern.strip("dMy")[0]
            shown += text if is_literal else text.replace("/", separator)
        else:
            letter = next(letters) if text.isalpha() else ""
            shown += format_datetime(
                value, _DATE_LETTERS.get(text, letter * len(text)), locale=locale
            )
    return shown


def _pieces(code: str) -> list[tuple[str, bool]]:
    """Each part of a code that shows, and whether it is literal text."""
    return [
        (text, not match[5])
        for match in _PIECE.finditer(code)
        if (text := match[1] or match[2] or match[3] or match[5])
    ]
