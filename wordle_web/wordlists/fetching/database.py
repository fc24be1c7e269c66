"""Reading words from an SQL table. SQLAlchemy is optional, so it is imported on use."""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordle_web.wordlists.facts import HOST_LIMITS, SourceError, SourceFault, Table, not_fetched
from wordle_web.wordlists.json_rows import row_of
from wordle_web.wordlists.names import Role, role

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection, TableClause

_POSTGRES_DRIVERS = ("psycopg", "psycopg2", "pg8000")
_SSL_MODES = ("disabled", "preferred", "required", "verify_ca", "verify_identity")


def read_database(source: str) -> Table:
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
            return _select(connection, _table(connection, options["table"]), options.get("column"))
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
    arguments = _tls_arguments(options.get("ssl-mode", "verify_ca").lower(), options)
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
        raise not_fetched(f"ssl-mode must be one of: {', '.join(_SSL_MODES).upper()}")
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
    inspector = inspect(connection)
    if inspector.has_table(name):
        return table(name)
    if schema in inspector.get_schema_names() and inspector.has_table(bare, schema):
        return table(bare, schema=schema)
    raise not_fetched(f"there is no table named {name!r}")


def _select(connection: "Connection", table: "TableClause", wanted: str | None) -> Table:
    from sqlalchemy import select, text

    query = select(text("*")).select_from(table).execution_options(yield_per=10_000)
    with connection.execute(query) as records:
        rows, size = [row_of(0, _headings(list(records.keys()), wanted))], 0
        for place, record in enumerate(records, 1):
            rows.append(row_of(place, record))
            size += len(rows[-1].text) + 1
            if size > HOST_LIMITS.most_bytes:
                raise SourceError(SourceFault.TOO_MANY_BYTES, HOST_LIMITS.most_bytes)
    return Table(rows, has_names=True)


def _headings(names: list[str], wanted: str | None) -> list[str]:
    """The columns' names, changed so that only a `wanted` one is headed as the words."""
    if not wanted:
        return names
    fitting = [name for name in names if name.lower() == wanted.lower()]
    if not fitting:
        raise not_fetched(f"the table has no column {wanted!r}; it has: {', '.join(names)}")
    rivals = {name: "note" for name in names if role(name) in {Role.WORDS, Role.LANGUAGE}}
    renamed = rivals | {wanted if wanted in names else fitting[0]: "word"}
    return [renamed.get(name, name) for name in names]
