"""The box that holds a teacher's list, and the choices that say how to read it.

The box is the only truth: a file is put into it, and it is read afresh at each request.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from flask import request
from wtforms import BooleanField, Field, HiddenField, SelectChoice, SelectField, TextAreaField
from wtforms.validators import ValidationError

from wordle_web.classroom import Source, WordSet
from wordle_web.classroom.sets import MOST_WORDS
from wordle_web.edition import Edition
from wordle_web.messages import word_sets as wording
from wordle_web.messages.i18n import _
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.state import UnreadableError
from wordle_web.state.codec import Codec, Fields, adding
from wordle_web.state.sealing import Purpose
from wordle_web.web.player import player
from wordle_web.web.rates import count_upload
from wordle_web.web.sets.forms import TeacherForm, check_size
from wordle_web.web.sets.mends import pressed_columns, pressed_mends
from wordle_web.wordlists.cells import one_line
from wordle_web.wordlists.facts import SET_LIMITS, Doubt, Entry, Reason, SourceError
from wordle_web.wordlists.files import Sheet, active, open_file
from wordle_web.wordlists.judging import judge
from wordle_web.wordlists.mending import Mender, Way
from wordle_web.wordlists.reader import Choices, Reader, Reading
from wordle_web.wordlists.text_rows import text_table


class Shown(NamedTuple):
    """What the last page had, which tells what has been changed since."""

    #: Choices hold for as long as the list starts with this line.
    first_line: str = ""
    choices: Choices = Choices()
    #: Those of the choices that were not guessed.
    overruled: Choices = Choices()
    #: A workbook's, so that another can be chosen with no second upload.
    sheets: Sequence[Sheet] = ()
    #: The text of the doubts that she has said are right.
    accepted: Sequence[str] = ()


def _shown(fields: Fields) -> Shown:
    first_line, choices, overruled, sheets, accepted = fields
    return Shown(
        first_line,
        Choices(*choices),
        Choices(*overruled),
        [Sheet(*each) for each in sheets],
        accepted,
    )


SHOWN: Codec[Shown] = Codec(list, _shown, (adding([]),), purpose=Purpose.FORM, compress_above=0)


def _column(text: str) -> int | None:
    return int(text) if str(text).isdecimal() and len(str(text)) < 4 else None


class EditorForm(TeacherForm):
    language = SelectField()
    sheet = SelectField(choices=[], validate_choice=False)
    header = BooleanField(false_values=("", "0", "n", "no", "false"))
    word_column = SelectField(coerce=_column, validate_choice=False)
    clue_column = SelectField(coerce=_column, validate_choice=False)
    shown = HiddenField()
    words = TextAreaField()

    reading: Reading | None = None
    entries: Sequence[Entry] = ()
    #: The text that was in the box, when a file or another sheet has just taken its place.
    replaced = ""
    overruled = Choices()

    def __init__(self, **options: object) -> None:
        super().__init__(**{"language": player.edition.code, **options})
        editions = player.site.editions.items()
        self.language.choices = [SelectChoice(code, each.language.name) for code, each in editions]
        # The button that answers a question goes before the list of languages.
        self.language.data = request.form.get("switch_to", self.language.data)
        self._last = Shown()
        with suppress(UnreadableError):
            self._last = SHOWN.loads(self.shown.data or "", player.site.sealer)
        self._accepted = set(self._last.accepted)

    @property
    def edition(self) -> Edition:
        return player.site.editions.get(self.language.data, player.edition)

    @property
    def is_overruled(self) -> bool:
        return self.overruled != Choices()

    @property
    def mender(self) -> Mender | None:
        return Mender(self.reading, self._text) if self.reading else None

    @property
    def first_line(self) -> str:
        lines = (line.strip()[:200] for line in self._text.splitlines())
        return next((line for line in lines if line and not line.startswith("# ")), "")

    def validate_words(self, _words: Field) -> None:
        sheets, overruled = self._last.sheets, self._last.overruled
        try:
            count_upload()
            if opened := self._opened_sheets():
                sheets, overruled = opened, Choices()
                self._fill_box(active(sheets).text)
            elif self.first_line != self._last.first_line:
                sheets, overruled = [], Choices()
            overruled = overruled.updated(self._changed_choices()).updated(pressed_columns())
            reading = self._read(overruled, sheets)
            if mends := pressed_mends():
                self._accepted |= {mend.text for mend in mends if mend.way == Way.ACCEPT}
                self.words.data = Mender(reading, self._text).mended(mends)
                self._read(overruled, sheets)
        except SourceError as error:
            raise ValidationError(why_unreadable(error)) from None
        finally:
            self._remember(overruled, sheets)

    def show_set(self, word_set: WordSet) -> None:
        """Put a set that was made earlier in the box, as its teacher wrote it if that is known."""
        text, *choices, accepted = word_set.source
        words, overruled = word_set.words, Choices._make(choices)
        self._accepted = set(accepted)
        lines = (" - ".join(filter(None, [w.article + w.spelling, w.riddle])) for w in words)
        self.words.data = text or "\n".join(lines)
        if text:
            with suppress(SourceError):
                self._read(overruled, sheets=[])
        self.entries = [Entry(self.edition.language.letters_of(w.spelling), *w) for w in words]
        self._remember(overruled, sheets=[])

    @property
    def source(self) -> Source:
        """What it takes to show this page again, unless that is more than its box and choices."""
        doubts = (doubt.reason for doubt in (self.reading.doubts if self.reading else []))
        has_more = self.replaced or len(self.sheet.choices) > 1 or Reason.FORMATTED_NUMBER in doubts
        return Source() if has_more else Source(self._text, *self.overruled, self._still_accepted)

    @property
    def _still_accepted(self) -> tuple[str, ...]:
        text = one_line(self._text) if self._accepted else ""
        return tuple(each for each in sorted(self._accepted)[:MOST_WORDS] if each in text)

    @property
    def _text(self) -> str:
        return self.words.data or ""

    def _opened_sheets(self) -> list[Sheet]:
        """An upload's sheets, or the last one's if another of them has been made active."""
        if upload := request.files.get("file"):
            look = wording.workbook_look(self.edition.interface)
            sheets = open_file(upload.read(), self.edition.language, SET_LIMITS, look)
            # A workbook can have a million empty rows above a stray cell.
            sheets = [each._replace(text=re.sub(r"\n{100,}", "\n\n", each.text)) for each in sheets]
            check_size("".join(sheet.text for sheet in sheets))
            return sheets
        sheets, name = list(self._last.sheets), self.sheet.data
        if name not in [sheet.name for sheet in sheets if sheet != active(sheets)]:
            return []
        return [sheet._replace(is_active=sheet.name == name) for sheet in sheets]

    def _fill_box(self, text: str) -> None:
        # Refuse what is no text before it takes the place of anything.
        text_table(text)
        self.replaced, self.words.data = self._text.strip(), text

    def _changed_choices(self) -> Choices:
        """Give the choices that differ from those shown.

        A browser leaves out an unticked box, so no `header` is a no only if the page had one.
        """
        is_on_page = bool(self.word_column.raw_data) and self._last.choices != Choices()
        header = self.header.data if self.header.raw_data or is_on_page else None
        sent = Choices(header, self.word_column.data, self.clue_column.data)
        return sent.since(self._last.choices)

    def _read(self, overruled: Choices, sheets: Sequence[Sheet]) -> Reading:
        if not self._text.strip():
            raise ValidationError(_("Paste or type your words, or choose a file."))
        check_size(self._text)
        lexicon = self.edition.lexicon
        reader = Reader(lexicon.language, lambda: lexicon, lexicon.blocked, SET_LIMITS)
        reading = reader.read(text_table(self._text), overruled)
        formatted = {number for sheet in sheets if sheet.is_active for number in sheet.formatted}
        reading.doubts += [
            Doubt(entry.place, entry.riddle, Reason.FORMATTED_NUMBER, entry.spelling)
            for entry in reading.entries
            if entry.riddle in formatted
        ]
        judge(reading, overruled, self._accepted)
        self.reading, self.entries = reading, reading.entries
        return reading

    def _remember(self, overruled: Choices, sheets: Sequence[Sheet]) -> None:
        """Show the choices as they were settled, and carry them to the next request."""
        self.overruled = overruled
        choices = self.reading.choices if self.reading else Choices()
        self.header.data = bool(choices.header)
        self.word_column.data, self.clue_column.data = choices.word_column, choices.clue_column
        if self.reading:
            columns = wording.columns(self.reading)
            self.word_column.choices = _choices({**columns, 0: _("Every column")})
            self.clue_column.choices = _choices({**columns, 0: _("No clues")})
        sheets = [sheet for sheet in sheets if sheet.name]
        self.sheet.choices = [SelectChoice(sheet.name) for sheet in sheets]
        self.sheet.data = active(sheets).name if sheets else None
        shown = Shown(self.first_line, choices, overruled, sheets, self._still_accepted)
        self.shown.data = SHOWN.dumps(shown, player.site.sealer)


def _choices(labels: dict[int, str]) -> list[SelectChoice]:
    return [SelectChoice(str(number), label) for number, label in labels.items()]
