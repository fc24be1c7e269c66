"""How a record becomes text, and how every older version of it is read.

A stored record is a JSON array: its version, then its fields. Each record has its own versions.
"""

import json
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordle_web.state.sealing import Purpose, Sealer, UnreadableError

T = TypeVar("T")
Fields = list[Any]
#: Turns the fields of one version into those of the next.
Upgrade = Callable[[Fields], Fields]

#: What the wrong fields raise on their way into a record.
_MISFITS = (ValueError, TypeError, AttributeError, OverflowError, LookupError)


def adding(*defaults: object) -> Upgrade:
    """Make the upgrade to a version that only has more fields."""
    return lambda fields: [*fields, *defaults]


@dataclass(frozen=True)
class Codec(Generic[T]):
    """Writes one kind of record in its newest version, and reads it in any.

    >>> pair = Codec(list, tuple, upgrades=(adding(0),))
    >>> pair.unpack([1, 7]), pair.pack((7, 0))
    ((7, 0), [2, 7, 0])
    """

    to_fields: Callable[[T], Fields]
    from_fields: Callable[[Fields], T]
    #: From version 1 to 2, from 2 to 3, and so on.
    upgrades: tuple[Upgrade, ...] = ()
    #: What the record is sealed for, if its holder must not read it.
    purpose: Purpose | None = None
    #: A sealed record with more bytes than this is compressed first.
    compress_above: int = sys.maxsize

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def pack(self, record: T) -> Fields:
        return [self.version, *self.to_fields(record)]

    def unpack(self, packed: Fields) -> T:
        version, *fields = packed
        if version not in range(1, self.version + 1):
            raise UnreadableError
        for upgrade in self.upgrades[version - 1 :]:
            fields = upgrade(fields)
        return self.from_fields(fields)

    def encode(self, record: T) -> bytes:
        """Write a record as the bytes that are then sealed."""
        data = self._json(record).encode()
        return zlib.compress(data, 9) if len(data) > self.compress_above else data

    def decode(self, data: bytes) -> T:
        """Read the bytes of a record, or raise `UnreadableError`."""
        # JSON starts with a bracket here, and zlib's output never does.
        return self._from_json((data if data.startswith(b"[") else zlib.decompress(data)).decode())

    def dumps(self, record: T, sealer: Sealer) -> str:
        """Write a record as text, which is sealed if the codec has a purpose."""
        return (
            sealer.seal(self.purpose, self.encode(record)) if self.purpose else self._json(record)
        )

    def loads(self, text: str, sealer: Sealer) -> T:
        """Read the text of a record, or raise `UnreadableError`."""
        if self.purpose:
            return self.decode(sealer.unseal(self.purpose, text))
        return self._from_json(text)

    def _json(self, record: T) -> str:
        return json.dumps(self.pack(record), separators=(",", ":"), ensure_ascii=False)

    def _from_json(self, text: str) -> T:
        try:
            return self.unpack(json.loads(text))
        except _MISFITS:
            raise UnreadableError from None


def one_text(purpose: Purpose | None = None) -> Codec[str]:
    return Codec(lambda text: [text], lambda fields: str(*fields), purpose=purpose)


def one_of(compress_above: int = sys.maxsize, **kinds: tuple[type, Codec[Any]]) -> Codec[Any]:
    """Make the codec of a topic whose records are of several types, each stored with its name."""
    names = {type_: name for name, (type_, _codec) in kinds.items()}

    def to_fields(record: object) -> Fields:
        name = names[type(record)]
        return [name, kinds[name][1].pack(record)]

    def from_fields(fields: Fields) -> object:
        name, packed = fields
        return kinds[name][1].unpack(packed)

    return Codec(to_fields, from_fields, compress_above=compress_above)
