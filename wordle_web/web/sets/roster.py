"""The fields that add a class, or choose one."""

from collections.abc import Sequence
from typing import Any

from wtforms import Field, SelectChoice, SelectField, StringField, TextAreaField, ValidationError

from wordle_web.classroom import SchoolClass
from wordle_web.classroom.classes import MOST_PUPILS
from wordle_web.classroom.roster import RosterTooLongError, read_roster
from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.names import LONGEST_NAME, name_key, tidy
from wordle_web.store import Absence, DeletedTopicError
from wordle_web.web.errors import why_absent
from wordle_web.web.names import length_fault, short_enough
from wordle_web.web.player import player
from wordle_web.web.rates import count_upload
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.forms import TeacherForm


class RosterForm(TeacherForm):
    class_name = StringField(filters=[tidy], validators=[short_enough])
    roster = TextAreaField()

    #: The names in the roster, once it has been validated.
    pupils: Sequence[str] = ()

    @property
    def needs_pupils(self) -> bool:
        return True

    def validate_roster(self, roster: Field) -> None:
        too_many = _("A class can have up to {most} pupils.", most=MOST_PUPILS)
        if roster.data:
            count_upload()
        try:
            self.pupils = read_roster(roster.data or "")
        except RosterTooLongError:
            raise ValidationError(too_many) from None
        if self.needs_pupils and not self.pupils:
            raise ValidationError(_("Paste the pupils’ names, one on each line."))
        if len(self.pupils) > MOST_PUPILS:
            raise ValidationError(too_many)
        seen = set()
        for name in self.pupils:
            if fault := length_fault(name):
                raise ValidationError(f"{name[:LONGEST_NAME]}… {fault}")
            if name_key(name) in seen:
                message = _("Two pupils are called {name}. Add an initial to one.", name=name)
                raise ValidationError(message)
            seen.add(name_key(name))

    def add_class(self) -> str:
        """Store the class that was pasted, and give its id."""
        id_ = digest(self.page.data, self.class_name.data, self.pupils)[:20]
        name = self.class_name.data or _("Class {number}", number=len(bookmarks.classes()) + 1)
        try:
            player.classroom.add_class(id_, SchoolClass(name, self.pupils))
        except DeletedTopicError:
            self.renew_page()
            raise
        return id_


class ClassChoiceForm(RosterForm):
    """One of this browser's classes, or none, or a new one that is pasted."""

    school_class = SelectField(default="", validate_choice=False)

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
        if self.pupils or not choice.data:
            return
        # An id is in the address of the form, so it must not be enough by itself.
        if choice.data not in bookmarks.classes():
            raise ValidationError(_("Not a valid choice."))
        school_class = player.classroom.read_class(choice.data)
        if school_class is Absence.DELETED:
            bookmarks.forget(choice.data)
            raise ValidationError(_("That class has been deleted."))
        if not school_class:
            raise ValidationError(why_absent(school_class))

    def class_id(self) -> str:
        """Give the id of the class that was chosen, or store the one that was pasted."""
        return self.add_class() if self.pupils else self.school_class.data or ""
