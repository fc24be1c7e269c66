"""Small pieces of English that messages share."""

from collections.abc import Sequence
from string import ascii_lowercase, ascii_uppercase

LONGEST_QUOTE = 40

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
# str.upper() would quote "maße" as "MASSE", hiding the very letter that was refused.
_CAPITALS = str.maketrans(ascii_lowercase, ascii_uppercase)


def plural(count: int, noun: str, nouns: str = "") -> str:
    """
    >>> plural(1, "letter"), plural(2000, "guess", "guesses")
    ('1 letter', '2,000 guesses')
    """
    return f"1 {noun}" if count == 1 else f"{count:,} {nouns or noun + 's'}"


def copies(count: int, letter: str) -> str:
    """
    >>> copies(1, "a"), copies(2, "e")
    ('one A', 'two Es')
    """
    return f"{_NUMBERS.split()[count]} {letter.upper()}{'s' if count > 1 else ''}"


def ordinal(index: int) -> str:
    """Name a place in a word, counting from 0.

    >>> ordinal(0), ordinal(11)
    ('1st', '12th')
    """
    return ("1st", "2nd", "3rd")[index] if index < 3 else f"{index + 1}th"


def series(items: Sequence[str], conjunction: str) -> str:
    """
    >>> series(["1st", "2nd", "5th"], "or")
    '1st, 2nd or 5th'
    """
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def quote(text: str) -> str:
    """Repeat what someone typed, short enough and safe to print."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
    return f"“{shown.translate(_CAPITALS)}{'…' if len(text) > LONGEST_QUOTE else ''}”"
