"""Changes to the records of a set, its results and its class, made while those are locked."""

from collections.abc import Collection, Mapping

from wordle_web.classroom.classes import MOST_PUPILS, SchoolClass
from wordle_web.classroom.errors import SetFullError
from wordle_web.classroom.progress import HandIn
from wordle_web.classroom.results import MOST_RESULTS
from wordle_web.classroom.sets import Corrections, StoredSet
from wordle_web.classroom.topics import CLASS_AUTHOR, CORRECTIONS_AUTHOR, SET_AUTHOR, SetRecord
from wordle_web.store import Absence, Records, present

#: How many results a full set still keeps for each pupil on its class's list.
RESERVED_FOR_A_PUPIL = 3
REMOVED_IDS_KEPT = MOST_RESULTS + RESERVED_FOR_A_PUPIL * MOST_PUPILS


def set_in(records: Records[SetRecord]) -> StoredSet | Absence:
    stored, corrections = records.get(SET_AUTHOR), records.get(CORRECTIONS_AUTHOR)
    if not isinstance(stored, StoredSet):
        return records.absence
    if isinstance(corrections, Corrections):
        return stored._replace(corrections=corrections)
    return stored


def class_in(records: Records[SchoolClass]) -> SchoolClass | Absence:
    return records.get(CLASS_AUTHOR) or records.absence


def put_set(records: Records[SetRecord], stored: StoredSet) -> None:
    records[SET_AUTHOR] = stored._replace(corrections=Corrections())


def list_set(records: Records[SchoolClass], code: str) -> None:
    """Put a set last in a class's list, unless it is there."""
    school_class = present(class_in(records))
    if code not in school_class.sets:
        records[CLASS_AUTHOR] = school_class._replace(sets=[*school_class.sets, code])


def unlist_set(records: Records[SchoolClass], code: str) -> None:
    """Take a set out of a class's list, if there is such a class."""
    if school_class := class_in(records):
        others = [each for each in school_class.sets if each != code]
        records[CLASS_AUTHOR] = school_class._replace(sets=others)


def add_result(results: Records[HandIn], hand_in: HandIn) -> None:
    """Add a result or bring it up to date, or raise `SetFullError`."""
    if hand_in.id not in results and results.total >= MOST_RESULTS:
        raise SetFullError
    results[hand_in.id] = results.get(hand_in.id, hand_in).followed_by(hand_in)


def add_listed_result(results: Records[HandIn], hand_in: HandIn, school_class: SchoolClass) -> None:
    """Add the result of a pupil on the class's list, for which there is always room.

    In a full set she keeps a few. Of all but her first, the one with the fewest words makes way.
    """
    if hand_in.id not in results and results.total >= MOST_RESULTS:
        names = {each.pupil for each in (*results.values(), hand_in)}
        pupils = school_class.pupils_named(names)
        hers = [id_ for id_, each in results.items() if pupils[each.pupil] == pupils[hand_in.pupil]]
        if len(hers) >= RESERVED_FOR_A_PUPIL:
            del results[min(hers[1:], key=lambda id_: results[id_].played)]
    results[hand_in.id] = results.get(hand_in.id, hand_in).followed_by(hand_in)


def rename_results(
    records: Records[SetRecord], results: Records[HandIn], names: Mapping[str, str]
) -> None:
    """Give names to those of these results that are still there."""
    corrections = present(set_in(records)).corrections
    given = {id_: name for id_, name in {**corrections.names, **names}.items() if id_ in results}
    records[CORRECTIONS_AUTHOR] = corrections._replace(names=given)


def remove_results(
    records: Records[SetRecord], results: Records[HandIn], ids: Collection[str] | None = None
) -> None:
    """Delete some of a set's results or all of them, and keep them from being sent again."""
    corrections = present(set_in(records)).corrections
    gone = [id_ for id_ in results if ids is None or id_ in ids]
    for id_ in gone:
        del results[id_]
    if gone:
        names = {id_: name for id_, name in corrections.names.items() if id_ in results}
        removed = [*corrections.removed, *gone][-REMOVED_IDS_KEPT:]
        records[CORRECTIONS_AUTHOR] = Corrections(names, removed)
