"""The question at the door of a class or a set: who is there?"""

from functools import cached_property
from typing import Any

from wtforms import Field, HiddenField, StringField, ValidationError

from wordle_web.classroom import Pupil, SchoolClass
from wordle_web.classroom.pupils import short_names
from wordle_web.messages.i18n import _
from wordle_web.web.forms import PageForm
from wordle_web.web.names import name_field


class WhoForm(PageForm):
    """Settles which pupil a name is. No message says anything of another's name."""

    typed = name_field()
    #: The button for someone who is not on the list.
    newcomer = StringField()
    #: The ids of the work that the page said would be erased.
    erases = HiddenField()

    #: Who it is, once the form has been validated.
    pupil: Pupil
    is_unknown = False

    def __init__(self, school_class: SchoolClass, **options: Any) -> None:
        super().__init__(**options)
        self.school_class = school_class

    @cached_property
    def names_to_tap(self) -> dict[str, Pupil]:
        return short_names(self.school_class.pupils) if self.school_class.taps_names else {}

    def validate_typed(self, typed: Field) -> None:
        if typed.errors:
            return
        tapped = self.names_to_tap.get(typed.data)
        fitting = [tapped] if tapped else self.school_class.pupils_called(typed.data)
        if fitting[1:]:
            raise ValidationError(
                _("More than one pupil has that name. Type more of it, such as your surname.")
            )
        if not fitting and self.school_class.pupils and not self.newcomer.data:
            self.is_unknown = True
            raise ValidationError(
                _("That name is not on the class’s list. Check it, or try just your first name.")
            )
        self.pupil = fitting[0] if fitting else Pupil.newcomer(typed.data)
