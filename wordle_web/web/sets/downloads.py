"""A list and its results as files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from io import BytesIO

from babel import UnknownLocaleError
from babel.numbers import get_decimal_symbol
from flask import Response, request, send_file

from wordle_web.classroom import Results, Term
from wordle_web.messages.game import labelled
from wordle_web.messages.i18n import _, get_locale
from wordle_web.web.sets.links import set_title
from wordle_web.wordlists.export import to_csv, to_xlsx
from wordle_web.wordlists.facts import Entry

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Cells = Sequence[str | int | None]


def list_as_csv(entries: Iterable[Entry]) -> Response:
    rows = [(entry.article + entry.spelling, entry.riddle) for entry in entries]
    table = BytesIO(to_csv([("word", "clue"), *rows], _list_separator()))
    return send_file(table, "text/csv", as_attachment=True, download_name="words.csv")


def report_as_workbook(results: Results) -> Response:
    return _workbook(_report_rows(results), set_title(results.set))


def term_as_workbook(term: Term) -> Response:
    return _workbook(_term_rows(term), term.school_class.name)


def _report_rows(results: Results) -> Iterator[Cells]:
    spellings, missed = [each.word.spelling for each in results.words], _("missed")
    hints = [labelled(spelling, _("Hints")) for spelling in spellings]
    # Translators: a noun, over a column of 1 for a pupil's first go at a set and 2 for a second.
    yield [_("Name"), _("Found"), *spellings, *hints, _("Go")]
    for row in results.rows:
        attempts = [row.attempts.get(each.slot) for each in results.words]
        yield [
            row.name,
            row.found,
            *((attempt.outcome or missed) if attempt else None for attempt in attempts),
            *(attempt.hints if attempt else None for attempt in attempts),
            row.nth,
        ]
    yield from ([name] for name in results.not_started)


def _term_rows(term: Term) -> Iterator[Cells]:
    """The words found in each set, and then the words played."""
    titles = [f"{set_title(each.set)} ({each.set.dealt})" for each in term.sets]
    yield [_("Name"), *titles, *(labelled(title, _("Words played")) for title in titles)]
    for key, name in term.names.items():
        rows = [each.counted.get(key) for each in term.sets]
        found = (row.found if row else None for row in rows)
        yield [name, *found, *(len(row.attempts) if row else 0 for row in rows)]


def _workbook(rows: Iterable[Cells], title: str) -> Response:
    name = "".join(char if char.isalnum() else " " for char in title).strip() or "results"
    return send_file(BytesIO(to_xlsx(rows)), XLSX, as_attachment=True, download_name=f"{name}.xlsx")


def _list_separator() -> str:
    """Choose the separator that Excel expects: a semicolon where a comma is the decimal mark."""
    locale = (request.accept_languages.best or get_locale()).replace("-", "_")
    with suppress(UnknownLocaleError, ValueError):
        return ";" if get_decimal_symbol(locale) == "," else ","
    return ","
