"""gettext and Babel in the current locale, under Flask-Babel's names.

The commands translate too, so the locale is a context variable and needs no app or request.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from typing import Literal, NamedTuple, cast

from babel.dates import format_date
from babel.lists import format_list
from babel.localedata import exists
from babel.numbers import format_decimal, format_percent
from babel.support import LazyProxy

from wordle_web.languages import BUNDLED_CODES, Folder, Language, bundled

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("catalogues")
CATALOGUE_IN_FOLDER = "messages.po"


class Interface(NamedTuple):
    """A language that menus and messages come in."""

    language: Language
    catalogue: NullTranslations
    #: The nearest locale that Babel has, for dates, numbers and lists.
    formats: str


def bundled_interface(code: str) -> Interface:
    """The best of ours for a language: its own, its parent's (pt for pt-PT), or English."""
    base = code.partition("-")[0]
    return _bundled_interface(base if base in BUNDLED_CODES else ENGLISH)


@cache
def _bundled_interface(code: str) -> Interface:
    """Compile one of our catalogues in memory, so that a clone needs no build step."""
    if code == ENGLISH:
        return Interface(bundled(code).language, NullTranslations(), code)
    from babel.messages.pofile import read_po

    from wordle_web.messages.catalogue import compiled

    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return Interface(bundled(code).language, compiled(read_po(file)), code)


def interface_in(folder: Folder) -> Interface | None:
    """A host's own translation, over ours for whatever it lacks. It may raise `CatalogueError`."""
    path, code = folder.path / CATALOGUE_IN_FOLDER, folder.language.code
    if not path.exists():
        return None
    from wordle_web.messages.catalogue import compiled, read_checked

    translations = compiled(read_checked(path))
    translations.add_fallback(bundled_interface(code).catalogue)
    return Interface(folder.language, translations, babel_locale(code) or ENGLISH)


def babel_locale(code: str) -> str | None:
    return next(filter(exists, [code.replace("-", "_"), code.partition("-")[0]]), None)


_interface = ContextVar("interface", default=bundled_interface(ENGLISH))  # noqa: B039


def set_locale(interface: Interface) -> None:
    """Word everything in this thread so from now on."""
    _interface.set(interface)


@contextmanager
def force_locale(interface: Interface) -> Iterator[None]:
    before = _interface.set(interface)
    try:
        yield
    finally:
        _interface.reset(before)


def get_interface() -> Interface:
    return _interface.get()


def get_locale() -> str:
    """The current locale, as Babel names it."""
    return _interface.get().formats


def catalogue() -> NullTranslations:
    return _interface.get().catalogue


def gettext(message: str, /, **values: object) -> str:
    """
    >>> gettext("Try {word}.", word="CRANE")
    'Try CRANE.'
    """
    return catalogue().gettext(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message by its count. `{count}` is filled in too, unless it is given.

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
    >>> number(1234.56, 1)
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
