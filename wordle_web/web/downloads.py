"""Tables as files that a spreadsheet opens."""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import Response, request, send_file

from wordle_web.messages.i18n import get_locale
from wordle_web.wordlists.export import Cell, to_csv


def send_csv(rows: Iterable[Iterable[Cell]], name: str) -> Response:
    table = BytesIO(to_csv(rows, _list_separator()))
    return send_file(table, "text/csv", as_attachment=True, download_name=name)


def _list_separator() -> str:
    """Choose the separator that Excel expects: a semicolon where a comma is the decimal mark."""
    locale = (request.accept_languages.best or get_locale()).replace("-", "_")
    with suppress(UnknownLocaleError, ValueError):
        return ";" if get_decimal_symbol(locale) == "," else ","
    return ","
