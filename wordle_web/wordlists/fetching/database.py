"""Reading words from an SQL table. SQLAlchemy is optional, so it is imported on use."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordle_web.wordlists.facts import (
    HOST_LIMITS,
    Decision,
    SourceError,
    SourceFault,
    Topic,
    not_fetched,
)
from wordle_web.wordlists.vocabulary import DATE_NAMES, NEUTRAL, RIDDLE_NAMES

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection, TableClause

#: A word and its riddle for each row, and which columns were chosen.
Records = tuple[list[tuple[str, str]], list[Decision]]

_SAMPLE = 200
_POSTGRES_DRIVERS = ("psycopg", "psycopg2", "pg8000")
_SSL_MODES = ("disabled", "preferred", "required", "verify_ca", "verify_identity")


def read_database(source: str) -> Records:
    with _opened(source) as (connection, table, options):
        return _select(connection, table, options.get("column"))


def read_rows(source: str) -> list[list[str]]:
    """The names of the columns, and then every row."""
    with _opened(source) as (connection, table, _options):
        from sqlalchemy import select, text

        rows = connection.execute(
            select(text("*")).select_from(table).limit(HOST_LIMITS.most_entries)
        )
        return [list(rows.keys()), *(list(map(_as_text, row)) for row in rows)]


@contextmanager
def _opened(source: str) -> Iterator[tuple["Connection", "TableClause", dict[str, str]]]:
    try:
        from sqlalchemy.exc import SQLAlchemyError
    except ImportError:
        advice = "in a clone, run: pip install '.[sql]'"
        raise not_fetched(f"reading a database needs the 'sql' extra; {advice}") from None

    url = _parse(source)
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    if not options.get("table"):
        raise not_fetched("name the table by adding ?table=NAME to the URL")
    try:
        with _connect(url.difference_update_query(["table", "column"]), options) as connection:
            yield connection, _table(connection, options["table"]), options
    except ImportError as error:
        raise not_fetched(f"its database driver is not installed ({error})") from None
    # Drivers refuse unknown or ill-formed URL options with TypeError and ValueError.
    except (SQLAlchemyError, OSError, TypeError, ValueError) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split())
        for secret in filter(None, [url.password, options.get("password")]):
            cause = cause.replace(secret, "***")
        raise not_fetched(f"the database cannot be read: {cause}") from None


def _parse(source: str) -> "URL":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    invalid = not_fetched("it is not a valid database URL (percent-encode any password)")
    try:
        url = make_url(re.sub(r"^postgres\b", "postgresql", source))
    except (ArgumentError, ValueError):
        raise invalid from None
    if re.search("[@&=]", url.host or ""):
        raise invalid
    if url.drivername in {"mysql", "mariadb"}:
        return url.set(drivername=f"{url.drivername}+pymysql")
    if url.drivername == "postgresql":
        driver = next(filter(find_spec, _POSTGRES_DRIVERS), _POSTGRES_DRIVERS[0])
        return url.set(drivername=f"postgresql+{driver}")
    return url


def _connect(url: "URL", options: dict[str, str]) -> "Connection":
    from sqlalchemy import NullPool, create_engine

    # SQLite would create a missing file.
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise not_fetched("no such database file")
    if options.keys().isdisjoint({"ssl-mode", "ssl-ca"}) or not url.drivername.endswith("+pymysql"):
        return create_engine(url, poolclass=NullPool).connect()
    # Hosting firms give out URLs with MySQL's own options, which PyMySQL does not know.
    arguments = _tls_arguments(NEUTRAL.normalise(options.get("ssl-mode", "verify_ca")), options)
    url = url.difference_update_query(["ssl-mode", "ssl-ca", "ssl_ca"])
    connection = create_engine(url, poolclass=NullPool, connect_args=arguments).connect()
    # Some versions of PyMySQL carry on in the clear when the server has no TLS.
    if (
        "ssl" in arguments
        and not connection.exec_driver_sql("SHOW STATUS LIKE 'Ssl_cipher'").one()[1]
    ):
        connection.close()
        raise not_fetched("ssl-mode asks for SSL, but the server does not offer it")
    return connection


def _tls_arguments(mode: str, options: dict[str, str]) -> dict[str, Any]:
    import ssl

    from requests.utils import DEFAULT_CA_BUNDLE_PATH

    if mode not in _SSL_MODES:
        raise not_fetched(f"ssl-mode must be one of: {NEUTRAL.upper(', '.join(_SSL_MODES))}")
    if mode in {"disabled", "preferred"}:
        return {"ssl_disabled": mode == "disabled"}
    authority = options.get("ssl-ca") or options.get("ssl_ca")
    if mode == "required" and not authority:
        return {"ssl": {"verify_mode": False}}
    # With no file of authorities named, PyMySQL would check no host name.
    authority = authority or ssl.get_default_verify_paths().cafile or DEFAULT_CA_BUNDLE_PATH
    return {"ssl": {"ca": authority, "check_hostname": mode == "verify_identity"}}


def _table(connection: "Connection", name: str) -> "TableClause":
    """A table with no column types, so that values come as they are stored."""
    from sqlalchemy import inspect, table

    schema, _, bare = name.rpartition(".")
    if inspect(connection).has_table(name):
        return table(name)
    if schema in inspect(connection).get_schema_names() and inspect(connection).has_table(
        bare, schema
    ):
        return table(bare, schema=schema)
    raise not_fetched(f"there is no table named {name!r}")


def _select(connection: "Connection", table: "TableClause", wanted: str | None) -> Records:
    from sqlalchemy import column, select, text

    top = connection.execute(select(text("*")).select_from(table).limit(_SAMPLE))
    names = list(top.keys())
    word = _word_column(names, top.all(), wanted)
    riddles = [name for name in names if NEUTRAL.normalise(name) in RIDDLE_NAMES and name != word]
    query: Any = select(*map(column, [word, *riddles[:1]])).select_from(table)
    query = query.limit(HOST_LIMITS.most_entries + 1).execution_options(yield_per=10_000)
    records, size = [], 0
    with connection.execute(query) as rows:
        for row in rows:
            records.append((_as_text(row[0]), _as_text(row[1]) if riddles else ""))
            size += sum(map(len, records[-1]))
            if size > HOST_LIMITS.most_bytes:
                raise SourceError(SourceFault.TOO_MANY_BYTES, HOST_LIMITS.most_bytes)
    decisions = [Decision(Topic.COLUMNS, names=(word,))] if not wanted and len(names) > 1 else []
    if DATE_NAMES.intersection(map(NEUTRAL.normalise, names)):
        decisions.append(Decision(Topic.DATES))
    return records, decisions + [
        Decision(Topic.RIDDLE_COLUMNS, names=(name,)) for name in riddles[:1]
    ]


def _word_column(names: list[str], rows: Sequence[Sequence[object]], wanted: str | None) -> str:
    """The column asked for, or the one named "word", or the only one, or the first with text."""
    key = NEUTRAL.normalise(wanted or "word")
    fitting = [name for name in names if NEUTRAL.normalise(name) == key]
    fitting.sort(key=lambda name: name != (wanted or "word"))
    if not wanted:
        fitting += [
            name
            for n, name in enumerate(names)
            if len(names) == 1 or not rows or any(_is_text(row[n]) for row in rows)
        ]
    if not fitting:
        missing = f"column named {wanted!r}" if wanted else "text column"
        choices = ", ".join(names)
        raise not_fetched(f"the table has no {missing}; add &column=NAME with one of: {choices}")
    return fitting[0]


def _is_text(value: object) -> bool:
    """Dates and UUIDs may be stored as strings too."""
    return isinstance(value, str) and any(map(str.isalpha, value)) and not re.search(r"\d", value)


def _as_text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
