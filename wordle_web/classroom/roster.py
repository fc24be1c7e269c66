"""Reading the pupils' names out of a class's register, as a teacher pastes it."""

import re

from wordle_web.names import name_key, tidy
from wordle_web.wordlists.cells import without_bullet

#: A cell heads a column of names if it has one of the first words, or is one of the second.
NAME_WORDS = frozenset(
    name_key(
        "name names surname forename vorname nachname nombre nombres apellido apellidos nom prénom "
        "nome sobrenome ім’я прізвище піб"
    ).split()
)
PUPIL_WORDS = name_key(
    "first last pupil pupils student students schüler alumno alumnos élève élèves aluno alunos "
    "учень учні"
).split()
#: Any other line above the names.
TITLE_WORDS = frozenset(name_key("class register roster klasse clase classe turma клас").split())
#: These make it the name of someone else, or of the class.
OTHER_WORDS = TITLE_WORDS | frozenset(
    name_key(
        "parent guardian mother father teacher tutor school user eltern lehrer padre madre "
        "profesor enseignant responsable professor responsável батьків вчителя"
    ).split()
)
_ADDRESS = re.compile(r"<[^<>]*>|[^\s,;]{1,64}@[^\s,;]+")
#: Above any list of as many pupils as a class may have, with its headings.
MOST_CHARACTERS, MOST_LINES = 200_000, 1000


class RosterTooLongError(Exception):
    pass


def read_roster(text: str) -> list[str]:
    r"""Read the names in a list, or raise `RosterTooLongError`.

    It has one pupil a line, or all on one. A table gives its columns of names.

    >>> read_roster("Class 7A\nNo\tSurname\tFirst name\tSex\n1\tLi\tWei\tF\n")
    ['Li Wei']
    >>> read_roster("1. Smith, Ana ana@example.org\n102,Ben Li"), read_roster("Ana, Cy 2")
    (['Smith, Ana', 'Ben Li'], ['Ana', 'Cy 2'])
    """
    if len(text) > MOST_CHARACTERS:
        raise RosterTooLongError
    lines = [_ADDRESS.sub("", line) for line in text.splitlines() if tidy(line)]
    if len(lines) == 1:
        lines = re.split("[;\t]" if re.search("[;\t]", lines[0]) else ",", lines[0])
    if len(lines) > MOST_LINES:
        raise RosterTooLongError
    rows = [list(map(tidy, re.split(r"[\t;]|,(?! )", line))) for line in lines]
    columns: list[int] = []
    while rows and (any(map(_heads_names, rows[0])) or _is_title(rows[0])):
        columns = [column for column, cell in enumerate(rows.pop(0)) if _heads_names(cell)]
    return list(filter(None, (_name_in(row, columns) for row in rows)))


def _heads_names(cell: str) -> bool:
    key = name_key(cell)
    is_other = re.search(r"\d", key) or not OTHER_WORDS.isdisjoint(key.split())
    return key in PUPIL_WORDS or not (NAME_WORDS.isdisjoint(key.split()) or is_other)


def _is_title(row: list[str]) -> bool:
    return len(row) == 1 and not TITLE_WORDS.isdisjoint(name_key(row[0]).split())


def _name_in(row: list[str], columns: list[int]) -> str:
    """With no heading to go by, a cell with a digit is a number or a class."""
    cells = [without_bullet(cell).strip('"') for cell in row]
    named = [cells[column] for column in columns if column < len(cells)]
    words = [cell for cell in cells if not re.search(r"\d|^[-*•]$", cell)]
    return tidy(" ".join(named or words or cells))
