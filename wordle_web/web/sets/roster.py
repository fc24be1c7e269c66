"""A class's name and pupils, as a teacher pastes them."""

import re
from functools import cached_property
from typing import Any

from wtforms import Field, SelectChoice, SelectField, StringField, TextAreaField, ValidationError

from wordle_web.messages.i18n import _
from wordle_web.state import SchoolClass
from wordle_web.web.names import LONGEST_NAME, name_key, tidy
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.wordlists.cells import without_bullet

MOST_PUPILS, MOST_SETS = 500, 200
#: In characters.
LONGEST_ROSTER = 200_000
#: A cell heads a column of names if it has one of the first words, or is one of the second.
NAME_WORDS = frozenset(
    name_key(
        "name names surname forename vorname nachname nombre nombres apellido apellidos nom prénom "
        "nome sobrenome ім’я прізвище піб"
    ).split()
)
PUPIL_WORDS = name_key(
    "pupil pupils student students schüler alumno alumnos élève élèves aluno alunos учень учні"
).split()
#: Any other line above the names.
TITLE_WORDS = frozenset(name_key("class register roster klasse clase classe turma клас").split())
_ADDRESS = re.compile(r"<[^<>]*>|[^\s,;]{1,64}@[^\s,;]+")


def read_roster(text: str) -> list[str]:
    r"""One pupil a line, or all on one. A table gives its columns of names.

    >>> read_roster("Class 7A\nNo\tSurname\tFirst name\tSex\n1\tLi\tWei\tF\n")
    ['Li Wei']
    >>> read_roster("1. Smith, Ana ana@example.org\n102,Ben Li"), read_roster("Ana, Cy 2")
    (['Smith, Ana', 'Ben Li'], ['Ana', 'Cy 2'])
    """
    lines = [_ADDRESS.sub("", line) for line in text.splitlines() if tidy(line)]
    if len(lines) == 1:
        lines = re.split("[;\t]" if re.search("[;\t]", lines[0]) else ",", lines[0])
    rows = [list(map(tidy, re.split(r"[\t;]|,(?! )", line))) for line in lines]
    columns: list[int] = []
    while rows and (any(map(_heads_names, rows[0])) or _is_title(rows[0])):
        columns = [column for column, cell in enumerate(rows.pop(0)) if _heads_names(cell)]
    return list(filter(None, (_name_in(row, columns) for row in rows)))


def _heads_names(cell: str) -> bool:
    key = name_key(cell)
    return key in PUPIL_WORDS or not (NAME_WORDS.isdisjoint(key.split()) or re.search(r"\d", key))


def _is_title(row: list[str]) -> bool:
    return len(row) == 1 and not TITLE_WORDS.isdisjoint(name_key(row[0]).split())


def _name_in(row: list[str], columns: list[int]) -> str:
    """With no heading to go by, a cell with a digit is a number or a class."""
    cells = [without_bullet(cell).strip('"') for cell in row]
    named = [cells[column] for column in columns if column < len(cells)]
    words = [cell for cell in cells if not re.search(r"\d|^[-*•]$", cell)]
    return tidy(" ".join(named or words or cells))


class RosterForm(TeacherForm):
    class_name = StringField(filters=[tidy])
    roster = TextAreaField()

    @cached_property
    def pupils(self) -> list[str]:
        return read_roster((self.roster.data or "")[:LONGEST_ROSTER])

    @property
    def needs_pupils(self) -> bool:
        return True

    def validate_class_name(self, name: Field) -> None:
        if len(name.data) > LONGEST_NAME:
            message = _("A name must be {most} characters or fewer.", most=LONGEST_NAME)
            raise ValidationError(message)

    def validate_roster(self, roster: Field) -> None:
        pupils, seen = self.pupils, set()
        if self.needs_pupils and not pupils:
            raise ValidationError(_("Paste the pupils’ names, one on each line."))
        if len(pupils) > MOST_PUPILS or len(roster.data or "") > LONGEST_ROSTER:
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
