"""The fields for a name or a title."""

from wtforms import Field, StringField, ValidationError
from wtforms.validators import DataRequired, Length

from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.names import LONGEST_NAME, LONGEST_TITLE, tidy


def length_fault(name: str) -> str | None:
    if len(name) <= LONGEST_NAME:
        return None
    return _("A name must be {most} characters or fewer.", most=LONGEST_NAME)


def short_enough(_form: object, name: Field) -> None:
    if fault := length_fault(name.data):
        raise ValidationError(fault)


def name_field() -> StringField:
    checks = [DataRequired(lazy_gettext("Type a name.")), short_enough]
    return StringField(name="name", filters=[tidy], validators=checks)


def title_field(*, is_required: bool = False) -> StringField:
    too_long = lazy_gettext("The title must be {most} characters or fewer.", most=LONGEST_TITLE)
    required = [DataRequired(lazy_gettext("Type a title."))] if is_required else []
    return StringField(filters=[tidy], validators=[*required, Length(-1, LONGEST_TITLE, too_long)])
