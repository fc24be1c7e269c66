"""The store's one table, in SQLite, PostgreSQL or MariaDB. Each statement stands by itself."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import mysql, postgresql, sqlite

from wordle_web.connections import UnreachableError
from wordle_web.connections.databases import explaining, make_engine

#: MariaDB would otherwise take "a" and "A" for one name.
_NAME = sql.String(64).with_variant(mysql.VARCHAR(64, collation="ascii_bin"), "mysql", "mariadb")
ROWS = sql.Table(
    "wordle_store",
    sql.MetaData(),
    sql.Column("topic", _NAME, primary_key=True),
    sql.Column("author", _NAME, primary_key=True),
    sql.Column("record", sql.Text, nullable=False),
    sql.Column("size", sql.Integer, nullable=False),
    # In nanoseconds since 1970.
    sql.Column("written", sql.BigInteger, nullable=False),
    # The day of the topic's last use, since 1970. It is the same in all of a topic's rows.
    sql.Column("used", sql.Integer, nullable=False),
    sql.Index("wordle_store_by_use", "used", "size"),
)
#: So that a call that was given up on does not keep its thread for as long as a server hangs.
_TIME_OUTS = {
    "psycopg": {"connect_timeout": "20"},
    "psycopg2": {"connect_timeout": "20"},
    "pymysql": {"read_timeout": "20", "write_timeout": "20"},
}
_IN_TOPIC = ROWS.c.topic == sql.bindparam("name")


class Table:
    """Any method may raise `UnreachableError`."""

    def __init__(self, url: sql.URL) -> None:
        self._url = url
        with explaining(url):
            self._put = _upsert(url.get_backend_name())
            url = url.set(query={**_TIME_OUTS.get(url.get_driver_name(), {}), **url.query})
            self._engine = make_engine(url, isolation_level="AUTOCOMMIT", pool_pre_ping=True)

    def create(self) -> None:
        """Make the table if need be, and leave no connection for forked workers to share."""
        try:
            self._create()
        except UnreachableError:
            # Another server may have been making it too.
            time.sleep(0.2)
            self._create()
        self._engine.dispose()

    def read(self, topic: str, today: int) -> list[tuple[str, str]]:
        rows = self._use(topic, today, ROWS.c.record, ROWS.c.written)
        return [(row.author, row.record) for row in sorted(rows, key=lambda row: row.written)]

    def authors(self, topic: str, today: int) -> list[str]:
        return [row.author for row in self._use(topic, today)]

    def put(self, topic: str, author: str, record: str, size: int, today: int) -> None:
        row = (topic, author, record, size, time.time_ns(), today)
        with self._connect() as connection:
            connection.execute(self._put, dict(zip(ROWS.c.keys(), row, strict=True)))

    def delete(self, topic: str, author: str | None) -> None:
        by_author = sql.true() if author is None else ROWS.c.author == author
        with self._connect() as connection:
            connection.execute(ROWS.delete().where(_IN_TOPIC, by_author), {"name": topic})

    def delete_unused(self, before: int) -> None:
        with self._connect() as connection:
            connection.execute(ROWS.delete().where(ROWS.c.used < before))

    def size(self) -> int:
        with self._connect() as connection:
            return int(connection.scalar(sql.select(sql.func.sum(ROWS.c.size))) or 0)

    def abandon_connections(self) -> None:
        """Start a new pool. Connections that hang would fill the old one, and closing one waits."""
        self._engine.dispose(close=False)

    def _use(self, topic: str, today: int, *columns: sql.Column[Any]) -> Sequence[Any]:
        query = sql.select(ROWS.c.author, ROWS.c.used, *columns).where(_IN_TOPIC)
        with self._connect() as connection:
            rows = connection.execute(query, {"name": topic}).all()
            if any(row.used < today for row in rows):
                update = ROWS.update().where(_IN_TOPIC, ROWS.c.used < today).values(used=today)
                connection.execute(update, {"name": topic})
            return rows

    def _create(self) -> None:
        with self._connect() as connection:
            if self._engine.name == "sqlite":
                # So that readers and a writer do not wait for each other.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            ROWS.create(connection, checkfirst=True)
            # Fail now, and not at the first write, if the host's user may only read.
            connection.execute(ROWS.delete().where(_IN_TOPIC), {"name": ""})

    @contextmanager
    def _connect(self) -> Iterator[sql.Connection]:
        with explaining(self._url), self._engine.connect() as connection:
            yield connection


def _upsert(backend: str) -> sql.Insert:
    changing = [column.name for column in ROWS.c if not column.primary_key]
    if backend in {"mysql", "mariadb"}:
        theirs = mysql.insert(ROWS)
        return theirs.on_duplicate_key_update({name: theirs.inserted[name] for name in changing})
    if backend not in {"sqlite", "postgresql"}:
        raise UnreachableError("use SQLite, PostgreSQL or MariaDB")
    insert = sqlite.insert(ROWS) if backend == "sqlite" else postgresql.insert(ROWS)
    changes = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=ROWS.primary_key, set_=changes)
