"""Reaching what a host names, for word lists and the store: in time, and showing no password."""

import re

from wordle_web.connections.deadlines import in_time

__all__ = ["UnreachableError", "in_time", "safe_name", "without_login"]

# Greedy, because a password that was not percent-encoded may hold any character.
_CREDENTIALS = re.compile(r"^([\w+]{2,}:/+)(?:[^/]*:.*|[^/]*)@|^[^/\\:]{2,}:.*@", re.DOTALL)


class UnreachableError(Exception):
    """Why a database did not answer, in one line of English that holds no password."""


def safe_name(source: str) -> str:
    """Give a source as a message may show it. A web address is often a secret, past its host.

    >>> safe_name("https://docs.example.org/d/2PACX-s3cret/pub?output=csv")
    'https://docs.example.org/...'
    """
    return re.sub(r"(?is)^(https?:/+[^/#]+)[/#].+", r"\1/...", without_login(source))


def without_login(source: str) -> str:
    """Leave a user, a password and a query out of a source, since each may hold a secret.

    >>> without_login("https://kim:s3cret@example.org/words.txt?token=1")
    'https://***@example.org/words.txt'
    """
    credentials = _CREDENTIALS.match(source)
    if credentials and "?" in credentials[0]:
        # There is no telling whether that is part of a password or the start of the query.
        return f"{credentials[1] or ''}***"
    name = _CREDENTIALS.sub(r"\1***@", source)
    return name.partition("?")[0] if "://" in name else name
