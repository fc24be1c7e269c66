"""Keeping a riddle as it was written, through a spreadsheet too."""

import re

_BREAK = re.compile(r"(?: ?[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff] ?)+")
#: What a spreadsheet would take for a formula, a truth value, a number or a date.
_ACTIVE = re.compile(
    r"'*+(?:[-=+@]|(?:true|false)$|(?=\D*+\d)[\W\d]*+[^\W\d]{,9}+[\W\d]*+$)", re.IGNORECASE
)


def one_line(text: str) -> str:
    """
    >>> one_line(" red,\\r\\n round ")
    'red, round'
    """
    return (text if text.isprintable() else _BREAK.sub(" ", text)).strip()


def guard(riddle: str) -> str:
    """A leading apostrophe keeps a cell as text.

    >>> [guard(riddle) for riddle in ("=1+1", "3/4", "'=", "'tis a fruit")]
    ["'=1+1", "'3/4", "''=", "'tis a fruit"]
    """
    return f"'{riddle}" if _ACTIVE.match(riddle) else riddle


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _ACTIVE.match(cell) else cell
