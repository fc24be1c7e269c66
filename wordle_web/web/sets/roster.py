"""A class's name and pupils, as a teacher pastes them."""

import re
from typing import Any

from wtforms import Field, SelectChoice, SelectField, StringField, TextAreaField, ValidationError

from wordle_web.messages.i18n import _
from wordle_web.state import SchoolClass
from wordle_web.web.names import LONGEST_NAME, name_key, tidy
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.wordlists.cells import without_bullet

MOST_PUPILS, MOST_SETS = 500, 200
#: A first line with nothing but these words is a heading.
HEADINGS = frozenset(
    name_key(
        "name names first last full given family surname forename pupil pupils student students "
        "class id no email vorname nachname schüler klasse nombre nombres apellido apellidos "
        "alumno alumnos nom prénom élève élèves classe nome sobrenome aluno alunos turma "
        "ім’я прізвище учень учні піб клас"
    ).split()
)


def read_roster(text: str) -> list[str]:
    r"""One pupil a line, or all on one. Cells with a digit or an @ are numbers and addresses.

    >>> read_roster("No\tSurname\tFirst name\n1\tLi\tWei\tli@example.org\n2. Smith, Ana\n\n")
    ['Li Wei', 'Smith, Ana']
    >>> read_roster("Ana, Ben; Cy 2")
    ['Ana', 'Ben', 'Cy 2']
    """
    lines = [line for line in text.splitlines() if tidy(line)]
    if len(lines) == 1:
        lines = re.split("[,;\t]", lines[0])
    names = list(filter(None, map(_name_in, lines)))
    return names[1:] if names and set(name_key(names[0]).split()) <= HEADINGS else names


def _name_in(line: str) -> str:
    cells = [tidy(cell).strip('"') for cell in re.split(r"[\t;<]|,(?! )", without_bullet(line))]
    return tidy(" ".join([cell for cell in cells if not re.search(r"[\d@]", cell)] or cells))


class RosterForm(TeacherForm):
    class_name = StringField(filters=[tidy])
    roster = TextAreaField()

    @property
    def pupils(self) -> list[str]:
        return read_roster(self.roster.data or "")

    @property
    def needs_pupils(self) -> bool:
        return True

    def validate_class_name(self, name: Field) -> None:
        if len(name.data) > LONGEST_NAME:
            message = _("A name must be {most} characters or fewer.", most=LONGEST_NAME)
            raise ValidationError(message)

    def validate_roster(self, _roster: Field) -> None:
        pupils, seen = self.pupils, set()
        if self.needs_pupils and not pupils:
            raise ValidationError(_("Paste the pupils’ names, one on each line."))
        if len(pupils) > MOST_PUPILS:
            raise ValidationError(_("A class can have up to {most} pupils.", most=MOST_PUPILS))
        for name in pupils:
            if len(name) > LONGEST_NAME:
                too_long = _("A name must be {most} characters or fewer.", most=LONGEST_NAME)
                raise ValidationError(f"{name[:LONGEST_NAME]}… {too_long}")
            if name_key(name) in seen:
                message = _("Two pupils are called {name}. Add an initial to one.", name=name)
                raise ValidationError(message)
            seen.add(name_key(name))

    def add_class(self) -> str:
        """Store the class that was pasted, and give its id."""
        id_ = stored.digest(self.page.data, self.class_name.data, self.pupils)[:20]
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
