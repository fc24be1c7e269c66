"""How a record becomes versioned JSON, and how every older version is read.

A stored record is an array: its version, then its fields. Each record has its own versions.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from wordle_web.state.sealing import UnreadableError

T = TypeVar("T")
Fields = list[Any]
#: Turns the fields of one version into those of the next.
Upgrade = Callable[[Fields], Fields]

#: What the wrong fields raise on their way into a record.
MISFITS = (ValueError, TypeError, AttributeError, OverflowError, LookupError)

_to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


@dataclass(frozen=True)
class Added:
    """An upgrade that only adds a last field. A record that has no use for it does without."""

    default: object

    def __call__(self, fields: Fields) -> Fields:
        return [*fields, self.default]


class Codec(NamedTuple, Generic[T]):
    """
    >>> pair = Codec(list, tuple, upgrades=(Added(0),))
    >>> pair.decode("[1,7]"), pair.encode((7, 0)), pair.encode((7, 8))
    ((7, 0), '[1,7]', '[2,7,8]')
    """

    to_fields: Callable[[T], Fields]
    from_fields: Callable[[Fields], T]
    #: From version 1 to 2, from 2 to 3, and so on.
    upgrades: tuple[Upgrade, ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def pack(self, record: T) -> Fields:
        """In the oldest version that holds all of the record, which older servers can read."""
        version, fields = self.version, self.to_fields(record)
        for upgrade in reversed(self.upgrades):
            if not isinstance(upgrade, Added) or fields[-1] != upgrade.default:
                break
            version, fields = version - 1, fields[:-1]
        return [version, *fields]

    def unpack(self, packed: Fields) -> T:
        version, *fields = packed
        if version not in range(1, self.version + 1):
            raise UnreadableError
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return self.from_fields(fields)

    def encode(self, record: T) -> str:
        return _to_json(self.pack(record))

    def decode(self, text: str) -> T:
        try:
            return self.unpack(json.loads(text))
        except MISFITS:
            raise UnreadableError from None
