"""How sets, their results, classes and their addresses are kept in the store."""

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.formats import WORD_SET
from wordle_web.classroom.hand_in import from_bytes
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import Corrections, Result
from wordle_web.classroom.sets import StoredSet
from wordle_web.classroom.tries import FirstTries
from wordle_web.state.codec import Codec, Fields, adding, one_of, one_text
from wordle_web.store import Kind

SetRecord = StoredSet | Corrections
#: The authors of a set's two records, and of the one that a class or an address has.
SET_AUTHOR, CORRECTIONS_AUTHOR, CLASS_AUTHOR = "set", "corrections", "teacher"


def _pupil(fields: Fields) -> Pupil:
    id_, name, spellings, other_ids = fields
    return Pupil(id_, name, tuple(spellings), tuple(map(tuple, other_ids)))


def _stored_set_fields(stored: StoredSet) -> Fields:
    word_set, *rest, _corrections, _made = stored
    return [WORD_SET.pack(word_set), *rest]


def _stored_set(fields: Fields) -> StoredSet:
    word_set, class_id, origin, other_codes, *flags = fields
    return StoredSet(WORD_SET.unpack(word_set), class_id, origin, tuple(other_codes), *flags)


def _corrections(fields: Fields) -> Corrections:
    owners, removed = fields
    return Corrections({id_: _pupil(each) for id_, each in owners.items()}, removed)


def _corrections_with_pupils(fields: Fields) -> Fields:
    names, removed = fields
    return [{id_: Pupil.named(name) for id_, name in names.items()}, removed]


def _result_fields(result: Result) -> Fields:
    return [result.pupil_id, result.name, result.tries.hex(), result.began]


def _result(fields: Fields) -> Result:
    pupil_id, name, tries, began = fields
    return Result(pupil_id, name, FirstTries.fromhex(tries), began)


def _result_with_pupil(fields: Fields) -> Fields:
    """Version 1 had the bytes of a hand-in code."""
    return _result_fields(from_bytes(bytes.fromhex(*fields)).result)


def _class_fields(each: SchoolClass) -> Fields:
    return [each.name, each.pupils, each.sets, each.closed, each.code, each.taps_names]


def _class(fields: Fields) -> SchoolClass:
    name, pupils, sets, closed, *rest = fields
    return SchoolClass(name, tuple(map(_pupil, pupils)), tuple(sets), tuple(closed), *rest)


def _class_with_pupils(fields: Fields) -> Fields:
    name, names, sets = fields
    return [name, list(map(Pupil.named, names)), sets, [], "", False]


SET: Kind[SetRecord] = Kind(
    "set",
    one_of(
        set=(StoredSet, Codec(_stored_set_fields, _stored_set, (adding([], False, True),))),
        corrections=(Corrections, Codec(list, _corrections, (_corrections_with_pupils,))),
        compress_above=0,
    ),
)
#: A set's results are apart from it, so that a pupil's page reads none. Their ids are the authors.
RESULTS: Kind[Result] = Kind("results", Codec(_result_fields, _result, (_result_with_pupil,)))
CLASS: Kind[SchoolClass] = Kind(
    "class", Codec(_class_fields, _class, (_class_with_pupils,), compress_above=0)
)
#: From the code that pupils type to their class's id. No code is both this and a set's.
ADDRESS: Kind[str] = Kind("address", one_text())
