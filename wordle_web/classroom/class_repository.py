"""Classes in the store, each with the address that leads its pupils to it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.edits import ClassRecords, SetRecords, class_in
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.result_repository import ResultRepository
from wordle_web.classroom.set_repository import SetRepository
from wordle_web.classroom.sets import code_from
from wordle_web.classroom.term import terms
from wordle_web.classroom.topics import ADDRESS, CLASS, CLASS_AUTHOR, SET
from wordle_web.digests import digest
from wordle_web.store import Absence, Priority, Records, Store, StoreError, present


class ClassRepository:
    """Reads and changes classes, by their ids. Deleting needs their sets and results too."""

    def __init__(self, store: Store, sets: SetRepository, results: ResultRepository) -> None:
        self._store, self._sets, self._results = store, sets, results

    def read(self, id_: str) -> SchoolClass | Absence:
        return class_in(self._store.read(CLASS.topic(id_))) if id_ else Absence.MISSING

    def read_many(self, ids: Sequence[str]) -> dict[str, SchoolClass]:
        """Read those of some classes that are there, by id."""
        found = map(class_in, self._store.read_many([CLASS.topic(id_) for id_ in ids]))
        return {id_: each for id_, each in zip(ids, found, strict=True) if each}

    def id_at(self, code: str) -> str | Absence:
        """Give the id of the class whose address has this code."""
        records = self._store.read(ADDRESS.topic(code))
        return records.get(CLASS_AUTHOR) or records.absence

    def add(self, id_: str, school_class: SchoolClass) -> None:
        """Store a new class, unless one has its id already."""
        self._put_with_address(id_, school_class, Priority.NEW)

    def with_address(self, id_: str, school_class: SchoolClass) -> SchoolClass:
        """See that a class has its address, and give the class. A later visit tries again."""
        with suppress(StoreError):
            if not (school_class.code and self.id_at(school_class.code)):
                return self._put_with_address(id_, school_class, Priority.ESSENTIAL)
        return school_class

    def change(
        self,
        id_: str,
        edit: Callable[[SchoolClass], SchoolClass],
        priority: Priority = Priority.USUAL,
    ) -> SchoolClass:
        """Lock a class, store what `edit` makes of it, and give that."""

        def change(records: ClassRecords) -> SchoolClass:
            records[CLASS_AUTHOR] = edit(present(class_in(records)))
            return records[CLASS_AUTHOR]

        return self._store.change(CLASS.topic(id_), change, priority)

    def remove_pupil(self, id_: str, pupil: Pupil) -> None:
        """Delete a pupil's results, and last her name, so that this can be done again."""
        school_class = present(self.read(id_))
        # In these she may be at her first word, with no result yet.
        current = terms(school_class.open_sets)[0]
        for codes in terms(school_class.sets):
            sets = self._sets.of_class(id_, codes)
            for stored, results in zip(sets, self._results.of_pupil(sets, pupil), strict=True):
                if results or stored.code in current:
                    self._results.clear(stored.code, [*results, *stored.result_ids_of(pupil)])
        self.change(id_, lambda each: each.without_pupils({pupil.id}), Priority.ALWAYS)

    def delete(self, id_: str, other_sets: Iterable[str] = ()) -> None:
        """Delete a class with its results. Its sets are kept, with no class.

        `other_sets` are codes that its list may lack. The class goes last, so a deletion that is
        cut short can be done again.
        """
        emptied: set[str] = set()

        def delete_if_emptied(records: ClassRecords, address: Records[str]) -> set[str]:
            school_class = class_in(records)
            left = set(school_class.sets if school_class else ()) - emptied
            if not left:
                records.delete_topic()
                address.delete_topic()
            return left

        found, codes = self.read(id_), set(other_sets)
        topics = CLASS.topic(id_), ADDRESS.topic(found.code if found else "")
        while True:
            for stored in self._sets.of_class(id_, codes):
                self._sets.take_out_of_class(stored)
            emptied |= codes
            codes = self._store.change_many(topics, delete_if_emptied, Priority.ALWAYS)
            if not codes:
                return

    def _put_with_address(self, id_: str, new: SchoolClass, priority: Priority) -> SchoolClass:
        """Give a class the first free code that follows from its id. If absent, it is `new`."""

        def put(
            code: str, records: ClassRecords, address: Records[str], of_set: SetRecords
        ) -> SchoolClass | None:
            if of_set or of_set.is_deleted or address.setdefault(CLASS_AUTHOR, id_) != id_:
                return None
            records[CLASS_AUTHOR] = replace(class_in(records) or new, code=code)
            return records[CLASS_AUTHOR]

        def try_code(attempt: int) -> SchoolClass | None:
            code = code_from(digest("address", id_, attempt))
            topics = CLASS.topic(id_), ADDRESS.topic(code), SET.topic(code)
            return self._store.change_many(topics, partial(put, code), priority)

        return next(filter(None, map(try_code, count())))
