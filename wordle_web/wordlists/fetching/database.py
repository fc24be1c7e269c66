"""Reading words from an SQL table."""

from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, TableClause, inspect, select, table, text

from wordle_web.connections import UnreachableError
from wordle_web.connections.databases import explaining, make_engine, options_of, parse_url
from wordle_web.wordlists.facts import HOST_LIMITS, SourceError, SourceFault, Table, not_fetched
from wordle_web.wordlists.json_rows import row_of
from wordle_web.wordlists.names import Role, role


def read_database(source: str) -> Table:
    try:
        url = parse_url(source)
        options = options_of(url)
        if not options.get("table"):
            raise not_fetched("name the table by adding ?table=NAME to the URL")
        with explaining(url), _connect(url) as connection:
            return _select(connection, _table(connection, options["table"]), options.get("column"))
    except UnreachableError as error:
        raise not_fetched(str(error)) from None


def _connect(url: URL) -> Connection:
    # SQLite would create a missing file.
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise not_fetched("no such database file")
    url = url.difference_update_query(["table", "column"])
    return make_engine(url, poolclass=NullPool).connect()


def _table(connection: Connection, name: str) -> TableClause:
    """A table with no column types, so that values come as they are stored."""
    schema, _, bare = name.rpartition(".")
    inspector = inspect(connection)
    if inspector.has_table(name):
        return table(name)
    if schema in inspector.get_schema_names() and inspector.has_table(bare, schema):
        return table(bare, schema=schema)
    raise not_fetched(f"there is no table named {name!r}")


def _select(connection: Connection, source: TableClause, wanted: str | None) -> Table:
    query = select(text("*")).select_from(source).execution_options(yield_per=10_000)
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
    rivals = {name: "category" for name in names if role(name) in {Role.WORDS, Role.LANGUAGE}}
    renamed = rivals | {wanted if wanted in names else fitting[0]: "word"}
    return [renamed.get(name, name) for name in names]
