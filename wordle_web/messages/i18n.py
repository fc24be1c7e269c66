"""gettext and Babel in the current locale, under Flask-Babel's names.

The commands translate too, so the locale is a context variable and needs no app or request.
"""

import gettext as stdlib_gettext
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, cast

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent
from babel.support import LazyProxy

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("catalogues")

_locale = ContextVar("locale", default=ENGLISH)


@cache
def locales() -> frozenset[str]:
    """The languages that the interface comes in."""
    return frozenset({ENGLISH, *(path.stem for path in CATALOGUES.glob("*.po"))})


def best_locale(code: str) -> str:
    """The interface for a language: its own, its parent's (pt for pt-PT), or English."""
    return next(each for each in (code, code.partition("-")[0], ENGLISH) if each in locales())


def set_locale(code: str) -> None:
    """Word everything in this thread, from now on, in the best interface for `code`."""
    _locale.set(best_locale(code))


@contextmanager
def force_locale(code: str) -> Iterator[None]:
    before = _locale.set(best_locale(code))
    try:
        yield
    finally:
        _locale.reset(before)


def get_locale() -> str:
    return _locale.get()


@cache
def _catalogue(code: str) -> stdlib_gettext.NullTranslations:
    """Compiled in memory on first use, so a clone needs no build step."""
    if code == ENGLISH:
        return stdlib_gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return stdlib_gettext.GNUTranslations(compiled)


def catalogue() -> stdlib_gettext.NullTranslations:
    return _catalogue(_locale.get())


def gettext(message: str, /, **values: object) -> str:
    """
    >>> gettext("Try {word}.", word="CRANE")
    'Try CRANE.'
    """
    return catalogue().gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`{count}` is filled in too, unless it is given.

    >>> ngettext("{count} guess", "{count} guesses", 2000)
    '2,000 guesses'
    """
    return catalogue().ngettext(singular, plural, count).format(**{"count": number(count)} | values)


_ = gettext


def lazy_gettext(message: str, /, **values: object) -> str:
    """A message that is translated when it is shown, for a validator made at import."""
    return cast(str, LazyProxy(gettext, message, enable_cache=False, **values))


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for translators, where it is stored to be given to `gettext` later."""
    return message


def number(value: float, decimals: int = 0) -> str:
    """
    >>> with force_locale("en"): number(1234.56, 1)
    '1,234.6'
    """
    if not decimals and 0 <= value < 1000:
        return str(round(value))
    return format_decimal(value, "#,##0" + f".{'0' * decimals}".rstrip("."), get_locale())


def percent(share: float) -> str:
    return format_percent(share, locale=get_locale())


def all_of(items: Sequence[str]) -> str:
    """
    >>> all_of(["A", "B", "C"]), one_of(["A", "B", "C"])
    ('A, B and C', 'A, B or C')
    """
    return _list(items, "standard")


def one_of(items: Sequence[str]) -> str:
    return _list(items, "or")


def _list(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    # The English of this site has no comma before "and".
    return format_list(items, style, "en_GB" if get_locale() == ENGLISH else get_locale())


def day(value: date, pattern: str) -> str:
    """A date by a Unicode pattern, which is itself a message where languages differ.

    >>> day(date(2026, 9, 3), "d MMM y")
    '3 Sep 2026'
    """
    return format_date(value, pattern, get_locale())
