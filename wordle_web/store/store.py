"""The store's operations."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any, Self, TypeVar

from wordle_web.state.sealing import Sealer
from wordle_web.store.days import past_date
from wordle_web.store.edits import Edit, open_rows
from wordle_web.store.errors import RecordTooLargeError, StoreDownError
from wordle_web.store.limits import LARGEST_RECORD, Allowance, Priority
from wordle_web.store.topics import Records, Topic
from wordle_web.store.upkeep import Upkeep

if TYPE_CHECKING:
    from wordle_web.store.database import Database
    from wordle_web.store.statements import Statements, StoredRow

T = TypeVar("T")
Outcome = TypeVar("Outcome")


class Store:
    """Reads and changes topics. Any method that does either may raise `StoreError`."""

    def __init__(self, database: "Database", sealer: Sealer) -> None:
        self.database, self.sealer = database, sealer
        self._upkeep = Upkeep(database)
        self._allowance: Allowance | None = None

    def charged_to(self, allowance: Allowance) -> Self:
        """Give the same store, with whatever its writes add counted against an allowance."""
        store = copy(self)
        store._allowance = allowance
        return store

    def read(self, topic: Topic[T]) -> Records[T]:
        return self.read_many([topic])[0]

    def read_many(self, topics: Sequence[Topic[T]]) -> list[Records[T]]:
        """Read several topics: the whole ones in one query, and the narrowed ones in another."""
        if not topics:
            return []
        self._upkeep.run_if_due()
        by_topic: dict[str, list[StoredRow]] = defaultdict(list)
        for row in self.database.read(lambda sql: _rows_of(sql, topics)):
            by_topic[row.topic].append(row)
        self._mark_used(by_topic)
        return [open_rows(self.sealer, topic, by_topic[topic.digest]) for topic in topics]

    def change(
        self,
        topic: Topic[T],
        edit: Callable[[Records[T]], Outcome],
        priority: Priority = Priority.USUAL,
    ) -> Outcome:
        """Lock a topic, let `edit` change its records, write the difference, and give its outcome.

        Nothing is written if `edit` raises. It may run in another thread, and must not call the
        store. A call that timed out may still land and then be made again, so `edit` must be safe
        to repeat. Records are values: replace one, and never change it in place.
        """
        return self.change_many([topic], edit, priority)

    def change_many(
        self,
        topics: Sequence[Topic[Any]],
        edit: Callable[..., Outcome],
        priority: Priority = Priority.USUAL,
    ) -> Outcome:
        """Change several topics in one transaction. `edit` gets the records of each."""

        def transact(sql: "Statements") -> Outcome:
            edits = [Edit(sql, self.sealer, topic) for topic in topics]
            outcome = edit(*(each.records for each in edits))
            changes = {each: each.changes() for each in edits}
            self._admit(changes, priority)
            for each in edits:
                each.write(changes[each], self._upkeep.age)
            return outcome

        self._upkeep.run_if_due()
        return self.database.write([topic.digest for topic in topics], transact)

    def is_up(self) -> bool:
        """Whether the database can be read just now."""
        with suppress(StoreDownError):
            self.database.read(lambda sql: sql.count(""))
            return True
        return False

    def note_today(self) -> None:
        """Count today as a day of use, as any read or change does."""
        self._upkeep.run_if_due()

    def past_date(self) -> date:
        """Give a date that is certainly past, even if the clock has been wrong for up to a week.

        It is about a week ago. Whatever is deleted for being old should be old by this date.
        """
        return date(1970, 1, 1) + timedelta(days=past_date(self._upkeep.days))

    def _admit(self, changes: dict[Edit[Any], dict[str, str | None]], priority: Priority) -> None:
        """Check a transaction's changes against every limit, or raise `StoreError`."""
        texts = (text or "" for each in changes.values() for text in each.values())
        if priority is not Priority.ALWAYS and max(map(len, texts), default=0) > LARGEST_RECORD:
            raise RecordTooLargeError
        growth = sum(edit.growth(each) for edit, each in changes.items())
        if self._allowance and growth > 0:
            self._allowance(growth, priority)
        self._upkeep.reserve_space(growth, priority)

    def _mark_used(self, by_topic: "dict[str, list[StoredRow]]") -> None:
        """Keep topics from growing old. If that fails, as on a full disk, the read still stands."""
        age = self._upkeep.age
        if stale := [t for t, rows in by_topic.items() if all(row.used < age for row in rows)]:
            with suppress(StoreDownError):
                self.database.write(stale, lambda sql: sql.mark_used(stale, age))


def _rows_of(sql: "Statements", topics: Sequence[Topic[T]]) -> "list[StoredRow]":
    whole = {topic.digest for topic in topics if topic.authors is None}
    narrowed = {topic.digest: topic.authors for topic in topics if topic.authors}
    rows = sql.rows(whole) if whole else []
    if narrowed:
        found = sql.rows(narrowed, set().union(*narrowed.values()))
        rows += (row for row in found if row.author in narrowed[row.topic])
    return rows
