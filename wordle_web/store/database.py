"""What the store needs of any database: reads, locked transactions, and no long wait."""

import logging
import os
import time
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from wordle_web.connections import UnreachableError
from wordle_web.connections.databases import cause_of, explaining, make_engine
from wordle_web.store.errors import StoreDownError
from wordle_web.store.statements import RECORDS, Statements

T = TypeVar("T")

MOST_SECONDS = 2.0
#: After a time-out the database is left alone, so that not every request waits for it.
REST_SECONDS = 5
READING, WRITING = "read", "written"

log = logging.getLogger(__name__)
_every_database: "weakref.WeakSet[Database]" = weakref.WeakSet()


class Database(ABC):
    """One database, as this process reaches it. No connection is ever used by another process."""

    def __init__(self, url: sql.URL, **engine_options: Any) -> None:
        self._url, self._engine_options = url, engine_options
        self._rests_until = 0.0
        #: What has failed and not worked since. A full disk can still be read.
        self._failing: set[str] = set()
        _every_database.add(self)

    def read(self, work: Callable[[Statements], T]) -> T:
        """Run statements that each stand by themselves, or raise `StoreDownError`."""
        return self._attempt(READING, lambda connection: work(Statements(connection)))

    def write(self, topics: Collection[str], work: Callable[[Statements], T]) -> T:
        """Run one transaction with these topics locked, or raise `StoreDownError`."""

        def transact(connection: sql.Connection) -> T:
            try:
                self._begin(connection, topics)
                outcome = work(Statements(connection))
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                with suppress(SQLAlchemyError):
                    connection.exec_driver_sql("ROLLBACK")
                raise
            return outcome

        return self._attempt(WRITING, transact)

    def create(self) -> bool:
        """Make the tables if need be and say whether they are new, or raise `UnreachableError`."""
        # Other servers may be making them too.
        for pause in (0.1, 0.3, 0.6):
            with suppress(UnreachableError):
                return self._create()
            time.sleep(pause)
        return self._create()

    def has_tables(self) -> bool:
        """Whether a site has ever run on it. It may raise `UnreachableError`."""
        with self.connection_with_no_deadline() as connection:
            return sql.inspect(connection).has_table(RECORDS.name)

    @contextmanager
    def connection_with_no_deadline(self, **options: Any) -> Iterator[sql.Connection]:
        """Open a connection with no deadline, for start-up and for the host's commands."""
        with explaining(self._url):
            engine = self._make_engine(poolclass=sql.NullPool, **options)
            with engine.connect() as connection:
                yield connection

    @abstractmethod
    def close(self) -> None:
        """Close this process's connections. The next call opens another."""

    @abstractmethod
    def _run(self, work: Callable[[sql.Connection], T], seconds: float) -> T:
        """Give `work` a connection, or raise `TimeoutError` or `UnreachableError`."""

    @abstractmethod
    def _begin(self, connection: sql.Connection, topics: Collection[str]) -> None:
        """Begin a transaction, once no other has any of these topics."""

    def _create(self) -> bool:
        is_new = not self.has_tables()
        with self.connection_with_no_deadline(isolation_level="AUTOCOMMIT") as connection:
            Statements(connection).create()
        return is_new

    def _make_engine(self, **options: Any) -> sql.Engine:
        return make_engine(self._url, **self._engine_options, **options)

    def _attempt(self, use: str, work: Callable[[sql.Connection], T]) -> T:
        if time.monotonic() < self._rests_until:
            raise StoreDownError
        try:
            outcome = self._run(work, MOST_SECONDS)
        except TimeoutError:
            self._rests_until = time.monotonic() + REST_SECONDS
            raise self._failure(use, f"no answer in {MOST_SECONDS:g} seconds") from None
        except SQLAlchemyError as error:
            raise self._failure(use, cause_of(error, self._url)) from None
        except UnreachableError as error:
            raise self._failure(use, str(error)) from None
        if use in self._failing:
            self._failing.discard(use)
            log.info("The store can be %s again", use)
        return outcome

    def _failure(self, use: str, cause: str) -> StoreDownError:
        if use not in self._failing:
            self._failing.add(use)
            log.error("The store cannot be %s, and games go on without it: %s", use, cause)
        return StoreDownError(cause)


def _close_all() -> None:
    for database in list(_every_database):
        database.close()


# SQLite's locks go wrong in a child that so much as inherits a connection.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_close_all)
