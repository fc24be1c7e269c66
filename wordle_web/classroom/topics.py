"""How sets, their results and classes are kept in the store."""

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.formats import WORD_SET
from wordle_web.classroom.hand_in import from_bytes, to_bytes
from wordle_web.classroom.progress import HandIn
from wordle_web.classroom.sets import Corrections, StoredSet
from wordle_web.state.codec import Codec, Fields, one_of
from wordle_web.store import Kind

SetRecord = StoredSet | Corrections
#: The authors of a set's two records, and of a class's one.
SET_AUTHOR, CORRECTIONS_AUTHOR, CLASS_AUTHOR = "set", "corrections", "teacher"


def _stored_set_fields(stored: StoredSet) -> Fields:
    """Leave out the corrections, which have a record of their own."""
    return [WORD_SET.pack(stored.word_set), stored.class_id, stored.origin]


def _stored_set(fields: Fields) -> StoredSet:
    word_set, *rest = fields
    return StoredSet(WORD_SET.unpack(word_set), *rest)


SET: Kind[SetRecord] = Kind(
    "set",
    one_of(
        set=(StoredSet, Codec(_stored_set_fields, _stored_set)),
        corrections=(Corrections, Codec(list, Corrections._make)),
        compress_above=0,
    ),
)
#: A set's results are apart from it, so that a pupil's page reads none. Each has a code's bytes.
RESULTS: Kind[HandIn] = Kind(
    "results",
    Codec(lambda each: [to_bytes(each).hex()], lambda fields: from_bytes(bytes.fromhex(*fields))),
)
CLASS: Kind[SchoolClass] = Kind("class", Codec(list, SchoolClass._make, compress_above=0))
