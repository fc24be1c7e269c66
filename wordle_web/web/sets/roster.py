"""The fields that add a class, or choose one."""

from functools import cached_property
from typing import Any

from wtforms import Field, SelectChoice, SelectField, StringField, TextAreaField, ValidationError

from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.names import LONGEST_NAME, name_key, tidy
from wordle_web.state import SchoolClass
from wordle_web.web.names import length_fault, short_enough
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.web.sets.registers import read_roster

MOST_PUPILS, MOST_SETS = 500, 200
#: In characters.
LONGEST_ROSTER = 200_000


class RosterForm(TeacherForm):
    class_name = StringField(filters=[tidy], validators=[short_enough])
    roster = TextAreaField()

    @cached_property
    def pupils(self) -> list[str]:
        return read_roster((self.roster.data or "")[:LONGEST_ROSTER])

    @property
    def needs_pupils(self) -> bool:
        return True

    def validate_roster(self, roster: Field) -> None:
        pupils, seen = self.pupils, set()
        if self.needs_pupils and not pupils:
            raise ValidationError(_("Paste the pupils’ names, one on each line."))
        if len(pupils) > MOST_PUPILS or len(roster.data or "") > LONGEST_ROSTER:
            raise ValidationError(_("A class can have up to {most} pupils.", most=MOST_PUPILS))
        for name in pupils:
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
        if not stored.read_class(id_):
            stored.write_class(id_, SchoolClass(name, self.pupils))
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
        school_class = stored.read_class(choice.data)
        if not school_class:
            bookmarks.forget(choice.data)
            raise ValidationError(_("That class has been deleted."))
        if len(school_class.sets) >= MOST_SETS:
            raise ValidationError(_("A class can have up to {most} sets.", most=MOST_SETS))

    def class_id(self) -> str:
        return self.add_class() if self.pupils else self.school_class.data or ""
