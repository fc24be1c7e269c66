"""The teacher's report. The codes that are in travel in its form, so nothing is stored."""

import re
from collections import Counter
from collections.abc import Iterator

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field, HiddenField, TextAreaField, ValidationError

from wordle_web.messages.game import labelled
from wordle_web.messages.i18n import _, number
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.state import set_formats
from wordle_web.state.hand_in import find_codes
from wordle_web.web.http import KEPT_FOR_BACK
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import count_making
from wordle_web.web.sets.results import Results
from wordle_web.web.sets.teacher import TeacherForm, TeachersSet, download
from wordle_web.wordlists.facts import SET_LIMITS, SourceError
from wordle_web.wordlists.files import Look, open_file

MOST_CODES = 1000


class ReportForm(TeacherForm):
    #: The codes from earlier pages, damaged ones too, between commas.
    kept = HiddenField()
    codes = TextAreaField()

    def __init__(self) -> None:
        super().__init__()
        self.found = Counter(find_codes(self.kept.data or ""))
        if len(self.found) > MOST_CODES:
            self.found.clear()

    def validate_codes(self, codes: Field) -> None:
        count_making()
        upload = request.files.get("file")
        try:
            in_file = _all_text(upload.read()) if upload else ""
        except SourceError as error:
            raise ValidationError(why_unreadable(error)) from None
        new = Counter(find_codes(f"{codes.data or ''},{in_file}"))
        if len(self.found | new) > MOST_CODES:
            message = _(
                "A report holds up to {most} codes, so none of these was added.",
                most=number(MOST_CODES),
            )
            raise ValidationError(message)
        if not new and request.form.keys().isdisjoint({"download", "practise"}):
            raise ValidationError(_("There is no code in that. A code starts with WQ1."))
        self.found += new
        self.kept.data = ",".join(Counter({c: min(n, 2) for c, n in self.found.items()}).elements())
        codes.data = ""


def _all_text(data: bytes) -> str:
    """Every cell of a file, between commas. Codes are ASCII, so any code page will do."""
    sheets = open_file(data, player.language, SET_LIMITS, Look(), charset="latin_1")
    cells = (re.sub("[\t\n]", ",", sheet.text) if sheet.name else sheet.text for sheet in sheets)
    return ",".join(cells)


def report(token: str) -> ResponseReturnValue:
    teachers, form = TeachersSet.open(token), ReportForm()
    is_valid = form.validate_on_submit()
    results = Results.of(form.found, teachers, player.site.sealer)
    if is_valid and "download" in request.form:
        return download(_spreadsheet(results), "results.csv")
    if is_valid and "practise" in request.form and results.missed:
        word_set = teachers.word_set._replace(words=results.missed, most_played=0)
        token = set_formats.TEACHERS_SET.dumps(word_set, player.site.sealer)
        return see_other(url_for(".edit", token=token))
    page = render_template(
        "sets/report.html",
        form=form,
        results=results,
        teachers=teachers,
        most_codes=MOST_CODES,
        limits=SET_LIMITS,
    )
    return page, KEPT_FOR_BACK if form.is_submitted() else {}


def _spreadsheet(results: Results) -> Iterator[list[str | int]]:
    spellings = [each.word.spelling for each in results.words]
    hints = [labelled(spelling, _("Hints")) for spelling in spellings]
    missed = _("missed")
    yield [_("Name"), _("Found"), *spellings, *hints]
    for pupil in results.pupils:
        attempts = results.in_order(pupil)
        yield [
            pupil.pupil,
            sum(bool(attempt.outcome) for attempt in attempts),
            *((attempt.outcome or missed) if attempt.round else "" for attempt in attempts),
            *(attempt.hints if attempt.round else "" for attempt in attempts),
        ]
