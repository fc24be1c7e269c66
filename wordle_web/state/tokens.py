"""The sealed records: each pairs a purpose with a codec."""

from typing import Generic, NamedTuple, TypeVar

from wordle_web.state import codec
from wordle_web.state.sealing import Purpose, Sealer

T = TypeVar("T")


class TokenFormat(NamedTuple, Generic[T]):
    purpose: Purpose
    codec: codec.Codec[T]

    def seal(self, sealer: Sealer, record: T) -> str:
        return sealer.seal(self.purpose, self.codec.encode(record))

    def open(self, sealer: Sealer, token: str) -> T:
        """The record, or `UnreadableError`."""
        return self.codec.decode(sealer.unseal(self.purpose, token))


SHELF = TokenFormat(Purpose.COOKIE, codec.SHELF)
API_GAME = TokenFormat(Purpose.API, codec.GAME)
CHALLENGE = TokenFormat(Purpose.CHALLENGE, codec.CHALLENGE)
TRANSFER = TokenFormat(Purpose.TRANSFER, codec.TRANSFER)
