"""Fetching a host's list from a file, a URL or a database. Never for what a visitor sends."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import TypeVar

from wordle_web.wordlists.facts import HOST_LIMITS, Table, not_fetched
from wordle_web.wordlists.fetching.database import read_database
from wordle_web.wordlists.files import Look, Sheet, open_file
from wordle_web.wordlists.reader import Reader
from wordle_web.wordlists.text_rows import text_table

MOST_SECONDS = 20

T = TypeVar("T")

_SCHEME = re.compile(r"([\w+]{2,})://")
# Greedy, because a password that was not percent-encoded may hold any character.
_CREDENTIALS = re.compile(r"^([\w+]{2,}:/+)(?:[^/]*:.*|[^/]*)@|^[^/\\:]{2,}:.*@", re.DOTALL)


def fetch(source: str, reader: Reader, pick: Callable[[list[Sheet]], Sheet]) -> Table:
    """A source's rows, or `SourceError` with a cause that holds no password."""
    scheme = _SCHEME.match(source)
    if not scheme:
        data, charset = _read_file(source), None
    elif scheme[1].lower() in {"http", "https"}:
        # Importing requests takes longer than reading most lists.
        from wordle_web.wordlists.fetching.download import download

        data, charset = _in_time(download, source)
    else:
        return _in_time(read_database, source)
    sheets = open_file(data, reader.language, reader.limits, Look(), charset)
    sheet = pick(sheets)
    return text_table(sheet.text)._replace(sheet=sheet.name if len(sheets) > 1 else "")


def safe_name(source: str) -> str:
    """The source as a message may show it. A query may hold a secret too, so it is left out.

    >>> safe_name("https://kim:s3cret@example.org/words.txt?token=1")
    'https://***@example.org/words.txt'
    """
    credentials = _CREDENTIALS.match(source)
    if credentials and "?" in credentials[0]:
        # There is no telling whether that is part of a password or the start of the query.
        return f"{credentials[1] or ''}***"
    name = _CREDENTIALS.sub(r"\1***@", source)
    return name.partition("?")[0] if "://" in name else name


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
    """Fetch within one deadline. Socket time-outs miss a server that answers drip by drip."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(get(source))
        except Exception as error:
            outcome.set_exception(error)

    # An executor's thread would be waited for at exit.
    Thread(target=run, daemon=True).start()
    try:
        return outcome.result(MOST_SECONDS)
    except TimeoutError:
        raise not_fetched(f"timed out after {MOST_SECONDS} seconds") from None
