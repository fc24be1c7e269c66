"""`wordle-web backup`: a data folder that opens as it is."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from wordle_web.cli.site_store import sites_store
from wordle_web.config import PREFIX, Settings
from wordle_web.data_folder import DATABASE_FILE, KEY_FILE, OWNER_ONLY, secret_keys
from wordle_web.store.opening import wrong_key_warning


@click.command(short_help="Copy the key and the store to a new folder.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def backup(folder: Path) -> None:
    """Write the key and the store to FOLDER, which must be new or empty.

    A site that is started with WORDLE_DATA=FOLDER opens it as it is. Run this as the site's user,
    with the site's WORDLE_* variables. The site may be running.
    """
    # It needs SQLAlchemy, which the other commands should not wait for.
    from wordle_web.store.backup import copy_store

    settings, folder = Settings.read(), folder.expanduser()
    try:
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty. Give each backup a new folder.")
        with sites_store(settings) as store:
            has_wrong_key = wrong_key_warning(store)
            folder.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
            # The files are moved in last, so a backup that fails cannot pass for a whole one.
            with TemporaryDirectory(dir=folder) as drafts:
                database, key = Path(drafts, DATABASE_FILE), Path(drafts, KEY_FILE)
                for path in (database, key):
                    path.touch(0o600)
                key.write_text(secret_keys(settings)[-1], encoding="utf-8")
                count = copy_store(store, database)
                for path in (database, key):
                    path.replace(folder / path.name)
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be written: {error.strerror}") from None
    if has_wrong_key:
        raise click.ClickException(f"{folder} has the store, but not the key that opens it.")
    click.echo(f"{folder} has the key and the store (records: {count:,}). Keep it private.")
    if settings.secret_key_fallbacks:
        click.echo(f"To open it, set {PREFIX}SECRET_KEY_FALLBACKS as it is now.")
