"""Turning rows into records, and edited records back into rows."""

from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.store import envelope
from wordle_web.store.envelope import DELETED, DELETED_AUTHOR
from wordle_web.store.errors import DeletedTopicError
from wordle_web.store.limits import ROW_OVERHEAD
from wordle_web.store.topics import Records, Topic

if TYPE_CHECKING:
    from wordle_web.store.statements import Statements, StoredRow

T = TypeVar("T")


def open_rows(sealer: Sealer, topic: Topic[T], rows: "list[StoredRow]") -> Records[T]:
    """Decrypt a topic's rows. Those of another site's key, or of another topic, are left out."""
    records, is_deleted = {}, False
    for row in rows:
        with suppress(UnreadableError):
            if row.author == DELETED_AUTHOR:
                envelope.unseal(sealer, Topic(DELETED, topic.digest), row.author, row.record)
                is_deleted = True
            else:
                records[row.author] = envelope.unseal(sealer, topic, row.author, row.record)
    return Records(records, is_deleted=is_deleted, made=rows[0].made if rows else None)


class Edit(Generic[T]):
    """One topic in a transaction: its `records`, to be changed, and how to write the difference."""

    def __init__(self, sql: "Statements", sealer: Sealer, topic: Topic[T]) -> None:
        self._sql, self._sealer, self._topic = sql, sealer, topic
        rows = sql.rows([topic.digest], topic.authors)
        self.records = open_rows(sealer, topic, rows)
        if topic.authors is not None:
            self.records.total = sql.count(topic.digest)
        self._records_before = dict(self.records)
        self._texts_before = {row.author: row.record for row in rows}

    def changes(self) -> dict[str, str | None]:
        """The new text of each row that has changed, or None for one to delete."""
        if self.records and self.records.is_deleted:
            raise DeletedTopicError
        texts: dict[str, str | None] = dict.fromkeys(self._records_before.keys() - self.records)
        for author, record in self.records.items():
            if author not in self._records_before or record != self._records_before[author]:
                texts[author] = envelope.seal(self._sealer, self._topic, author, record)
        if self.records.is_deleted and self._records_before:
            mark = Topic(DELETED, self._topic.digest)
            texts[DELETED_AUTHOR] = envelope.seal(self._sealer, mark, DELETED_AUTHOR, "")
        return {name: text for name, text in texts.items() if text != self._texts_before.get(name)}

    def growth(self, changes: dict[str, str | None]) -> int:
        """How many bytes these changes add to the store."""
        return sum(_size(new) - _size(self._texts_before.get(a)) for a, new in changes.items())

    def write(self, changes: dict[str, str | None], age: int) -> None:
        sql, digest = self._sql, self._topic.digest
        if gone := [author for author, text in changes.items() if text is None]:
            sql.delete(digest, gone)
        for author, text in changes.items():
            if text:
                write = sql.update if author in self._texts_before else sql.insert
                write(digest, author, text, age)


def _size(text: str | None) -> int:
    return len(text) + ROW_OVERHEAD if text else 0
