"""Opening the store of a site that has run, for the commands that look after it."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from wordle_web.cli.common import report
from wordle_web.config import PREFIX, Settings
from wordle_web.connections import UnreachableError
from wordle_web.data_folder import DATABASE_FILE, KEY_FILE, data_folder, secret_keys
from wordle_web.state import Sealer
from wordle_web.store import Store, StoreError
from wordle_web.store.opening import has_store, open_database, open_store, wrong_key_warning

ADVICE = f"Run this as the site's user, with the site's {PREFIX}* variables."


@contextmanager
def sites_store(settings: Settings) -> Iterator[Store]:
    """Open the store that the site uses. No key or store is made, which would only be empty."""
    if not has_store(settings):
        raise click.ClickException(f"These settings give no store. {ADVICE}")
    try:
        for path in _files_of(settings):
            if not os.access(path, os.R_OK):
                raise click.ClickException(f"{path} is missing or cannot be read. {ADVICE}")
        if not open_database(settings).has_tables():
            raise click.ClickException(f"No site has used this database. {ADVICE}")
        store = open_store(settings, Sealer(secret_keys(settings)), report)
        with closing(store.database):
            if warning := wrong_key_warning(store):
                report(f"{warning}.")
            yield store
    except (StoreError, UnreachableError) as error:
        raise click.ClickException(f"The store failed: {error}") from None


def _files_of(settings: Settings) -> Iterator[Path]:
    from wordle_web.store.sqlite import SqliteDatabase

    if not settings.secret_key:
        yield data_folder(settings) / KEY_FILE
    if not settings.database:
        yield data_folder(settings) / DATABASE_FILE
    elif isinstance(database := open_database(settings), SqliteDatabase):
        yield database.path
