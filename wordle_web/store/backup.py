"""Copying the store, from any database, into an SQLite file."""

from itertools import islice
from pathlib import Path

from sqlalchemy import URL

from wordle_web.store.sqlite import BACKUP_MARK, SqliteDatabase
from wordle_web.store.statements import Statements
from wordle_web.store.store import Store

COPIED_AT_ONCE = 500


def copy_store(store: Store, path: Path) -> int:
    """Copy every record as it was at one moment, and count them. Raises `UnreachableError`."""
    copy, count = SqliteDatabase(URL.create("sqlite", database=str(path))), 0
    copy.create()
    with (
        store.database.connection_with_no_deadline() as source,
        copy.connection_with_no_deadline() as target,
    ):
        old, new = Statements(source), Statements(target)
        for day in old.days():
            new.add_day(day)
        rows = old.every_row()
        while batch := list(islice(rows, COPIED_AT_ONCE)):
            new.add_rows(batch)
            count += len(batch)
        target.commit()
        # One plain file, with no log beside it.
        target.exec_driver_sql("PRAGMA journal_mode=DELETE")
        target.exec_driver_sql(f"PRAGMA user_version={BACKUP_MARK}")
        target.commit()
    return count
