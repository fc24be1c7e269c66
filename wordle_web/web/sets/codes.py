"""Hand-in codes, for a set that is not in the store. Those that are in travel in the form."""

import re
from collections import Counter

from flask import request
from wtforms import Field, HiddenField, TextAreaField, ValidationError

from wordle_web.classroom import LoadedSet
from wordle_web.classroom.hand_in import find_codes
from wordle_web.classroom.pile import Pile
from wordle_web.messages.i18n import _, number
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.web.player import player
from wordle_web.web.rates import count_upload
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.wordlists.facts import SET_LIMITS, SourceError
from wordle_web.wordlists.files import Look, open_file

MOST_CODES = 1000


class CodesForm(TeacherForm):
    #: The codes from earlier pages, damaged ones too, between commas.
    kept = HiddenField()
    codes = TextAreaField()

    def __init__(self, *, needs_codes: bool = True) -> None:
        super().__init__()
        self._needs_codes = needs_codes
        self.found = Counter(find_codes(self.kept.data or ""))
        if len(self.found) > MOST_CODES:
            self.found.clear()

    def validate_codes(self, codes: Field) -> None:
        count_upload()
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
        if not new and self._needs_codes:
            raise ValidationError(_("There is no code in that. A code starts with WQ."))
        self.found += new
        self.kept.data = ",".join(Counter({c: min(n, 2) for c, n in self.found.items()}).elements())
        codes.data = ""

    def pile(self, loaded: LoadedSet) -> Pile:
        return Pile.of(self.found.elements(), loaded, player.site.sealer)


def _all_text(data: bytes) -> str:
    """Every cell of a file, between commas. Codes are ASCII, so any code page will do."""
    sheets = open_file(data, player.language, SET_LIMITS, Look(), charset="latin_1")
    cells = (re.sub("[\t\n]", ",", sheet.text) if sheet.name else sheet.text for sheet in sheets)
    return ",".join(cells)
