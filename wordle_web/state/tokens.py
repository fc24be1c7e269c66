"""The sealed records: each pairs a purpose with a codec."""

import sys
import zlib
from typing import Generic, NamedTuple, TypeVar

from wordle_web.state import formats
from wordle_web.state.codec import Codec
from wordle_web.state.sealing import Purpose, Sealer

T = TypeVar("T")


class TokenFormat(NamedTuple, Generic[T]):
    purpose: Purpose
    codec: Codec[T]
    #: The most bytes that are sealed as they are. More are compressed first.
    most_plain: int = sys.maxsize

    def seal(self, sealer: Sealer, record: T) -> str:
        data = self.codec.encode(record).encode()
        is_plain = len(data) <= self.most_plain
        return sealer.seal(self.purpose, data if is_plain else zlib.compress(data, 9))

    def open(self, sealer: Sealer, token: str) -> T:
        """The record, or `UnreadableError`. Plain JSON starts with a bracket, and zlib never."""
        data = sealer.unseal(self.purpose, token)
        return self.codec.decode((data if data[:1] == b"[" else zlib.decompress(data)).decode())


#: Only a shelf full of the longest words is worth compressing on every move.
SHELF = TokenFormat(Purpose.COOKIE, formats.SHELF, most_plain=1300)
SET_PROGRESS = TokenFormat(Purpose.COOKIE, formats.SET_PROGRESS, most_plain=0)
API_GAME = TokenFormat(Purpose.API, formats.API_GAME)
CHALLENGE = TokenFormat(Purpose.CHALLENGE, formats.CHALLENGE)
WORD_SET = TokenFormat(Purpose.WORD_SET, formats.WORD_SET, most_plain=0)
TRANSFER = TokenFormat(Purpose.TRANSFER, formats.TRANSFER, most_plain=0)
NOTE = TokenFormat(Purpose.NOTE, formats.NOTE, most_plain=0)
