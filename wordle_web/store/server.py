"""The store in PostgreSQL or MariaDB.

Calls run in other threads, so that a deadline holds whatever the driver or the network does.
"""

import os
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar, cast

import sqlalchemy as sql

from wordle_web.connections import in_time
from wordle_web.connections.databases import explaining
from wordle_web.store.database import Database
from wordle_web.store.statements import Statements

T = TypeVar("T")

#: Gateways drop idle connections without a word, most of them after four minutes or more.
RECYCLE_SECONDS = 120
#: The share of the deadline in which a connection from the pool must prove to be alive.
SHARE_FOR_A_PING = 0.25
#: So that a call that was given up on does not keep its thread for as long as a server hangs.
_TIME_OUTS = {
    "psycopg": {"connect_timeout": "20"},
    "psycopg2": {"connect_timeout": "20"},
    "pymysql": {"read_timeout": "20", "write_timeout": "20"},
}
# Each statement must see what the lock's last holder wrote, and a client that vanishes in the
# middle of a transaction must not keep its lock. PgBouncer would mix up a session's settings.
_POSTGRES_BEGIN = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '5s'; "
    "SET LOCAL idle_in_transaction_session_timeout = '5s'"
)
_MARIADB_SESSION = (
    "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
    "SET SESSION innodb_lock_wait_timeout = 5 /*M! , idle_transaction_timeout = 5 */",
)


class ServerDatabase(Database):
    def __init__(self, url: sql.URL) -> None:
        self._is_postgres = url.get_backend_name() == "postgresql"
        #: By process. A child leaves its parent's alone, since even closing would disturb them.
        self._engines: dict[int, sql.Engine] = {}
        with explaining(url):
            time_outs = _TIME_OUTS.get(url.get_driver_name(), {})
        super().__init__(url.set(query={**time_outs, **url.query}))

    def close(self) -> None:
        if engine := self._engines.pop(os.getpid(), None):
            engine.dispose()

    def _run(self, work: Callable[[sql.Connection], T], seconds: float) -> T:
        deadline = time.monotonic() + seconds

        def work_and_release(connection: sql.Connection) -> T:
            with connection:
                return work(connection)

        connection = self._connect(seconds)
        return self._in_time(lambda: work_and_release(connection), deadline - time.monotonic())

    def _begin(self, connection: sql.Connection, topics: Collection[str]) -> None:
        connection.exec_driver_sql(_POSTGRES_BEGIN if self._is_postgres else "BEGIN")
        Statements(connection).lock(topics)

    def _connect(self, seconds: float) -> sql.Connection:
        """Take a connection from the pool or, if that has gone silent, make a new one."""
        if cast(sql.QueuePool, self._engine().pool).checkedin():
            with suppress(TimeoutError):
                return self._in_time(self._checked_connection, seconds * SHARE_FOR_A_PING)
            seconds *= 1 - SHARE_FOR_A_PING
        return self._in_time(self._checked_connection, seconds)

    def _checked_connection(self) -> sql.Connection:
        with explaining(self._url):
            return self._engine().connect()

    def _in_time(self, work: Callable[[], T], seconds: float) -> T:
        engine = self._engine()
        try:
            return in_time(work, seconds)
        except TimeoutError:
            # Connections that hang would fill the pool, and closing one would wait.
            engine.dispose(close=False)
            raise

    def _engine(self) -> sql.Engine:
        if engine := self._engines.get(os.getpid()):
            return engine
        engine = self._make_engine(
            isolation_level="AUTOCOMMIT", pool_pre_ping=True, pool_recycle=RECYCLE_SECONDS
        )
        if not self._is_postgres:
            sql.event.listen(engine, "connect", _set_up_mariadb_session)
        return self._engines.setdefault(os.getpid(), engine)


def _set_up_mariadb_session(connection: Any, _record: object) -> None:
    with connection.cursor() as cursor:
        for statement in _MARIADB_SESSION:
            cursor.execute(statement)
