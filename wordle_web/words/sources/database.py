"""Reading one column of an SQL table. SQLAlchemy is optional, so it is imported on use."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordle_web.words.sources.entries import MOST_ENTRIES, Entry, Reading, SourceError

if TYPE_CHECKING:
    from sqlalchemy import URL, Column, Table


def read_database(source: str) -> Reading:
    try:
        from sqlalchemy.exc import NoSuchTableError, SQLAlchemyError
    except ImportError:
        advice = "in a clone, run: pip install '.[sql]'"
        raise SourceError(f"reading a database needs the 'sql' extra; {advice}") from None

    url = _parse(source)
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    if not options.get("table"):
        raise SourceError("name the table by adding ?table=NAME to the URL")
    try:
        bare_url = url.difference_update_query(["table", "column"])
        return _select(bare_url, options["table"], options.get("column"))
    except NoSuchTableError:
        raise SourceError(f"there is no table named {options['table']!r}") from None
    except ImportError as error:
        raise SourceError(f"its database driver is not installed ({error})") from None
    # Drivers refuse unknown or ill-formed URL options with TypeError and ValueError.
    except (SQLAlchemyError, OSError, TypeError, ValueError) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split())
        for secret in filter(None, [url.password, options.get("password")]):
            cause = cause.replace(secret, "***")
        raise SourceError(f"the database cannot be read: {cause}") from None


def _parse(source: str) -> "URL":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    invalid = SourceError("it is not a valid database URL (percent-encode any password)")
    try:
        url = make_url(source)
    except (ArgumentError, ValueError):
        raise invalid from None
    if re.search("[@&=]", url.host or ""):
        raise invalid
    # SQLite would create a missing file.
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise SourceError("no such database file")
    if url.drivername in {"mysql", "mariadb"}:
        return url.set(drivername=f"{url.drivername}+pymysql")
    return url


def _select(url: "URL", table_name: str, column_name: str | None) -> Reading:
    from sqlalchemy import MetaData, NullPool, Table, create_engine, select

    with create_engine(url, poolclass=NullPool).connect() as connection:
        table = Table(table_name, MetaData(), autoload_with=connection, resolve_fks=False)
        column = _word_column(table, column_name)
        values = connection.scalars(select(column).limit(MOST_ENTRIES + 1)).all()
    entries = (Entry(row, _as_text(value)) for row, value in enumerate(values, 1))
    was_chosen = not column_name and len(table.columns) > 1
    notes = [f"read {column.name!r}, the first text column"] if was_chosen else []
    return Reading(entries, notes, unit="row")


def _word_column(table: "Table", name: str | None) -> "Column[Any]":
    from sqlalchemy import String

    columns = list(table.columns)
    if name:
        fitting = [column for column in columns if column.name.lower() == name.lower()]
    else:
        fitting = [c for c in columns if isinstance(c.type, String) or len(columns) == 1]
    if not fitting:
        wanted = f"column named {name!r}" if name else "text column"
        names = ", ".join(column.name for column in columns)
        raise SourceError(f"the table has no {wanted}; add &column=NAME with one of: {names}")
    return fitting[0]


def _as_text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
