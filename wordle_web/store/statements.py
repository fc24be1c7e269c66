"""The store's tables, and every statement that is run on them."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import sqlalchemy as sql

from wordle_web.store.days import DayOfUse
from wordle_web.store.limits import ROW_OVERHEAD

METADATA = sql.MetaData()
#: MariaDB would otherwise take "a" and "A" for one name.
_NAME = sql.String(64).with_variant(sql.VARCHAR(64, collation="ascii_bin"), "mysql", "mariadb")
RECORDS = sql.Table(
    "wordle_store",
    METADATA,
    sql.Column("topic", _NAME, primary_key=True),
    sql.Column("author", _NAME, primary_key=True),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("size", sql.Integer, nullable=False),
    # When the row was first written, in nanoseconds since 1970.
    sql.Column("written", sql.BigInteger, nullable=False),
    # The store's age at the row's last use. A topic is as fresh as its freshest row.
    sql.Column("used", sql.Integer, nullable=False),
    sql.Index("wordle_store_by_use", "used", "size"),
)
DAYS = sql.Table(
    "wordle_days",
    METADATA,
    sql.Column("date", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("age", sql.Integer, nullable=False),
)
#: A topic with no records has no row to lock, so each topic is locked through one of these.
LOCKS = sql.Table(
    "wordle_locks", METADATA, sql.Column("id", sql.Integer, primary_key=True, autoincrement=False)
)
LOCK_COUNT = 256

# Built once, since building a statement costs more than running it.
_IN_TOPIC = RECORDS.c.topic == sql.bindparam("digest")
_IN_TOPICS = RECORDS.c.topic.in_(sql.bindparam("digests", expanding=True))
_IS_ROW = _IN_TOPIC & (RECORDS.c.author == sql.bindparam("name"))
_SELECT_TOPICS = RECORDS.select().where(_IN_TOPICS)
_SELECT_ROWS = _SELECT_TOPICS.where(RECORDS.c.author.in_(sql.bindparam("names", expanding=True)))
_COUNT = sql.select(sql.func.count()).select_from(RECORDS).where(_IN_TOPIC)
_INSERT, _UPDATE = RECORDS.insert(), RECORDS.update().where(_IS_ROW)
_LOCK = (
    LOCKS.select()
    .where(LOCKS.c.id.in_(sql.bindparam("ids", expanding=True)))
    # Taken in one order, locks cannot deadlock.
    .order_by(LOCKS.c.id)
    .with_for_update()
)


class StoredRow(NamedTuple):
    topic: str
    author: str
    record: str
    size: int
    written: int
    used: int

    @property
    def made(self) -> datetime:
        return datetime.fromtimestamp(self.written / 1e9, UTC)


class Statements:
    """The statements, on one connection. Topics are given by their digests."""

    def __init__(self, connection: sql.Connection) -> None:
        self._connection = connection

    def create(self) -> None:
        """Make whatever is missing. Each statement stands by itself."""
        METADATA.create_all(self._connection)
        missing = set(range(LOCK_COUNT)) - set(self._connection.scalars(LOCKS.select()))
        if missing:
            self._run(LOCKS.insert().values([{"id": id_} for id_ in sorted(missing)]))
        # Fail now, and not at the first write, if the host's user may only read.
        self.delete_topics([""])

    def lock(self, topics: Iterable[str]) -> None:
        self._run(_LOCK, ids=[int(topic[:8], 16) % LOCK_COUNT for topic in topics])

    def rows(
        self, topics: Collection[str], authors: Collection[str] | None = None
    ) -> list[StoredRow]:
        """The rows of some topics, oldest first: all of them, or those of some authors."""
        if authors is None:
            found = self._run(_SELECT_TOPICS, digests=list(topics))
        else:
            found = self._run(_SELECT_ROWS, digests=list(topics), names=list(authors))
        return sorted(map(StoredRow._make, found.all()), key=lambda row: row.written)

    def count(self, topic: str) -> int:
        return int(self._run(_COUNT, digest=topic).scalar_one())

    def insert(self, topic: str, author: str, record: str, age: int) -> None:
        row = StoredRow(topic, author, record, len(record) + ROW_OVERHEAD, time.time_ns(), age)
        self._run(_INSERT, **row._asdict())

    def update(self, topic: str, author: str, record: str, age: int) -> None:
        size = len(record) + ROW_OVERHEAD
        self._run(_UPDATE, digest=topic, name=author, record=record, size=size, used=age)

    def delete(self, topic: str, authors: Collection[str]) -> None:
        self._run(RECORDS.delete().where(_IN_TOPIC, RECORDS.c.author.in_(authors)), digest=topic)

    def delete_topics(self, topics: Collection[str]) -> None:
        self._run(RECORDS.delete().where(_IN_TOPICS), digests=list(topics))

    def mark_used(self, topics: Collection[str], age: int) -> None:
        self._run(RECORDS.update().where(_IN_TOPICS), digests=list(topics), used=age)

    def topics_with_rows_unused_since(self, age: int, most: int) -> set[str]:
        query = sql.select(RECORDS.c.topic).where(RECORDS.c.used < age).distinct().limit(most)
        return set(self._connection.scalars(query))

    def last_uses(self, topics: Collection[str]) -> Mapping[str, int]:
        query = sql.select(RECORDS.c.topic, sql.func.max(RECORDS.c.used)).where(_IN_TOPICS)
        rows: Sequence[Any] = self._run(query.group_by("topic"), digests=list(topics)).all()
        return dict(rows)

    def last_use(self) -> int | None:
        age: int | None = self._connection.scalar(sql.select(sql.func.max(RECORDS.c.used)))
        return age

    def size(self) -> int:
        return int(self._connection.scalar(sql.select(sql.func.sum(RECORDS.c.size))) or 0)

    def days(self) -> list[DayOfUse]:
        return list(map(DayOfUse._make, self._run(DAYS.select().order_by(DAYS.c.age))))

    def add_day(self, day: DayOfUse) -> None:
        self._run(DAYS.insert(), **day._asdict())

    def sample(self, most: int) -> list[StoredRow]:
        """Some rows, which are as good as random since they are in the order of their digests."""
        return list(map(StoredRow._make, self._run(RECORDS.select().order_by("topic").limit(most))))

    def every_row(self) -> Iterator[StoredRow]:
        """All the rows as they were at one moment, without holding them all in memory."""
        return map(StoredRow._make, self._run(RECORDS.select().execution_options(yield_per=500)))

    def add_rows(self, rows: Iterable[StoredRow]) -> None:
        self._connection.execute(_INSERT, [row._asdict() for row in rows])

    def _run(self, statement: sql.Executable, **values: Any) -> sql.CursorResult[Any]:
        return self._connection.execute(statement, values)
