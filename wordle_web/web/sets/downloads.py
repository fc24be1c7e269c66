"""A list and its results as files."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from flask import Response, send_file

from wordle_web.classroom import Report, Term
from wordle_web.classroom.report import Line
from wordle_web.messages.game import labelled
from wordle_web.messages.i18n import _
from wordle_web.web.downloads import send_csv
from wordle_web.web.sets.links import set_label, set_title
from wordle_web.wordlists.export import to_xlsx
from wordle_web.wordlists.facts import Entry

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Cells = Sequence[str | int | None]


def list_as_csv(entries: Iterable[Entry]) -> Response:
    rows = [(entry.article + entry.spelling, entry.riddle) for entry in entries]
    return send_csv([("word", "clue"), *rows], "words.csv")


def report_as_workbook(report: Report) -> Response:
    return _workbook(_report_rows(report), set_title(report.set))


def term_as_workbook(term: Term) -> Response:
    return _workbook(_term_rows(term), term.school_class.name)


def _report_rows(report: Report) -> Iterator[Cells]:
    spellings, missed = [each.word.spelling for each in report.words], _("missed")
    places = bytes(each.place for each in report.words)

    def cells(name: str, line: Line) -> Cells:
        attempts = line.tries.at(places).attempts
        guesses = ((each.outcome or missed) if each.round else None for each in attempts)
        return [name, line.tries.found, *guesses, *(e.hints if e.round else None for e in attempts)]

    yield [_("Name"), _("Found"), *spellings, *(labelled(each, _("Hints")) for each in spellings)]
    yield from (cells(line.pupil.name, line) for line in report.lines)
    yield from ([name] for name in report.not_started)
    for line in report.uncounted:
        yield cells(labelled(_("Not counted"), line.pupil.name), line)


def _term_rows(term: Term) -> Iterator[Cells]:
    """The words found in each set, and then the words played."""
    titles = [f"{set_label(each.set)} ({each.set.dealt})" for each in term.reports]
    yield [_("Name"), *titles, *(labelled(title, _("Words played")) for title in titles)]
    for pupil in (*term.school_class.pupils, *(each.pupil for each in term.newcomers)):
        lines = [each.by_pupil.get(pupil.id) for each in term.reports]
        found = (line.tries.found if line else None for line in lines)
        yield [pupil.name, *found, *(line.tries.played if line else 0 for line in lines)]


def _workbook(rows: Iterable[Cells], title: str) -> Response:
    name = "".join(char if char.isalnum() else " " for char in title).strip() or "results"
    return send_file(BytesIO(to_xlsx(rows)), XLSX, as_attachment=True, download_name=f"{name}.xlsx")
