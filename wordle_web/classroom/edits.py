"""Changes to the records of a set, its results and its class, made while those are locked."""

from collections.abc import Collection

from wordle_web.classroom.classes import MOST_PUPILS, MOST_SETS, SchoolClass
from wordle_web.classroom.errors import ClassFullError
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import MOST_RESULTS, Corrections, Result
from wordle_web.classroom.sets import StoredSet
from wordle_web.classroom.topics import CLASS_AUTHOR, CORRECTIONS_AUTHOR, SET_AUTHOR, SetRecord
from wordle_web.store import Absence, Records, present

REMOVED_IDS_KEPT = MOST_RESULTS + MOST_PUPILS

SetRecords = Records[SetRecord]
ClassRecords = Records[SchoolClass]
ResultRecords = Records[Result]


def set_in(records: SetRecords) -> StoredSet | Absence:
    stored, corrections = records.get(SET_AUTHOR), records.get(CORRECTIONS_AUTHOR)
    if not isinstance(stored, StoredSet):
        return records.absence
    if isinstance(corrections, Corrections):
        stored = stored._replace(corrections=corrections)
    return stored._replace(made=records.made)


def class_in(records: ClassRecords) -> SchoolClass | Absence:
    return records.get(CLASS_AUTHOR) or records.absence


def put_set(records: SetRecords, stored: StoredSet) -> None:
    records[SET_AUTHOR] = stored._replace(corrections=Corrections(), made=None)


def list_set(records: ClassRecords, stored: StoredSet) -> None:
    """See that a class's list has a set, as open or closed as it is."""
    school_class = present(class_in(records))
    records[CLASS_AUTHOR] = school_class.with_set(stored.code, is_closed=stored.is_closed)


def list_new_set(records: ClassRecords, stored: StoredSet) -> None:
    """Add a set to a class's list, or raise `ClassFullError`."""
    if len(present(class_in(records)).sets) >= MOST_SETS:
        raise ClassFullError
    list_set(records, stored)


def move_results(
    records: SetRecords, results: ResultRecords, ids: Collection[str], pupil: Pupil
) -> None:
    """Give a pupil those of these results that are still there."""
    corrections = present(set_in(records)).corrections
    moved = {id_: Pupil(pupil.id, pupil.name) for id_ in ids if id_ in results}
    if moved:
        records[CORRECTIONS_AUTHOR] = corrections._replace(owners={**corrections.owners, **moved})


def clear_results(
    records: SetRecords, results: ResultRecords, unsent: Collection[str] = ()
) -> None:
    """Delete these results. Keep them from being sent again, and those with `unsent` ids too."""
    owners, removed = present(set_in(records)).corrections
    if gone := dict.fromkeys([*results, *unsent]):
        left = {id_: owner for id_, owner in owners.items() if id_ not in gone}
        ids = list(dict.fromkeys([*removed, *gone]))
        records[CORRECTIONS_AUTHOR] = Corrections(left, ids[-REMOVED_IDS_KEPT:])
        results.clear()
