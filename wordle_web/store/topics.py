"""Topics: the sets of records that are read, locked and deleted together."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from hashlib import sha256
from typing import Generic, Literal, Self, TypeVar

from wordle_web.state.codec import Codec

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """A kind of topic, such as a group, with the format of its records."""

    #: It is stored, so it must never change.
    name: str
    codec: Codec[T]

    def topic(self, id_: str) -> "Topic[T]":
        name = f"{self.name} {id_}"
        return Topic(self, sha256(name.encode(errors="surrogatepass")).hexdigest())


@dataclass(frozen=True)
class Topic(Generic[T]):
    """One group, one class, one day's word, and so on."""

    kind: Kind[T]
    #: Its id may be a link's secret, which a copy of the database must not show.
    digest: str
    authors: frozenset[str] | None = None

    def only(self, *authors: str) -> Self:
        """Narrow a read or a change to some authors, so that it need not open all the records."""
        return replace(self, authors=frozenset(authors))


class Absence(Enum):
    """Why something is not in the store. Both are false, as `None` is."""

    #: It may yet come back: the site may be running on an empty volume or an old backup.
    MISSING = "missing"
    #: Somebody deleted it. Only this lets a cookie forget it.
    DELETED = "deleted"

    def __bool__(self) -> Literal[False]:
        return False


class Records(dict[str, T]):
    """A topic's records by author, oldest first."""

    def __init__(
        self, records: Mapping[str, T], *, is_deleted: bool = False, made: datetime | None = None
    ) -> None:
        super().__init__(records)
        self.is_deleted = is_deleted
        #: When the oldest was first written.
        self.made = made
        #: How many the store has. In a change, that is with those that `Topic.only` left out.
        self.total = len(records)

    @property
    def absence(self) -> Absence:
        """Why there are no records, if there are none."""
        return Absence.DELETED if self.is_deleted else Absence.MISSING

    def delete_topic(self) -> None:
        """Delete every record, and leave a mark that tells later readers so."""
        self.clear()
        self.is_deleted = True
