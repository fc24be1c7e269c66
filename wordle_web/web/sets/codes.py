"""Hand-in codes, for a set that is not in the store. Those that are in travel in the form."""

import re
from collections import Counter
from dataclasses import dataclass, field

from flask import request
from wtforms import Field, HiddenField, TextAreaField, ValidationError

from wordle_web.messages.i18n import _, number
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.names import name_key
from wordle_web.state import HandIn
from wordle_web.state.hand_in import find_codes, read_code
from wordle_web.web.player import player
from wordle_web.web.rates import count_making
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.web.sets.opening import OpenSet
from wordle_web.wordlists.facts import SET_LIMITS, SourceError
from wordle_web.wordlists.files import Look, open_file

MOST_CODES = 1000


@dataclass
class Pile:
    """Some codes, sorted out. Every one is accounted for."""

    #: The codes of each go, its fullest last.
    goes: list[list[HandIn]] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    #: Only their own set's report may tell whose these are.
    for_other_sets: list[str] = field(default_factory=list)

    @property
    def fullest(self) -> list[HandIn]:
        return [codes[-1] for codes in self.goes]

    @property
    def repeated(self) -> list[str]:
        """The names of each go that came more than once."""
        names = ({name_key(each.pupil): each.pupil for each in go} for go in self.goes if go[1:])
        return [" = ".join(each.values()) for each in names]


class CodesForm(TeacherForm):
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
            raise ValidationError(_("There is no code in that. A code starts with WQ."))
        self.found += new
        self.kept.data = ",".join(Counter({c: min(n, 2) for c, n in self.found.items()}).elements())
        codes.data = ""

    def pile(self, opened: OpenSet) -> Pile:
        pile, ours = Pile(), []
        for code in self.found.elements():
            hand_in = read_code(code, player.site.sealer)
            if hand_in and opened.owns(hand_in):
                ours.append(hand_in)
            elif code not in (faulty := pile.for_other_sets if hand_in else pile.damaged):
                faulty.append(code)
        by_id: dict[str, list[list[HandIn]]] = {}
        for hand_in in sorted(ours, key=lambda each: each.played):
            alike = by_id.setdefault(hand_in.go, [])
            if not (go := next((go for go in alike if _leads_to(go[-1], hand_in)), [])):
                alike.append(go)
            go.append(hand_in)
        pile.goes = [go for alike in by_id.values() for go in alike]
        return pile


def _leads_to(earlier: HandIn, later: HandIn) -> bool:
    """Whether one go could give both. Two pupils' codes of version 1 can have one id."""
    pairs = zip(earlier.attempts, later.attempts, strict=False)
    return bool(earlier.began) or all(one == other for one, other in pairs if one.round)


def _all_text(data: bytes) -> str:
    """Every cell of a file, between commas. Codes are ASCII, so any code page will do."""
    sheets = open_file(data, player.language, SET_LIMITS, Look(), charset="latin_1")
    cells = (re.sub("[\t\n]", ",", sheet.text) if sheet.name else sheet.text for sheet in sheets)
    return ",".join(cells)
