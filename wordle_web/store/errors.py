"""Why the store did not do as it was asked."""

from dataclasses import dataclass
from datetime import timedelta


class StoreError(Exception):
    pass


class StoreDownError(StoreError):
    """The database failed, or did not answer in time. A write may have landed all the same."""


class StoreFullError(StoreError):
    """The store has no room for a write of this priority."""


class RecordTooLargeError(StoreError):
    pass


@dataclass
class AllowanceSpentError(StoreError):
    """Whoever asked for the write has stored too much of late."""

    wait: timedelta
