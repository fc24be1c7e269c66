"""Fetching a host's list from a file, a URL or a database. Never for what a visitor sends."""

import re
from collections.abc import Callable, Container
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import TypeVar

from wordle_web.languages import Language
from wordle_web.wordlists.facts import HOST_LIMITS, Unit, not_fetched
from wordle_web.wordlists.fetching.database import read_database, read_rows
from wordle_web.wordlists.parsing import parse
from wordle_web.wordlists.parsing.splitting import TableRow
from wordle_web.wordlists.wordlist import Collector, WordList

MOST_SECONDS = 20

T = TypeVar("T")

_SCHEME = re.compile(r"([\w+]{2,})://")
# Greedy, because a password that was not percent-encoded may hold any character.
_CREDENTIALS = re.compile(r"^([\w+]{2,}:/+)(?:[^/]*:.*|[^/]*)@|^[^/\\:]{2,}:.*@", re.DOTALL)


def read_source(source: str, language: Language, blocked: Container[str] = ()) -> WordList:
    """Read and clean a list, or raise `SourceError` with a cause that holds no password."""
    # Words with an apostrophe were always skipped here, and reading them would move a site's daily.
    language = replace(language, folds={char: to for char, to in language.folds.items() if to})
    if not is_database(source):
        data, charset = fetch_bytes(source)
        return parse(data, language, blocked, charset=charset)
    records, decisions = _in_time(read_database, source)
    found = Collector(language, blocked, HOST_LIMITS)
    found.unit = Unit.ROW
    for decision in decisions:
        found.record(decision)
    for place, (text, riddle) in enumerate(records, 1):
        found.add(place, text, riddle)
    return found.finish()


def is_database(source: str) -> bool:
    scheme = _SCHEME.match(source)
    return bool(scheme and scheme[1].lower() not in {"http", "https"})


def fetch_bytes(source: str) -> tuple[bytes, str | None]:
    """What a file or a URL holds, and any charset that its server declared."""
    if not _SCHEME.match(source):
        return _read_file(source), None
    # Importing requests takes longer than reading most lists.
    from wordle_web.wordlists.fetching.download import download

    return _in_time(download, source)


def fetch_table(source: str) -> list[TableRow]:
    """A database's whole table, below a row of its columns' names."""
    return [TableRow(*row) for row in enumerate(_in_time(read_rows, source))]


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
        raise not_fetched(f"timed out after {MOST_SECONDS} seconds") from None
