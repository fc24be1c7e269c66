"""Pupils' results in the store. Those under one code are one topic, with a record for each."""

from collections.abc import Collection, Sequence
from functools import partial

from wordle_web.classroom import edits
from wordle_web.classroom.classes import NO_CLASS, SchoolClass
from wordle_web.classroom.edits import ResultRecords, SetRecords
from wordle_web.classroom.errors import SetFullError
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.report import Report
from wordle_web.classroom.results import MOST_RESULTS, Result
from wordle_web.classroom.sets import LoadedSet, StoredSet
from wordle_web.classroom.topics import CLASS, RESULTS, SET
from wordle_web.store import AllowanceSpentError, Priority, Store, StoreFullError, Topic, present


class ResultRepository:
    """Reads and changes results. A set is given by its code, and a result by its id."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, sets: Sequence[LoadedSet], school_class: SchoolClass = NO_CLASS) -> list[Report]:
        """Read the report on each of some stored sets, against one class's list."""
        topics = self._store.read_many([RESULTS.topic(each.code) for each in sets])
        return [
            Report(loaded, loaded.corrections.applied_to(results), school_class)
            for loaded, results in zip(sets, topics, strict=True)
        ]

    def of_pupil(self, sets: Sequence[StoredSet], pupil: Pupil) -> list[dict[str, Result]]:
        """Read one pupil's results in each of some sets, by id and oldest first."""
        topics = self._store.read_many([_narrowed_to(pupil, each) for each in sets])
        found = (s.corrections.applied_to(each) for s, each in zip(sets, topics, strict=True))
        return [{id_: r for id_, r in each.items() if r.pupil_id in pupil.ids} for each in found]

    def save(self, code: str, id_: str, result: Result) -> Result | None:
        """Add to a result, and give all that it then has. Give None if its teacher has cleared it.

        When room is short, the pupils on the class's list have some that nobody else can take.
        """
        try:
            return self._save(code, id_, result, is_listed=False)
        except (SetFullError, StoreFullError, AllowanceSpentError):
            stored = present(edits.set_in(self._store.read(SET.topic(code))))
            school_class = edits.class_in(self._store.read(CLASS.topic(stored.class_id)))
            if not (school_class and result.pupil_id in school_class.by_id):
                raise
            return self._save(code, id_, result, is_listed=True)

    def move(self, code: str, ids: Collection[str], pupil: Pupil) -> None:
        """Make some results another pupil's."""
        topics = SET.topic(code), RESULTS.topic(code).only(*ids)
        self._store.change_many(topics, partial(edits.move_results, ids=ids, pupil=pupil))

    def clear(self, code: str, ids: Collection[str] | None = None) -> None:
        """Delete the results with these ids, or all of a set's."""
        results = RESULTS.topic(code)
        topics = SET.topic(code), results if ids is None else results.only(*ids)
        self._store.change_many(
            topics, partial(edits.clear_results, unsent=ids or ()), Priority.ALWAYS
        )

    def _save(self, code: str, id_: str, result: Result, *, is_listed: bool) -> Result | None:
        def add(records: SetRecords, results: ResultRecords) -> Result | None:
            if id_ in present(edits.set_in(records)).corrections.removed:
                return None
            if id_ not in results and results.total >= MOST_RESULTS and not is_listed:
                raise SetFullError
            results[id_] = results.get(id_, result).followed_by(result)
            return results[id_]

        topics = SET.topic(code), RESULTS.topic(code).only(id_)
        priority = Priority.ESSENTIAL if is_listed else Priority.USUAL
        return self._store.change_many(topics, add, priority)


def _narrowed_to(pupil: Pupil, stored: StoredSet) -> Topic[Result]:
    topic = RESULTS.topic(stored.code)
    return topic if stored.has_old_results else topic.only(*stored.result_ids_of(pupil))
