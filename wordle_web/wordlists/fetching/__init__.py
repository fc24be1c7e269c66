"""Fetching a host's list from a file, a URL or a database. Never for what a visitor sends."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wordle_web.connections import in_time
from wordle_web.wordlists.facts import HOST_LIMITS, Table, not_fetched
from wordle_web.wordlists.files import Look, Sheet, open_file
from wordle_web.wordlists.reader import Reader
from wordle_web.wordlists.text_rows import text_table

MOST_SECONDS = 20

T = TypeVar("T")

_SCHEME = re.compile(r"([\w+]{2,})://")


def fetch(source: str, reader: Reader, look: Look, pick: Callable[[list[Sheet]], Sheet]) -> Table:
    """A source's rows, or `SourceError` with a cause that holds no password."""
    scheme = _SCHEME.match(source)
    if not scheme:
        data, charset = _read_file(source), None
    elif scheme[1].lower() in {"http", "https"}:
        # Importing requests or SQLAlchemy takes longer than reading most lists.
        from wordle_web.wordlists.fetching.download import download

        data, charset = _in_time(download, source)
    else:
        from wordle_web.wordlists.fetching.database import read_database

        return _in_time(read_database, source)
    sheets = open_file(data, reader.language, reader.limits, look, charset)
    sheet = pick(sheets)
    return text_table(sheet.text)._replace(sheet=sheet.name if len(sheets) > 1 else "")


def _read_file(path: str) -> bytes:
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(HOST_LIMITS.most_bytes + 1)
    except FileNotFoundError:
        raise not_fetched("no such file") from None
    except OSError as error:
        raise not_fetched(f"it cannot be read ({error.strerror})") from None
    except (ValueError, RuntimeError):
        raise not_fetched("it is not a valid path") from None


def _in_time(get: Callable[[str], T], source: str) -> T:
    try:
        return in_time(lambda: get(source), MOST_SECONDS)
    except TimeoutError:
        raise not_fetched(f"timed out after {MOST_SECONDS} seconds") from None
