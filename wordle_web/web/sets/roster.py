"""The fields that take a list of pupils, and those that add a class or choose one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import request
from wtforms import (
    BooleanField,
    Field,
    HiddenField,
    SelectChoice,
    SelectField,
    StringField,
    TextAreaField,
    ValidationError,
)

from wordle_web.classroom import NameTakenError, Pupil, SchoolClass, TooManyPupilsError
from wordle_web.classroom.roster import Choices, Roster, read_roster
from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.names import LONGEST_NAME, tidy
from wordle_web.store import Absence, DeletedTopicError
from wordle_web.web.errors import why_absent, why_not_stored
from wordle_web.web.names import length_fault, short_enough
from wordle_web.web.player import player
from wordle_web.web.rates import count_upload
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.forms import TeacherForm, check_size
from wordle_web.wordlists.facts import SET_LIMITS, SourceError
from wordle_web.wordlists.files import Look, active, open_file


class RosterForm(TeacherForm):
    """A list of pupils. As with a list of words, a file is put in the box, and the box is read."""

    roster = TextAreaField(id="roster-text")
    roster_header = BooleanField()
    #: The choices of header and columns hold for as long as the list starts as it did.
    roster_start = HiddenField()
    #: The ids of the pupils that this list has added, whom another reading of it replaces.
    added = HiddenField()

    file_field = "file"
    #: What was made of the list, once it has been validated.
    register: Roster | None = None
    #: The name of the sheet that was read, of a workbook that has several.
    sheet_read = ""
    #: The names of those whom the class had already.
    known: Sequence[str] = ()
    _starts_as_before = False

    @property
    def pupils(self) -> list[Pupil]:
        return self.register.pupils if self.register else []

    @property
    def needs_pupils(self) -> bool:
        return True

    @property
    def has_more_to_show(self) -> bool:
        """Whether the reading has doubts or choices, which a class's own page would lack."""
        register = self.register
        has_choices = register and (register.doubts or register.layout.filled[1:])
        return bool(has_choices or self.sheet_read or self.known)

    def validate_roster(self, _roster: Field) -> None:
        try:
            self._read_pupils()
        except SourceError as error:
            raise ValidationError(why_unreadable(error)) from None
        except TooManyPupilsError as error:
            raise ValidationError(why_not_stored(error)) from None
        if not self.pupils and (self.needs_pupils or self.register):
            raise ValidationError(_("Paste the pupils’ names, one on each line."))
        counts = Counter(pupil.id for pupil in self.pupils)
        for pupil in reversed(self.pupils):
            if fault := length_fault(pupil.name):
                raise ValidationError(f"{pupil.name[:LONGEST_NAME]}… {fault}")
            if counts[pupil.id] > 1:
                raise ValidationError(why_not_stored(NameTakenError(pupil.name)))

    def add_pupils(self, class_id: str) -> SchoolClass:
        """Add the pupils to a class, in place of those from an earlier reading. Give the class."""
        earlier, pupils = set((self.added.data or "").split()), self.pupils
        if not (self._starts_as_before or earlier & {pupil.id for pupil in pupils}):
            # It is another list altogether.
            earlier = set()
        new: list[Pupil] = []

        def add(school_class: SchoolClass) -> SchoolClass:
            # One whom the teacher has since renamed or merged is no longer this list's to replace.
            untouched = {each.id for each in school_class.pupils if not each.other_ids}
            school_class = school_class.without_pupils(earlier & untouched)
            new[:] = school_class.lacking(pupils)
            return school_class.with_pupils(new)

        school_class = player.classroom.classes.change(class_id, add)
        self.added.data = " ".join(pupil.id for pupil in new)
        self.known = [school_class.by_id[each.id].name for each in pupils if each not in new]
        return school_class

    def _read_pupils(self) -> None:
        upload = request.files.get(self.file_field)
        if not (upload or (self.roster.data or "").strip()):
            return
        count_upload()
        if upload:
            sheets = open_file(upload.read(), player.language, SET_LIMITS, Look(skips_hidden=True))
            check_size(active(sheets).text)
            self.roster.data = active(sheets).text
            self.sheet_read = active(sheets).name if sheets[1:] else ""
        text = self.roster.data or ""
        check_size(text)
        start = digest(text.lstrip()[:100].splitlines()[:1])[:8]
        self._starts_as_before = start == self.roster_start.data and not upload
        columns = tuple(request.form.getlist("roster_columns", type=int))
        self.register = read_roster(
            text, Choices(self.roster_header.data, columns) if self._starts_as_before else Choices()
        )
        self.roster_header.data, self.roster_start.data = (
            bool(self.register.layout.header.cells),
            start,
        )


class NewClassForm(RosterForm):
    class_name = StringField(filters=[tidy], validators=[short_enough])
    tap_names = BooleanField()

    def add_class(self) -> str:
        """Store the class that was pasted, unless this browser has just that one. Give its id."""
        name, pupils = self.class_name.data, tuple(self.pupils)
        classes, own = player.classroom.classes, bookmarks.classes()
        self.added.data = " ".join(pupil.id for pupil in pupils)
        alike = classes.read_many([id_ for id_ in own if name in {"", own[id_]}])
        taps_names = self.tap_names.data
        if same := next((id_ for id_, each in alike.items() if each.pupils == pupils), None):
            if taps_names:
                classes.change(same, lambda each: replace(each, taps_names=True))
            return same
        id_ = digest(self.page.data, name, pupils)[:20]
        name = name or _("Class {number}", number=len(own) + 1)
        try:
            classes.add(id_, SchoolClass(name, pupils, taps_names=taps_names))
        except DeletedTopicError:
            self.renew_page()
            raise
        return id_


class ClassChoiceForm(NewClassForm):
    """One of this browser's classes, or none, or a new one that is pasted."""

    school_class = SelectField(default="", validate_choice=False)

    file_field = "roster_file"

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.list_classes()

    def list_classes(self) -> None:
        names = {"": _("No class"), **bookmarks.classes()}
        self.school_class.choices = [SelectChoice(id_, name) for id_, name in names.items()]

    @property
    def needs_pupils(self) -> bool:
        return bool(self.class_name.data)

    def validate_school_class(self, choice: Field) -> None:
        if choice.data and not self.pupils and (fault := why_not_own_class(choice.data)):
            raise ValidationError(fault)

    def class_id(self) -> str:
        """Give the id of the class that was chosen, or store the one that was pasted."""
        return self.add_class() if self.pupils else self.school_class.data or ""


def why_not_own_class(id_: str) -> str | None:
    """Say why a set cannot go to a class. Its id is in addresses, so that is not enough."""
    if id_ not in bookmarks.classes():
        return _("Not a valid choice.")
    school_class = player.classroom.classes.read(id_)
    if school_class is Absence.DELETED:
        bookmarks.forget(id_)
        return _("That class has been deleted.")
    return why_absent(school_class) if isinstance(school_class, Absence) else None
