"""A pupil's results as a short signed code, and finding such codes in any text.

A code is "WQ", its version, its bytes in Base32, and a 9, which Base32 never uses. So it has only
letters and digits, and a mail program may fold it. Its bytes are the length of the name, the name,
the set's number, the seed, a byte for each word, and the signature.
"""

import re
import struct
from base64 import b32decode, b32encode
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from itsdangerous.encoding import base64_decode, base64_encode

from wordle_web.state.sealing import Sealer
from wordle_web.state.word_sets import Attempt, HandIn

START, END = "WQ1", "9"
_NUMBERS = struct.Struct(">IH")
_SIGNATURE_SIZE = 20
#: A word's byte has its guesses in the high half, with 0 for unplayed, and its hints in the low.
_MISSED = _MOST_HINTS = 15
_FOLDING = r"\s>=\u00ad\u200b-"
_NEXT = f"(?:(?!{START})[A-Z0-9])"
_CODE = re.compile(
    rf"""(?i: {START} (?: (?!{START}) [A-Z2-7{_FOLDING}] ){{40,900}}+ {END} )
       | (?i: {START} {_NEXT}{{5,900}}+ ) | (?: (?!{START}) [A-Z2-7] ){{40}} {_NEXT}*+""",
    re.VERBOSE,
)


class Damaged(NamedTuple):
    """Something that looks like a code, and does not open."""

    text: str
    #: Nothing vouches for this name, and it may be empty.
    pupil: str

    @property
    def label(self) -> str:
        """The name and the code's start, to find it again in a mail."""
        return f"{self.pupil} ({self.text[:16]}…)".lstrip()


def short_number(number: int) -> int:
    """As much of a set's number as a code holds."""
    return number % 2**32


def write_code(hand_in: HandIn, sealer: Sealer) -> str:
    name = hand_in.pupil.encode(errors="replace")
    numbers = _NUMBERS.pack(short_number(hand_in.set_number), hand_in.seed % 2**16)
    data = bytes([len(name), *name, *numbers, *map(_as_byte, hand_in.attempts)])
    return START + _base32(data + base64_decode(sealer.signer.get_signature(data))) + END


def find_codes(text: str) -> Iterator[str]:
    """Whatever looks like a code or a piece of one, unfolded."""
    return (re.sub(f"[{_FOLDING}]", "", match[0]).upper() for match in _CODE.finditer(text))


def read_code(code: str, sealer: Sealer) -> HandIn | Damaged:
    body = code.removeprefix(START).removesuffix(END)
    with suppress(ValueError):
        signed = b32decode(body + "=" * (-len(body) % 8))
        data, signature = signed[:-_SIGNATURE_SIZE], base64_encode(signed[-_SIGNATURE_SIZE:])
        is_whole = code == START + _base32(signed) + END
        if is_whole and sealer.signer.verify_signature(data, signature):
            numbers, words = 1 + data[0], 1 + data[0] + _NUMBERS.size
            attempts = tuple(map(_attempt, data[words:]))
            set_number, seed = _NUMBERS.unpack_from(data, numbers)
            return HandIn(data[1:numbers].decode(), set_number, seed, attempts)
    return Damaged(code, _claimed_name(body) if code.startswith(START) else "")


def _claimed_name(body: str) -> str:
    """Read the name from a damaged code. It comes first, so it outlasts most damage."""
    sound = re.split("[^A-Z2-7]", body)[0]
    data = b32decode(sound[: len(sound) // 8 * 8]) or b"\0"
    with suppress(UnicodeDecodeError):
        if (name := data[1 : 1 + data[0]].decode()).isprintable():
            return name
    return ""


def _base32(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def _as_byte(attempt: Attempt) -> int:
    guesses = attempt.round and (attempt.outcome or _MISSED)
    return guesses << 4 | min(attempt.hints, _MOST_HINTS)


def _attempt(byte: int) -> Attempt:
    guesses, hints = divmod(byte, 16)
    return Attempt(None if guesses in {0, _MISSED} else guesses, hints, min(guesses, 1))
