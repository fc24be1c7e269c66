"""A small store for what is shared: (topic, author) -> a sealed record.

Each author writes only its own row and readers merge, so nothing needs a lock, and any write can be
repeated. A caller goes on without the store when it raises `StoreError`.
"""

from wordle_web.store.errors import Limit, StoreDownError, StoreError, StoreFullError
from wordle_web.store.store import DAYS_KEPT, Store

__all__ = ["DAYS_KEPT", "Limit", "Store", "StoreDownError", "StoreError", "StoreFullError"]
