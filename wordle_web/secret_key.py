"""The key that a site makes for itself when its host gives none."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from wordle_web.config import StartupError


def key_path() -> Path:
    return Path(click.get_app_dir("wordle-web")) / "secret-key"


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


def _create(path: Path) -> None:
    """Write a new key. A hard link appears whole and never overwrites, so one worker's wins."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # readable by its owner alone
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_hex(32))
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        Path(draft).unlink()
