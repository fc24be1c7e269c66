"""The box that holds a teacher's list, and the choices that say how to fill it.

The box is the only truth. What she pasted or uploaded is carried beside it until she edits the box,
so that she can have it read another way.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from flask import request
from wtforms import BooleanField, Field, HiddenField, SelectChoice, SelectField, TextAreaField
from wtforms.validators import ValidationError

from wordle_web.messages import word_sets as wording
from wordle_web.messages.i18n import _, get_locale
from wordle_web.messages.wordlists import refusal
from wordle_web.site import Edition
from wordle_web.state import UnreadableError
from wordle_web.state.codec import Codec
from wordle_web.state.sealing import Purpose
from wordle_web.web.player import player
from wordle_web.web.sets.teacher import TeacherForm
from wordle_web.wordlists import SourceError
from wordle_web.wordlists.sets import (
    LIMITS,
    Choices,
    SetList,
    Source,
    Table,
    guess,
    open_file,
    read_plain,
)


class Shown(NamedTuple):
    """What the last page had, which tells what she has changed since."""

    box: str = ""
    language: str = ""
    choices: Choices = Choices()
    #: Its active sheet is the one that was read. It has no sheets once the box was edited.
    source: Source = Source({})


SHOWN: Codec[Shown] = Codec(
    list,
    lambda fields: Shown(fields[0], fields[1], Choices(*fields[2]), Source(*fields[3])),
    purpose=Purpose.FORM,
    compress_above=0,
)


@dataclass
class Reading:
    found: SetList
    source: Source
    table: Table | None = None
    choices: Choices = Choices()  # noqa: RUF009


def _column(text: str) -> int | None:
    return int(text) if str(text).isdecimal() and len(str(text)) < 4 else None


def _is_edit(before: list[str], after: list[str]) -> bool:
    """Whether half of the shorter list is in both. Otherwise a new list was pasted over the old."""
    old, new = set(filter(None, before)), set(filter(None, after))
    return 2 * len(old & new) >= min(len(old), len(new)) > 0


class EditorForm(TeacherForm):
    language = SelectField()
    sheet = SelectField(validate_choice=False)
    header = BooleanField(false_values=("", "0", "n", "no", "false"))
    word_column = SelectField(coerce=_column, validate_choice=False)
    clue_column = SelectField(coerce=_column, validate_choice=False)
    shown = HiddenField()
    words = TextAreaField()

    reading: Reading | None = None
    #: Her own text, when a file has just taken its place.
    replaced = ""
    #: Whether she changed both the box and the table's choices, which then do not apply.
    ignored_choices = False

    def __init__(self, **options: object) -> None:
        super().__init__(**{"language": player.edition.code, **options})
        editions = player.site.editions.items()
        self.language.choices = [SelectChoice(code, each.language.name) for code, each in editions]

    @property
    def edition(self) -> Edition:
        return player.site.editions.get(self.language.data, player.edition)

    def validate_words(self, _words: Field) -> None:
        try:
            self._read()
        except SourceError as error:
            raise ValidationError(refusal(error)) from None

    def new_list(self) -> SetList:
        return SetList(self.edition.lexicon, LIMITS, wording.truth_values(self.edition.interface))

    def show(self, reading: Reading) -> None:
        """Fill the box and the choices from what was read."""
        self.reading, self.words.data = reading, reading.found.plain
        self.sheet.data = reading.source.active
        self.sheet.choices = [SelectChoice(name) for name in reading.source.sheets]
        header, self.word_column.data, self.clue_column.data = reading.choices
        self.header.data = bool(header)
        if reading.table:
            columns = wording.columns(reading.table)
            self.word_column.choices = _choices({**columns, 0: _("Every column")})
            self.clue_column.choices = _choices({**columns, 0: _("No clues")})
        shown = Shown(self.words.data, self.edition.code, reading.choices, reading.source)
        self.shown.data = SHOWN.dumps(shown, player.site.sealer)

    def _read(self) -> None:
        last, lines = self._last_shown(), (self.words.data or "").strip().splitlines()
        is_unchanged = lines == last.box.splitlines()
        sent = self._sent_choices(last)
        changed = sent.since(last.choices)
        if upload := request.files.get("file"):
            source = open_file(upload.read(), self.edition.language, get_locale())
            self._read_source(source, Choices() if last.box else changed)
            self.replaced = "" if is_unchanged else "\n".join(lines)
        elif is_unchanged and last.source.sheets:
            is_chosen = self.sheet.data in last.source.sheets
            source = last.source._replace(active=self.sheet.data) if is_chosen else last.source
            is_same_table = (source, self.edition.code) == (last.source, last.language)
            self._read_source(source, sent if is_same_table else changed)
        elif _is_edit(last.box.splitlines(), lines):
            self.ignored_choices = changed != Choices()
            found = self.new_list()
            read_plain("\n".join(lines), found)
            self.show(Reading(found, Source({})))
        elif lines:
            self._read_source(Source({"": self.words.data or ""}), changed)
        else:
            raise ValidationError(_("Paste or type your words, or choose a file."))

    def _read_source(self, source: Source, chosen: Choices) -> None:
        reading = Reading(self.new_list(), source)
        try:
            if table := guess(source.sheets[source.active], reading.found):
                reading.table, reading.choices = table, table.settle(chosen)
                table.read(reading.choices, reading.found)
        except SourceError:
            # Another sheet may do, and only this page can offer it.
            if len(source.sheets) > 1:
                self.replaced = self.words.data or ""
                self.show(Reading(self.new_list(), source))
            raise
        self.show(reading)

    def _last_shown(self) -> Shown:
        with suppress(UnreadableError):
            return SHOWN.loads(self.shown.data or "", player.site.sealer)
        return Shown()

    def _sent_choices(self, last: Shown) -> Choices:
        """Browsers leave out an unticked box, so no `header` means "no" only if it was shown."""
        is_from_table = last.choices != Choices()
        if is_from_table and not self.word_column.raw_data:
            return last.choices
        header = self.header.data if self.header.raw_data or is_from_table else None
        return Choices(header, self.word_column.data, self.clue_column.data)


def _choices(labels: dict[int, str]) -> list[SelectChoice]:
    return [SelectChoice(str(number), label) for number, label in labels.items()]
