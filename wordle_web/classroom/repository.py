"""Sets and classes in the store.

Each is a topic. A set names its class and the class lists its sets, so both change in one
transaction. Where they disagree the set is right, and the list is mended.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from wordle_web.classroom import edits
from wordle_web.classroom.classes import MOST_SETS, SchoolClass
from wordle_web.classroom.edits import class_in, set_in
from wordle_web.classroom.errors import ChangedElsewhereError, ClassFullError, SetHasResultsError
from wordle_web.classroom.progress import HandIn
from wordle_web.classroom.result_repository import ResultRepository
from wordle_web.classroom.sets import StoredSet, WordSet, code_from
from wordle_web.classroom.topics import CLASS, CLASS_AUTHOR, RESULTS, SET, SetRecord
from wordle_web.digests import digest
from wordle_web.store import Absence, Priority, Records, Store, StoreError, Topic, present

SetRecords = Records[SetRecord]
ClassRecords = Records[SchoolClass]


class ClassroomRepository:
    """Any method may raise `StoreError`. A set with no class has an empty `class_id`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.results = ResultRepository(store)

    def read_set(self, code: str) -> StoredSet | Absence:
        return set_in(self._store.read(SET.topic(code)))

    def read_class(self, id_: str) -> SchoolClass | Absence:
        return class_in(self._store.read(CLASS.topic(id_))) if id_ else Absence.MISSING

    def sets_of(self, class_id: str, codes: Iterable[str]) -> list[StoredSet]:
        """Read those of some sets that are a class's own: not deleted, or given to another."""
        found = map(set_in, self._store.read_many([SET.topic(code) for code in codes]))
        return [each for each in found if each and each.class_id == class_id]

    def add_set(self, word_set: WordSet, class_id: str, origin: str) -> StoredSet:
        """Store a new set under a free code, unless one of the same origin is there already."""
        return self._add_set(StoredSet(word_set, class_id, origin), class_sets=None)

    def add_set_unless_duplicate(self, word_set: WordSet, class_id: str, origin: str) -> StoredSet:
        """Add a set as `add_set` does, unless the class has the same words and options already."""
        if not (school_class := self.read_class(class_id)):
            return self.add_set(word_set, "", origin)
        for stored in self.sets_of(class_id, school_class.sets):
            if stored.word_set == word_set._replace(id=stored.code, slots=stored.word_set.slots):
                return stored
        with suppress(ChangedElsewhereError):
            return self._add_set(StoredSet(word_set, class_id, origin), school_class.sets)
        return self.add_set_unless_duplicate(word_set, class_id, origin)

    def update_set(self, before: StoredSet, word_set: WordSet, class_id: str) -> StoredSet:
        """Change a set's words or class, if it is still as it was `before`.

        It may raise `ChangedElsewhereError`, `ClassFullError` or `SetHasResultsError`.
        """
        after = before._replace(word_set=word_set, class_id=class_id)

        def update(records: SetRecords, *move_records: Records[Any]) -> None:
            latest = present(set_in(records))
            expected = ((each.word_set, each.class_id) for each in (before, after))
            if (latest.word_set, latest.class_id) not in expected:
                raise ChangedElsewhereError
            if latest.class_id != class_id:
                _move(before.code, *move_records, has_new_class=bool(class_id))
            edits.put_set(records, after)

        topics: list[Topic[Any]] = [SET.topic(before.code)]
        if class_id != before.class_id:
            topics += [RESULTS.topic(before.code), *map(CLASS.topic, (before.class_id, class_id))]
        self._store.change_many(topics, update)
        return after

    def delete_set(self, stored: StoredSet) -> None:
        """Delete a set with its results."""

        def delete(records: SetRecords, results: Records[HandIn], of_class: ClassRecords) -> None:
            records.delete_topic()
            results.clear()
            edits.unlist_set(of_class, stored.code)

        topics = SET.topic(stored.code), RESULTS.topic(stored.code), CLASS.topic(stored.class_id)
        self._store.change_many(topics, delete, Priority.ALWAYS)

    def mend(self, stored: StoredSet) -> StoredSet:
        """Put a set back in its class's list, or finish that class's deletion. Give the set.

        Release 1.3 could leave a set out of the list. If the store fails, a later visit does this.
        """

        def relist(records: SetRecords, of_class: ClassRecords) -> None:
            if present(set_in(records)).class_id == stored.class_id:
                edits.list_set(of_class, stored.code)

        with suppress(StoreError):
            school_class = self.read_class(stored.class_id)
            if school_class is Absence.DELETED:
                return self._take_out_of_class(stored)
            if school_class and stored.code not in school_class.sets:
                topics = SET.topic(stored.code), CLASS.topic(stored.class_id)
                self._store.change_many(topics, relist, Priority.ESSENTIAL)
        return stored

    def add_class(self, id_: str, school_class: SchoolClass) -> None:
        """Store a new class, unless one has its id already."""
        self._store.change(
            CLASS.topic(id_), lambda each: each.setdefault(CLASS_AUTHOR, school_class), Priority.NEW
        )

    def update_class(self, id_: str, before: SchoolClass, name: str, pupils: Sequence[str]) -> None:
        """Change a class's name and pupils, or raise `ChangedElsewhereError` if another did."""

        def update(records: ClassRecords) -> None:
            latest = present(class_in(records))
            if (latest.name, latest.pupils) not in ((before.name, before.pupils), (name, pupils)):
                raise ChangedElsewhereError
            records[CLASS_AUTHOR] = latest._replace(name=name, pupils=pupils)

        is_deletion = name == before.name and set(pupils) <= set(before.pupils)
        priority = Priority.ALWAYS if is_deletion else Priority.USUAL
        self._store.change(CLASS.topic(id_), update, priority)

    def delete_class(self, id_: str, other_sets: Iterable[str] = ()) -> None:
        """Delete a class with its results. Its sets are kept, with no class.

        `other_sets` are codes that its list may lack. The class goes last, so a deletion that is
        cut short can be done again.
        """
        emptied: set[str] = set()

        def delete_if_emptied(records: ClassRecords) -> set[str]:
            school_class = class_in(records)
            left = set(school_class.sets if school_class else ()) - emptied
            if not left:
                records.delete_topic()
            return left

        codes = set(other_sets)
        while True:
            for stored in self.sets_of(id_, codes):
                self._take_out_of_class(stored)
            emptied |= codes
            codes = self._store.change(CLASS.topic(id_), delete_if_emptied, Priority.ALWAYS)
            if not codes:
                return

    def _add_set(self, new: StoredSet, class_sets: Sequence[str] | None) -> StoredSet:
        """Add a set. If `class_sets` are given, its class must still have just those."""

        def add(
            code: str, records: SetRecords, of_class: ClassRecords | None = None
        ) -> StoredSet | None:
            if records or records.is_deleted:
                taken = set_in(records)
                return taken if taken and taken.origin == new.origin else None
            if of_class is not None:
                if class_sets not in (None, present(class_in(of_class)).sets):
                    raise ChangedElsewhereError
                _list_if_room(of_class, code)
            stored = new._replace(word_set=new.word_set.as_new(code))
            edits.put_set(records, stored)
            return stored

        def try_code(attempt: int) -> StoredSet | None:
            code = code_from(digest(new.origin, attempt))
            topics: list[Topic[Any]] = [SET.topic(code)]
            topics += [CLASS.topic(new.class_id)] if new.class_id else []
            return self._store.change_many(topics, partial(add, code), Priority.NEW)

        return next(filter(None, map(try_code, count())))

    def _take_out_of_class(self, stored: StoredSet) -> StoredSet:
        """Delete a set's results, and leave it with no class. Give it as it then is."""

        def take_out(records: SetRecords, results: Records[HandIn]) -> StoredSet:
            latest = set_in(records)
            if latest and latest.class_id == stored.class_id:
                edits.remove_results(records, results)
                edits.put_set(records, latest._replace(class_id=""))
            return set_in(records) or stored

        topics = SET.topic(stored.code), RESULTS.topic(stored.code)
        return self._store.change_many(topics, take_out, Priority.ALWAYS)


def _move(
    code: str,
    results: Records[HandIn],
    old: ClassRecords,
    new: ClassRecords,
    *,
    has_new_class: bool,
) -> None:
    """Move a set from one class's list to another's."""
    if results and class_in(old):
        raise SetHasResultsError
    edits.unlist_set(old, code)
    if has_new_class:
        _list_if_room(new, code)


def _list_if_room(records: ClassRecords, code: str) -> None:
    if len(present(class_in(records)).sets) >= MOST_SETS:
        raise ClassFullError
    edits.list_set(records, code)
