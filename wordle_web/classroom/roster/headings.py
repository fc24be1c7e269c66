"""What a register calls its columns and its headings, in several languages."""

import re
from enum import Enum, auto

from wordle_web.wordlists.names import key


class Part(Enum):
    """The part of a pupil's name that a column holds. They are in the order of a whole name."""

    FIRST = auto()
    #: A plain "Name": all of it, or whichever part has no column of its own.
    NAME = auto()
    LAST = auto()


def _words(*lines: str) -> frozenset[str]:
    return frozenset(key(word) for line in lines for word in line.split())


_FIRST = _words(
    "first firstname forename forenames givenname vorname vornamen rufname prénom prénoms",
    "voornaam imię імя",
)
_LAST = _words(
    "last lastname surname surnames familyname nachname familienname zuname apellido apellidos",
    "sobrenome sobrenomes apelido cognome achternaam nazwisko прізвище",
)
_NAME = _words("name names fullname nombre nombres nom noms nome nomes naam піб")
#: Only beside "name" are these the first or the last. By themselves, some are people's names.
_MAKES_FIRST = _words("given fore christian primeiro próprio")
_MAKES_LAST = _words("family long famille último")
_PUPIL = _words(
    "pupil pupils student students child children learner learners schüler schülerin alumno alumna",
    "alumnos alumnado estudiante élève élèves aluno aluna alunos estudante учень учні учня",
)
_PREFERRED = _words("preferred chosen known nickname rufname usage usuel preferido")
#: With any other word, a heading is another thing's: "Parent name" or "Student ID".
_HARMLESS = _words(
    "legal full official display sortable as of s and und in innen des der kindes de del d l y et",
    "e do da a o completo complet primer segundo та",
)
#: A line with one of these is a heading, a teacher or a sum, unless nearly every line has one.
_TITLES = _words(
    "class register roster list year grade form group term total boys girls teacher mr mrs ms miss",
    "dr klasse jungen mädchen frau herr gesamt clase curso grupo niños niñas sr sra classe groupe",
    "table printed points average",
    "garçons filles mme turma meninos meninas клас хлопці дівчата всього",
)
#: With no number, Page is a surname.
_PAGE_NUMBER = re.compile(r"page \d", re.IGNORECASE)


def part_headed(heading: str) -> Part | None:
    """Say which part of a pupil's own name a heading stands for, if any.

    >>> headings = "foreName", "Nom de famille", "Apellidos y nombre", "Student", "Parent name"
    >>> [part and part.name for part in map(part_headed, headings)]
    ['FIRST', 'LAST', 'NAME', 'NAME', None]
    """
    words = _words_in(heading)
    first, last = words & _FIRST, words & _LAST
    if words & _NAME:
        first, last = first | (words & _MAKES_FIRST), last | (words & _MAKES_LAST)
    if words - first - last - _NAME - _PUPIL - _PREFERRED - _HARMLESS:
        return None
    # In "First name" the two words are one part, and in "Nom Prénom" they are two.
    is_second_part = words & _NAME and (first | last) - _MAKES_FIRST - _MAKES_LAST - {
        "first",
        "last",
    }
    if (first and last) or is_second_part:
        return Part.NAME
    if last or first or words & _PREFERRED:
        return Part.LAST if last else Part.FIRST
    return Part.NAME if words & _NAME or (words and words <= _PUPIL | {"in", "innen"}) else None


def is_preferred(heading: str) -> bool:
    return not _PREFERRED.isdisjoint(_words_in(heading))


def is_second_surname(heading: str) -> bool:
    return "segundo" in _words_in(heading) or heading.endswith("2")


def has_title(text: str) -> bool:
    return bool(_TITLES & _words_in(text) or _PAGE_NUMBER.match(text))


def _words_in(text: str) -> set[str]:
    # Ukrainian's "ім’я" is one word, and French's "l’élève" is two.
    return set(key(re.sub(r"(?i)\[.*|(?<=м)['’\u02bc]", "", text[:100])).split())
