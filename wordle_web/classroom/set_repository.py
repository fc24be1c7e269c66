"""Sets in the store. Each class that has a set has its own topic for it, under its own code."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from wordle_web.classroom import edits
from wordle_web.classroom.edits import ClassRecords, ResultRecords, SetRecords, class_in, set_in
from wordle_web.classroom.errors import ChangedElsewhereError
from wordle_web.classroom.sets import StoredSet, WordSet, code_from
from wordle_web.classroom.topics import ADDRESS, CLASS, CLASS_AUTHOR, RESULTS, SET
from wordle_web.digests import digest
from wordle_web.store import Absence, Priority, Records, Store, StoreError, Topic, present


class _OutdatedError(Exception):
    """What a change was to lock is no longer all that it needs, so it is tried again."""


class SetRepository:
    """A set with no class has an empty `class_id`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, code: str) -> StoredSet | Absence:
        return set_in(self._store.read(SET.topic(code)))

    def of_class(self, class_id: str, codes: Iterable[str]) -> list[StoredSet]:
        """Read those of some sets that are a class's own: not deleted, or given to another."""
        return [each for each in self._read_many(codes) if each.class_id == class_id]

    def in_every_class(self, stored: StoredSet) -> list[StoredSet]:
        """Give a set as each of its classes has it, this one first."""
        return [stored, *self._read_many(stored.other_codes)]

    def add(self, word_set: WordSet, class_id: str, origin: str) -> StoredSet:
        """Store a new set under a free code, unless one of the same origin is there already."""
        return self._add(StoredSet(word_set.as_new(""), class_id, origin))

    def add_unless_duplicate(self, word_set: WordSet, class_id: str, origin: str) -> StoredSet:
        """Add a set as `add` does, unless the class has the same words and options already."""
        if not (school_class := class_in(self._store.read(CLASS.topic(class_id)))):
            return self.add(word_set, "", origin)
        for stored in self.of_class(class_id, school_class.sets):
            if stored.word_set.as_new("") == word_set.as_new(""):
                return stored
        with suppress(_OutdatedError):
            return self._add(StoredSet(word_set.as_new(""), class_id, origin), school_class.sets)
        return self.add_unless_duplicate(word_set, class_id, origin)

    def give(self, code: str, class_id: str) -> StoredSet:
        """Give a set to one more class, unless that has it already. Give that class's."""
        known = self.in_every_class(present(self.read(code)))
        if given := next((each for each in known if each.class_id == class_id), None):
            return given
        new = StoredSet(known[0].word_set, class_id, digest(known[0].origin, class_id))
        with suppress(_OutdatedError):
            return self._add(new, others=known)
        return self.give(code, class_id)

    def put_in_class(self, stored: StoredSet, class_id: str) -> StoredSet:
        """Put a set that has no class in one, with its code and its results. Give the set."""

        def put(records: SetRecords, of_class: ClassRecords) -> StoredSet:
            latest = present(set_in(records))
            if latest.class_id == stored.class_id:
                latest = latest._replace(class_id=class_id)
                edits.list_new_set(of_class, latest)
                edits.put_set(records, latest)
            return latest

        return self._store.change_many([SET.topic(stored.code), CLASS.topic(class_id)], put)

    def update(self, before: StoredSet, word_set: WordSet) -> StoredSet:
        """Change a set in all of its classes, or raise `ChangedElsewhereError` if another did."""

        def update(*everywhere: SetRecords) -> StoredSet:
            latest = present(set_in(everywhere[0]))
            if latest.word_set not in (before.word_set, word_set):
                raise ChangedElsewhereError
            if latest.other_codes != before.other_codes:
                raise _OutdatedError
            for records in everywhere:
                if each := set_in(records):
                    edits.put_set(records, each._replace(word_set=word_set._replace(id=each.code)))
            return latest._replace(word_set=word_set)

        topics = [SET.topic(code) for code in (before.code, *before.other_codes)]
        with suppress(_OutdatedError):
            return self._store.change_many(topics, update)
        other_codes = present(self.read(before.code)).other_codes
        return self.update(before._replace(other_codes=other_codes), word_set)

    def set_closed(self, stored: StoredSet, *, is_closed: bool) -> None:
        """Close a set for one class, or open it again."""

        def change(records: SetRecords, of_class: ClassRecords) -> None:
            latest = present(set_in(records))._replace(is_closed=is_closed)
            edits.put_set(records, latest)
            if latest.class_id == stored.class_id and class_in(of_class):
                edits.list_set(of_class, latest)

        topics = SET.topic(stored.code), CLASS.topic(stored.class_id)
        self._store.change_many(topics, change, Priority.ALWAYS)

    def delete(self, stored: StoredSet) -> None:
        """Delete a set with its results, in all of its classes."""
        # This one goes last, so that a deletion that is cut short can be done again.
        for each in reversed(self.in_every_class(stored)):
            self.withdraw(each)

    def withdraw(self, stored: StoredSet) -> None:
        """Delete one class's code for a set, with that class's results."""

        def delete(records: SetRecords, results: ResultRecords, of_class: ClassRecords) -> None:
            records.delete_topic()
            results.clear()
            if school_class := class_in(of_class):
                of_class[CLASS_AUTHOR] = school_class.without_set(stored.code)

        topics = SET.topic(stored.code), RESULTS.topic(stored.code), CLASS.topic(stored.class_id)
        self._store.change_many(topics, delete, Priority.ALWAYS)

    def take_out_of_class(self, stored: StoredSet) -> StoredSet:
        """Delete a set's results, and leave it with no class. Give it as it then is."""

        def take_out(records: SetRecords, results: ResultRecords) -> StoredSet:
            latest = set_in(records)
            if latest and latest.class_id == stored.class_id:
                edits.clear_results(records, results)
                edits.put_set(records, latest._replace(class_id=""))
            return set_in(records) or stored

        topics = SET.topic(stored.code), RESULTS.topic(stored.code)
        return self._store.change_many(topics, take_out, Priority.ALWAYS)

    def mend(self, stored: StoredSet) -> StoredSet:
        """Put a set back in its class's list, or finish that class's deletion. Give the set.

        Release 1.3 could leave a set out of the list. If the store fails, a later visit does this.
        """

        def relist(records: SetRecords, of_class: ClassRecords) -> None:
            if (latest := present(set_in(records))).class_id == stored.class_id:
                edits.list_set(of_class, latest)

        if not (stored.has_old_results and stored.class_id):
            return stored
        with suppress(StoreError):
            school_class = class_in(self._store.read(CLASS.topic(stored.class_id)))
            if school_class is Absence.DELETED:
                return self.take_out_of_class(stored)
            if school_class and stored.code not in school_class.sets:
                topics = SET.topic(stored.code), CLASS.topic(stored.class_id)
                self._store.change_many(topics, relist, Priority.ESSENTIAL)
        return stored

    def _read_many(self, codes: Iterable[str]) -> list[StoredSet]:
        found = map(set_in, self._store.read_many([SET.topic(code) for code in codes]))
        return [each for each in found if each]

    def _add(
        self,
        new: StoredSet,
        class_sets: Sequence[str] | None = None,
        others: Sequence[StoredSet] = (),
    ) -> StoredSet:
        """Store a set under the first free code, and tell the same set in `others` of it.

        It raises `_OutdatedError` if those have changed, or the class has not just `class_sets`.
        """

        def add(
            stored: StoredSet,
            records: SetRecords,
            address: Records[str],
            of_class: ClassRecords,
            *of_others: SetRecords,
        ) -> StoredSet | None:
            if records or records.is_deleted or address:
                taken = set_in(records)
                return taken if taken and taken.origin == new.origin else None
            if new.class_id:
                if class_sets not in (None, present(class_in(of_class)).sets):
                    raise _OutdatedError
                edits.list_new_set(of_class, stored)
            codes = {stored.code, *stored.other_codes}
            for other, each in zip(others, of_others, strict=True):
                if set_in(each) != other:
                    raise _OutdatedError
                edits.put_set(each, other._replace(other_codes=tuple(sorted(codes - {other.code}))))
            edits.put_set(records, stored)
            return stored

        def try_code(attempt: int) -> StoredSet | None:
            code, other_codes = code_from(digest(new.origin, attempt)), [e.code for e in others]
            word_set = new.word_set._replace(id=code)
            stored = new._replace(word_set=word_set, other_codes=tuple(other_codes))
            topics: list[Topic[Any]] = [SET.topic(code), ADDRESS.topic(code)]
            topics += [CLASS.topic(new.class_id), *map(SET.topic, other_codes)]
            return self._store.change_many(topics, partial(add, stored), Priority.NEW)

        return next(filter(None, map(try_code, count())))
