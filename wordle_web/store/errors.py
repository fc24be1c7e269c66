"""Why the store did not do as it was asked."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from wordle_web.store.topics import Absence

T = TypeVar("T")


class StoreError(Exception):
    pass


class StoreDownError(StoreError):
    """The database failed, or did not answer in time. A write may have landed all the same."""


class StoreFullError(StoreError):
    """The store has no room for a write of this priority."""


class DeletedTopicError(StoreError):
    """A deleted topic takes no record, so that a form sent again brings nothing back."""


class RecordTooLargeError(StoreError):
    pass


@dataclass
class AbsentError(StoreError):
    """What was to be changed is not in the store."""

    absence: Absence


@dataclass
class AllowanceSpentError(StoreError):
    """Whoever asked for the write has stored too much of late."""

    wait: timedelta


def present(found: T | Absence) -> T:
    """Give what was found, or raise `AbsentError`."""
    if isinstance(found, Absence):
        raise AbsentError(found)
    return found
