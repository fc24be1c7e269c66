"""The store in an SQLite file. Each process has one connection, which its threads take in turn."""

import os
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import TypeVar

import sqlalchemy as sql

from wordle_web.connections import UnreachableError
from wordle_web.connections.databases import explaining
from wordle_web.store.database import Database

T = TypeVar("T")

#: The `user_version` of a backup, until a site first opens it.
BACKUP_MARK = 1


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
        if self._log.exists() and self._is_unopened_backup():
            raise UnreachableError(
                f"it is a backup, and {self._log.name} is left from the store that it replaced. "
                "Stop the site, and delete that file and any that ends in -shm"
            )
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

    def _create(self) -> bool:
        with self.connection_with_no_deadline(isolation_level="AUTOCOMMIT") as connection:
            if connection.exec_driver_sql("PRAGMA user_version").scalar() == BACKUP_MARK:
                connection.exec_driver_sql("PRAGMA user_version=0")
            # So that readers and a writer do not wait for each other.
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        self._inode = _inode(self.path)
        return super()._create()

    def _is_unopened_backup(self) -> bool:
        """Read the file's mark without its log. SQLite would replay any log, and corrupt it."""
        address = f"{self.path.as_uri()}?immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
            return (BACKUP_MARK,) in connection.execute("PRAGMA user_version")
        return False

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
        advice = "Stop the site, put it or a backup in place, and start the site again"
        raise UnreachableError(f"{path} has been deleted or replaced. {advice}")
