"""The store of what people share: encrypted records, each under a topic and an author.

`Store.read` gives a topic's records. `Store.change` locks a topic, hands its records to a function
and writes what that has changed, so use it for every read that leads to a write. A caller goes on
without the store when either raises `StoreError`.
"""

from wordle_web.store.days import DAYS_KEPT
from wordle_web.store.errors import (
    AbsentError,
    AllowanceSpentError,
    DeletedTopicError,
    RecordTooLargeError,
    StoreDownError,
    StoreError,
    StoreFullError,
    present,
)
from wordle_web.store.limits import Priority
from wordle_web.store.store import Store
from wordle_web.store.topics import Absence, Kind, Records, Topic

__all__ = [
    "DAYS_KEPT",
    "Absence",
    "AbsentError",
    "AllowanceSpentError",
    "DeletedTopicError",
    "Kind",
    "Priority",
    "RecordTooLargeError",
    "Records",
    "Store",
    "StoreDownError",
    "StoreError",
    "StoreFullError",
    "Topic",
    "present",
]
