"""Why the store did not do as it was asked."""

from dataclasses import dataclass
from enum import Enum


class Limit(Enum):
    """Anyone can write, so everything is bounded. Sizes are in bytes, as sealed."""

    RECORD_SIZE = 32_000
    ROWS_OF_A_TOPIC = 2_000
    TOTAL_SIZE = 500_000_000


class StoreError(Exception):
    pass


class StoreDownError(StoreError):
    """The database failed, or did not answer in time. A write may have landed all the same."""


@dataclass
class StoreFullError(StoreError):
    limit: Limit
