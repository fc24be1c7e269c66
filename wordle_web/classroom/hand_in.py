"""A pupil's results as a short sealed code, and finding such codes in any text.

A code is "WQ8", its sealed bytes in Base32, and a 9. Base32 uses neither digit. So a code has
only letters and digits, and a mail program may fold it. Its bytes are the time that she began,
the length of the name, the name, the set's number, the seed, and a byte for each slot. Version 1
starts with "WQ1", has no time, and ends in a signature instead of being sealed.
"""

import re
import struct
from base64 import b32decode, b32encode
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from itsdangerous.encoding import base64_encode

from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import Result
from wordle_web.classroom.tries import Attempt, FirstTries
from wordle_web.state.sealing import Sealer

START, END = "WQ8", "9"
_ANY_START, _FIRST_START = "WQ[18]", "WQ1"
_NUMBERS = struct.Struct(">IH")
_TIME_SIZE, _SIGNATURE_SIZE = 6, 20
_FOLDING = r"\s>=\u00ad\u200b-"
_NEXT = f"(?:(?!{_ANY_START})[A-Z0-9])"
_CODE = re.compile(
    rf"""(?i: {_ANY_START} (?: (?!{_ANY_START}) [A-Z2-7{_FOLDING}] ){{40,900}}+ {END} )
       | (?i: {_ANY_START} {_NEXT}{{5,900}}+ ) | (?: (?!{_ANY_START}) [A-Z2-7] ){{40}} {_NEXT}*+""",
    re.VERBOSE,
)


class HandIn(NamedTuple):
    """What a code tells a teacher of one playthrough."""

    pupil: str
    #: The `LoadedSet.number` of the set, with as many slots as there are attempts.
    set_number: int
    seed: int
    #: The first try at each slot.
    attempts: tuple[Attempt, ...]
    began: int = 0

    @property
    def id(self) -> str:
        """The same for every hand-in of one playthrough."""
        return f"{self.began:x}-{self.seed:x}"

    @property
    def played(self) -> int:
        return sum(attempt.round for attempt in self.attempts)

    @property
    def result(self) -> Result:
        pupil = Pupil.named(self.pupil or "?")
        return Result(pupil.id, pupil.name, FirstTries.of(self.attempts), self.began)


def to_bytes(hand_in: HandIn) -> bytes:
    name = hand_in.pupil.encode(errors="replace")
    numbers = _NUMBERS.pack(hand_in.set_number, hand_in.seed)
    attempts = FirstTries.of(hand_in.attempts)
    return bytes([*hand_in.began.to_bytes(_TIME_SIZE), len(name), *name, *numbers, *attempts])


def from_bytes(data: bytes) -> HandIn:
    began, size, rest = data[:_TIME_SIZE], data[_TIME_SIZE], data[_TIME_SIZE + 1 :]
    set_number, seed = _NUMBERS.unpack_from(rest, size)
    attempts = FirstTries(rest[size + _NUMBERS.size :]).attempts
    return HandIn(rest[:size].decode(), set_number, seed, attempts, int.from_bytes(began))


def write_code(hand_in: HandIn, sealer: Sealer) -> str:
    return START + _base32(sealer.seal_briefly(to_bytes(hand_in))) + END


def find_codes(text: str) -> Iterator[str]:
    """Whatever looks like a code or a piece of one, unfolded."""
    return (re.sub(f"[{_FOLDING}]", "", match[0]).upper() for match in _CODE.finditer(text))


def read_code(code: str, sealer: Sealer) -> HandIn | None:
    """Open a code, unless it is damaged or from another site."""
    body = code[len(START) :].removesuffix(END)
    with suppress(ValueError):
        data = b32decode(body + "=" * (-len(body) % 8))
        if code == START + _base32(data) + END:
            return from_bytes(sealer.unseal_brief(data))
        signed, signature = data[:-_SIGNATURE_SIZE], base64_encode(data[-_SIGNATURE_SIZE:])
        is_whole = code == _FIRST_START + _base32(data) + END
        if is_whole and sealer.signer.verify_signature(signed, signature):
            return from_bytes(bytes(_TIME_SIZE) + signed)
    return None


def _base32(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")
