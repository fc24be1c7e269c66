"""Which store the host's settings ask for, if any."""

from collections.abc import Callable

from wordle_web.config import NO_DATABASE, PREFIX, Settings, StartupError
from wordle_web.connections import UnreachableError, in_time, safe_name
from wordle_web.data_folder import database_file
from wordle_web.state import Sealer
from wordle_web.store.store import Store

MOST_SECONDS = 15


def open_store(settings: Settings, sealer: Sealer, report: Callable[[str], None]) -> Store | None:
    """Open the store, or raise `StartupError`.

    A host who gives a key and names no place may have a disk that is wiped, or one of many.
    """
    has_no_place = settings.secret_key and not (settings.database or settings.data)
    if has_no_place or settings.database.lower() == NO_DATABASE:
        report(f"There is no store, so nothing is kept here; see {PREFIX}DATA and {PREFIX}DATABASE")
        return None
    # Importing SQLAlchemy takes as long as the rest of start-up.
    from sqlalchemy import URL

    from wordle_web.connections.databases import parse_url
    from wordle_web.store.table import Table

    setting = "DATABASE" if settings.database else "DATA"
    name = safe_name(settings.database) or str(database_file(settings))
    try:
        url = (
            parse_url(settings.database)
            if settings.database
            else URL.create("sqlite", database=name)
        )
        if url.get_backend_name() == "sqlite" and url.database in {None, "", ":memory:"}:
            raise UnreachableError("name a file, as in sqlite:///store.sqlite")
        table = Table(url)
        in_time(table.create, MOST_SECONDS)
    except UnreachableError as error:
        raise StartupError(setting, f"{name}: {error}") from None
    except TimeoutError:
        raise StartupError(setting, f"{name}: no answer in {MOST_SECONDS} seconds") from None
    report(f"The store is {name}")
    return Store(table, sealer)
