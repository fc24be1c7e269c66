"""Reading people's own word lists from a file, a URL or a database."""

import re
from collections.abc import Callable, Container
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from typing import TypeVar

from wordle_web.words.sources.database import read_database
from wordle_web.words.sources.documents import read_document
from wordle_web.words.sources.download import download
from wordle_web.words.sources.entries import MOST_BYTES, SourceError
from wordle_web.words.sources.wordlist import WordList

__all__ = ["SourceError", "WordList", "read_source", "safe_name"]

MOST_SECONDS = 20

T = TypeVar("T")

_SCHEME = re.compile(r"([\w+]{2,})://")
# Greedy, because a password that was not percent-encoded may hold any character.
_CREDENTIALS = re.compile(r"^([\w+]{2,}:/+)(?:[^/]*:.*|[^/]*)@|^[^/\\:]{2,}:.*@", re.DOTALL)


def read_source(source: str, blocked: Container[str] = ()) -> WordList:
    """Read and clean a list, or raise `SourceError` with a cause that holds no password."""
    scheme = _SCHEME.match(source)
    if not scheme:
        reading = read_document(_read_file(source))
    elif scheme[1].lower() in {"http", "https"}:
        reading = read_document(_in_time(download, source))
    else:
        reading = _in_time(read_database, source)
    return WordList.of(reading, blocked)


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
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise SourceError("no such file") from None
    except OSError as error:
        raise SourceError(f"it cannot be read ({error.strerror})") from None
    except (ValueError, RuntimeError):
        raise SourceError("it is not a valid path") from None


def _in_time(fetch: Callable[[str], T], source: str) -> T:
    """One deadline for every driver. Socket time-outs miss a server that answers drip by drip."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(fetch(source))
        except Exception as error:
            outcome.set_exception(error)

    # An executor's thread would be waited for at exit.
    Thread(target=run, daemon=True).start()
    try:
        return outcome.result(MOST_SECONDS)
    except TimeoutError:
        raise SourceError(f"timed out after {MOST_SECONDS} seconds") from None
