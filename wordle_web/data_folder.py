"""The site's own folder, with the key and the database that it makes when its host gives none."""

import os
import platform
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from wordle_web.config import MAKE_A_KEY, PREFIX, Settings, StartupError

APP_NAME = "wordle-web"
KEY_FILE, DATABASE_FILE = "secret-key", "store.sqlite"
OWNER_ONLY = 0o700


def data_folder(settings: Settings) -> Path:
    return Path(settings.data or _default_folder()).expanduser().absolute()


def secret_keys(settings: Settings) -> list[str]:
    """The fallbacks, and last the key that signs."""
    if settings.secret_key:
        return [*settings.secret_key_fallbacks, settings.secret_key]
    if os.environ.get("PORT") and not settings.data:
        cause = (
            "not set, and a platform that sets $PORT may wipe its disk, and every streak with it. "
            f"Set a key from: {MAKE_A_KEY} or set {PREFIX}DATA to a folder that lasts"
        )
        raise StartupError("SECRET_KEY", cause)
    return [*settings.secret_key_fallbacks, stored_key(data_folder(settings) / KEY_FILE)]


def is_own_folder(settings: Settings) -> bool:
    """Whether the folder has a store, and made one of the keys that the host now gives."""
    folder = data_folder(settings)
    with suppress(OSError, StartupError):
        is_used = (folder / DATABASE_FILE).exists() and (folder / KEY_FILE).exists()
        return is_used and stored_key(folder / KEY_FILE) in secret_keys(settings)
    return False


def database_file(settings: Settings) -> Path:
    """Make the store's file, which SQLite would leave for anyone to read."""
    path = data_folder(settings) / DATABASE_FILE
    try:
        _make_private(path.parent)
        if not path.exists():
            path.touch(0o600)
    except OSError as error:
        cause = f"the store cannot be kept in {path} ({error.strerror}); choose another folder"
        raise StartupError("DATA", f"{cause}, or set {PREFIX}DATABASE=none") from None
    return path


def stored_key(path: Path) -> str:
    """The key at `path`, made on first use."""
    try:
        if not path.exists():
            _create(path)
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        cause = f"not set, and a key cannot be kept in {path} ({error.strerror})"
        raise StartupError("SECRET_KEY", cause) from None
    if not key:
        raise StartupError("SECRET_KEY", f"not set, and {path} is empty; delete that file")
    return key


def _default_folder() -> str:
    """The user's application folder. On Windows a new one is local, and does not roam.

    A roaming folder may be on a network, or be copied while in use, and SQLite's log bears neither.
    """
    usual = click.get_app_dir(APP_NAME)
    if platform.system() == "Windows" and not Path(usual).exists():
        return click.get_app_dir(APP_NAME, roaming=False)
    return usual


def _make_private(folder: Path) -> None:
    """Make the folder. One that has others' files, or is not ours, keeps its permissions."""
    folder.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
    if all(path.name.startswith((KEY_FILE, DATABASE_FILE)) for path in folder.iterdir()):
        with suppress(PermissionError):
            folder.chmod(OWNER_ONLY)


def _create(path: Path) -> None:
    """Write a new key. A hard link appears whole and never overwrites, so one worker's wins."""
    _make_private(path.parent)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # readable by its owner alone
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_hex(32))
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        Path(draft).unlink()
