"""Pupils' results in the store. Those of one set are one topic, with a record for each."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from wordle_web.classroom import edits
from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.errors import SetFullError
from wordle_web.classroom.progress import HandIn
from wordle_web.classroom.results import Results
from wordle_web.classroom.sets import LoadedSet
from wordle_web.classroom.topics import CLASS, RESULTS, SET, SetRecord
from wordle_web.store import AllowanceSpentError, Priority, Records, Store, StoreFullError, present


class ResultRepository:
    """Any method may raise `StoreError`. Sets are given by their codes."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, sets: Sequence[LoadedSet], pupils: Sequence[str] = ()) -> list[Results]:
        """Read the report on each of some stored sets, against one list of pupils."""
        reports = []
        topics = self._store.read_many([RESULTS.topic(each.code) for each in sets])
        for loaded, results in zip(sets, topics, strict=True):
            # A store from release 1.3 may have a result that landed just after its removal.
            removed = set(loaded.corrections.removed)
            kept = (hand_in for id_, hand_in in results.items() if id_ not in removed)
            reports.append(Results.of(loaded, kept, pupils))
        return reports

    def save(self, code: str, hand_in: HandIn) -> bool:
        """Store a pupil's result, and say whether it is wanted: her teacher may have removed it.

        When room is short, the pupils on the class's list have some that nobody else can take.
        """
        try:
            return self._save(code, hand_in, listed_in=None)
        except (SetFullError, StoreFullError, AllowanceSpentError):
            stored = present(edits.set_in(self._store.read(SET.topic(code))))
            school_class = edits.class_in(self._store.read(CLASS.topic(stored.class_id)))
            if not (school_class and school_class.pupils_named([hand_in.pupil])[hand_in.pupil]):
                raise
            return self._save(code, hand_in, listed_in=school_class)

    def rename(self, code: str, names: Mapping[str, str]) -> None:
        """Give names to results, by their ids."""
        topics = SET.topic(code), RESULTS.topic(code)
        self._store.change_many(topics, partial(edits.rename_results, names=names))

    def remove(self, code: str, ids: Collection[str] | None = None) -> None:
        """Delete the results with these ids, or all of a set's."""
        topics = SET.topic(code), RESULTS.topic(code)
        self._store.change_many(topics, partial(edits.remove_results, ids=ids), Priority.ALWAYS)

    def _save(self, code: str, hand_in: HandIn, listed_in: SchoolClass | None) -> bool:
        def add(records: Records[SetRecord], results: Records[HandIn]) -> bool:
            if hand_in.id in present(edits.set_in(records)).corrections.removed:
                return False
            if listed_in:
                edits.add_listed_result(results, hand_in, listed_in)
            else:
                edits.add_result(results, hand_in)
            return True

        results = RESULTS.topic(code)
        if listed_in:
            return self._store.change_many([SET.topic(code), results], add, Priority.ESSENTIAL)
        return self._store.change_many([SET.topic(code), results.only(hand_in.id)], add)
