"""Opening the store that the host's settings ask for, if any."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from wordle_web.config import NO_DATABASE, PREFIX, Settings, StartupError
from wordle_web.connections import UnreachableError, in_time, safe_name
from wordle_web.data_folder import database_file, is_own_folder
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.store import envelope
from wordle_web.store.errors import StoreDownError
from wordle_web.store.store import Store

if TYPE_CHECKING:
    from wordle_web.store.database import Database

MOST_SECONDS = 15
#: How many records the key is tried on.
SAMPLE_SIZE = 50


def has_store(settings: Settings) -> bool:
    """Whether the settings ask for a store.

    A host who gives a key and names no place may have a disk that is wiped, or one of many,
    unless the site began with no settings and has only changed its key.
    """
    has_place = settings.database or settings.data or not settings.secret_key
    return bool(has_place or is_own_folder(settings)) and settings.database.lower() != NO_DATABASE


def open_store(settings: Settings, sealer: Sealer, report: Callable[[str], None]) -> Store:
    """Open the store, and make it if it is new, or raise `StartupError`."""
    setting = "DATABASE" if settings.database else "DATA"
    name = safe_name(settings.database) or str(database_file(settings))
    try:
        database = open_database(settings)
        is_new = in_time(database.create, MOST_SECONDS)
    except UnreachableError as error:
        raise StartupError(setting, f"{name}: {error}") from None
    except TimeoutError:
        raise StartupError(setting, f"{name}: no answer in {MOST_SECONDS} seconds") from None
    report(f"The store is {name}" + (", which is new and empty" if is_new else ""))
    store = Store(database, sealer)
    store.note_today()
    return store


def open_database(settings: Settings) -> "Database":
    """Give the database that the settings name, without connecting to it yet."""
    # Importing SQLAlchemy takes as long as the rest of start-up.
    from sqlalchemy import URL

    from wordle_web.connections.databases import parse_url
    from wordle_web.store.server import ServerDatabase
    from wordle_web.store.sqlite import SqliteDatabase

    if not settings.database:
        return SqliteDatabase(URL.create("sqlite", database=str(database_file(settings))))
    url = parse_url(settings.database)
    match url.get_backend_name():
        case "sqlite":
            return SqliteDatabase(url)
        case "postgresql" | "mysql" | "mariadb":
            return ServerDatabase(url)
    raise UnreachableError("use SQLite, PostgreSQL or MariaDB")


def wrong_key_warning(store: Store) -> str | None:
    """Say so if the key does not open most of what is stored."""
    rows, opened = [], 0
    with suppress(StoreDownError):
        rows = store.database.read(lambda sql: sql.sample(SAMPLE_SIZE))
    for row in rows:
        with suppress(UnreadableError):
            envelope.decrypt(store.sealer, row.topic, row.author, row.record)
            opened += 1
    if opened >= len(rows) / 2:
        return None
    return (
        f"The key does not open what is in the store, so sets, classes and groups will seem to be "
        f"missing. Put the key that made them back, or in {PREFIX}SECRET_KEY_FALLBACKS"
    )
