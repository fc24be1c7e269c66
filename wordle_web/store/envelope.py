"""How a record is encrypted for its row of the database.

Version 2 is "2.<kind>.<AES-SIV, in Base64>". It opens only under its own kind, topic and author,
and one record in one row always gives the same text. Version 1 is a bare Fernet token.
"""

from base64 import b64decode, b64encode
from contextlib import suppress
from typing import TypeVar

from wordle_web.state.codec import one_text
from wordle_web.state.sealing import Purpose, Sealer, UnreadableError
from wordle_web.store.topics import Kind, Topic

T = TypeVar("T")

#: The one row that a deleted topic leaves: its kind, and its author.
DELETED, DELETED_AUTHOR = Kind("deleted", one_text()), "_deleted"
_VERSION = "2."


def seal(sealer: Sealer, topic: Topic[T], author: str, record: T) -> str:
    kind = topic.kind
    sealed = sealer.seal_bound(kind.codec.encode(record), [kind.name, topic.digest, author])
    return f"{_VERSION}{kind.name}.{b64encode(sealed).decode()}"


def unseal(sealer: Sealer, topic: Topic[T], author: str, text: str) -> T:
    """Open a record, or raise `UnreadableError`."""
    if kind_in(text) not in {topic.kind.name, None}:
        raise UnreadableError
    return topic.kind.codec.decode(decrypt(sealer, topic.digest, author, text))


def decrypt(sealer: Sealer, digest: str, author: str, text: str) -> bytes:
    """Give the bytes of a record of any kind, or raise `UnreadableError`."""
    kind = kind_in(text)
    if kind is None:
        return sealer.unseal(Purpose.STORE, text)
    with suppress(ValueError):
        return sealer.unseal_bound(b64decode(text.rpartition(".")[2]), [kind, digest, author])
    raise UnreadableError


def kind_in(text: str) -> str | None:
    """The name of a record's kind, which version 1 does not give."""
    return text.split(".")[1] if text.startswith(_VERSION) else None
