"""Short, fixed stand-ins for longer values. They are stored, so none may ever change."""

from base64 import b32encode
from hashlib import sha256


def number_of(text: str) -> int:
    """Digest a link or a list into the number that stands for it in the cookie."""
    return int.from_bytes(sha256(text.encode()).digest()[:6])


def digest(*parts: object) -> str:
    """Digest values into 52 letters and digits.

    It hashes their `repr`, so the names of a record's class and fields are part of the result.

    >>> digest("a", 1)[:8]
    'heoviw3j'
    """
    return b32encode(sha256(ascii(parts).encode()).digest()).decode().rstrip("=").lower()
