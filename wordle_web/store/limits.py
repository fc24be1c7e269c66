"""How much may be stored. Anyone can write, so everything is bounded. Sizes are in bytes."""

from collections.abc import Callable
from enum import Enum
from math import inf

LARGEST_RECORD = 32_000
LARGEST_STORE = 500_000_000
#: What a row takes beside its record, with its place in the indexes.
ROW_OVERHEAD = 300


class Priority(Enum):
    """Which writes are refused first. Each value is the share of a limit that they may fill."""

    #: A new set, class, group or link between devices.
    NEW = 0.8
    #: A change to something that exists.
    USUAL = 0.9
    #: A day's word, or the result of a pupil who is on her class's list.
    ESSENTIAL = 1.0
    #: Never refused: a deletion or a merge, although it leaves a note of what has gone.
    ALWAYS = inf


#: Is told the bytes that a write adds, and may raise `AllowanceSpentError` to refuse it.
Allowance = Callable[[int, Priority], None]
