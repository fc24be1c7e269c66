"""What a teacher's pages share: the private link, the forms' limits and the downloads."""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple, Self

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge
from wtforms import HiddenField

from wordle_web.edition import Edition
from wordle_web.languages import Language
from wordle_web.messages.i18n import _, get_locale
from wordle_web.state import WordSet, set_formats
from wordle_web.web.errors import error_page
from wordle_web.web.forms import PageForm
from wordle_web.web.links import number_of, read_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.wordlists.export import to_csv
from wordle_web.wordlists.facts import SET_LIMITS

#: Above the limit for a list, so that one a little too large is refused beside its text.
LARGEST_REQUEST = 3 * 1024 * 1024


class TeachersSet(NamedTuple):
    token: str
    word_set: WordSet
    edition: Edition

    @classmethod
    def open(cls, token: str) -> Self:
        heading = _("This link to a word set does not open")
        return cls(*read_link(set_formats.TEACHERS_SET, token, heading))


def number_of_words(word_set: WordSet, language: Language) -> int:
    """What a set is known by, so that it stays the same set when a clue or its title is mended."""
    words = (language.letters_of(word.spelling) for word in word_set.words)
    return number_of(" ".join([language.code, *words]))


class TeacherForm(PageForm):
    """A form that takes a long paste. It changes nothing, so it needs no CSRF token."""

    #: Whose page it was, so that the next person at this browser cannot send it again.
    owner = HiddenField()

    def __init__(self, **options: Any) -> None:
        request.max_content_length = request.max_form_memory_size = LARGEST_REQUEST
        super().__init__(owner=_owner(), **options)
        if self.owner.data and _owner() not in {"", self.owner.data}:
            abort(see_other(request.script_root + request.path, "expired"))


def _owner() -> str:
    """Name this browser. A POST with no cookie may be from another site, and is given none."""
    if request.method == "POST" and player.cookie.is_first_visit:
        return ""
    player.cookie.begin()
    return player.cookie.player_id[:8]


def refuse_unread(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    advice = _(
        "A list can be at most {size} MB. From Word or a PDF, copy and paste.",
        size=SET_LIMITS.most_bytes // 1_000_000,
    )
    return error_page(413, _("That file is too large"), advice), 413


def too_large() -> ResponseReturnValue:
    """Show the page for an upload that a proxy has refused itself."""
    return refuse_unread(RequestEntityTooLarge())


def download(rows: Iterable[Iterable[str | int]], name: str) -> Response:
    table = BytesIO(to_csv(rows, _list_separator()))
    return send_file(table, "text/csv", as_attachment=True, download_name=name)


def _list_separator() -> str:
    """Choose the separator that Excel expects: a semicolon where a comma is the decimal mark."""
    locale = (request.accept_languages.best or get_locale()).replace("-", "_")
    with suppress(UnknownLocaleError, ValueError):
        return ";" if get_decimal_symbol(locale) == "," else ","
    return ","


def worksheet(token: str) -> str:
    _token, word_set, edition = TeachersSet.open(token)
    return render_template("sets/worksheet.html", word_set=word_set, language=edition.language)
