"""Reaching what a host names, for word lists and the store: in time, and showing no password."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

# Greedy, because a password that was not percent-encoded may hold any character.
_CREDENTIALS = re.compile(r"^([\w+]{2,}:/+)(?:[^/]*:.*|[^/]*)@|^[^/\\:]{2,}:.*@", re.DOTALL)


class UnreachableError(Exception):
    """Why a database did not answer, in one line of English that holds no password."""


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


def in_time(work: Callable[[], T], seconds: float) -> T:
    """Do work, or raise `TimeoutError`. Socket time-outs miss an answer that comes drip by drip."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    # An executor's thread would be waited for at exit.
    Thread(target=run, daemon=True).start()
    return outcome.result(seconds)
