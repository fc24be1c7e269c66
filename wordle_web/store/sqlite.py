"""The store in an SQLite file. Each process has one connection, which its threads take in turn."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import TypeVar

import sqlalchemy as sql

from wordle_web.connections import UnreachableError
from wordle_web.connections.databases import explaining
from wordle_web.store.database import Database

T = TypeVar("T")


@dataclass
class _Process:
    """One process's connection, and the lock that its threads queue on."""

    lock: Lock = field(default_factory=Lock)
    connection: sql.Connection | None = None
    #: That of the write-ahead log, which SQLite keeps for as long as the connection is open.
    log_inode: int | None = None
    calls_done: int = 0


class SqliteDatabase(Database):
    def __init__(self, url: sql.URL) -> None:
        if url.database in {None, "", ":memory:"}:
            raise UnreachableError("name a file, as in sqlite:///store.sqlite")
        self.path = Path(url.database or "").resolve()
        self._log = Path(f"{self.path}-wal")
        self._inode = _inode(self.path)
        self._by_process: dict[int, _Process] = {}
        url = url.set(database=str(self.path))
        super().__init__(url, connect_args={"check_same_thread": False})

    def close(self) -> None:
        process = self._this_process()
        with process.lock:
            if process.connection:
                process.connection.close()
            process.connection = None

    def _run(self, work: Callable[[sql.Connection], T], seconds: float) -> T:
        process = self._this_process()
        # A long queue is no outage, so long as it moves.
        calls_done = process.calls_done
        while not process.lock.acquire(timeout=seconds):
            if calls_done == process.calls_done:
                raise TimeoutError
            calls_done = process.calls_done
        try:
            outcome = work(self._connection(process, seconds))
            process.calls_done += 1
        except sql.exc.OperationalError as error:
            if getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise TimeoutError from None
            raise
        finally:
            process.lock.release()
        return outcome

    def _begin(self, connection: sql.Connection, topics: Collection[str]) -> None:
        # SQLite has one lock, for the whole file.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _create(self) -> None:
        with self.connection_with_no_deadline(isolation_level="AUTOCOMMIT") as connection:
            # So that readers and a writer do not wait for each other.
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        super()._create()
        self._inode = _inode(self.path)

    def _this_process(self) -> _Process:
        pid = os.getpid()
        return self._by_process.get(pid) or self._by_process.setdefault(pid, _Process())

    def _connection(self, process: _Process, seconds: float) -> sql.Connection:
        """Give the process's connection, unless a file that it writes to has been deleted.

        SQLite would go on writing there, and all of it would be lost when the site stopped.
        """
        _insist_on(self.path, self._inode)
        if not process.connection:
            with explaining(self._url):
                engine = self._make_engine(poolclass=sql.NullPool, isolation_level="AUTOCOMMIT")
                connection = engine.connect()
                connection.exec_driver_sql(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
                # The first read opens the log.
                connection.exec_driver_sql("PRAGMA schema_version").all()
            process.connection, process.log_inode = connection, _inode(self._log)
        _insist_on(self._log, process.log_inode)
        return process.connection


def _inode(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None


def _insist_on(path: Path, inode: int | None) -> None:
    if _inode(path) != inode:
        raise UnreachableError(f"{path} has been deleted or replaced; restart the site")
