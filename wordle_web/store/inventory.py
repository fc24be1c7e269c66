"""Listing and erasing topics wholesale, for the host's commands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from wordle_web.state.sealing import UnreadableError
from wordle_web.store import envelope
from wordle_web.store.statements import Statements, StoredRow
from wordle_web.store.store import Store
from wordle_web.store.topics import Kind, Topic

#: The site goes on meanwhile, so no transaction may be long.
ERASED_AT_ONCE = 50


@dataclass
class Listing:
    """One topic of the store."""

    digest: str
    #: None if the site's keys do not open it.
    kind: Kind[Any] | None
    #: When its oldest record was first written.
    made: datetime
    records: int = 0
    size: int = 0


def list_topics(store: Store, kinds: Sequence[Kind[Any]]) -> list[Listing]:
    """List every topic, or raise `UnreachableError`. This counts as no use of any."""
    listings: dict[str, Listing] = {}
    with store.database.connection_with_no_deadline() as connection:
        for row in Statements(connection).every_row():
            if row.topic not in listings:
                listings[row.topic] = Listing(row.topic, _kind_of(store, row, kinds), row.made)
            listing = listings[row.topic]
            listing.made = min(listing.made, row.made)
            listing.records += 1
            listing.size += row.size
    return list(listings.values())


def erase(store: Store, digests: Sequence[str]) -> None:
    """Delete topics and leave no mark of them, which after a flood would itself fill the store."""
    for start in range(0, len(digests), ERASED_AT_ONCE):
        batch = digests[start : start + ERASED_AT_ONCE]
        store.database.write(batch, partial(Statements.delete_topics, topics=batch))


def _kind_of(store: Store, row: StoredRow, kinds: Sequence[Kind[Any]]) -> Kind[Any] | None:
    """Find the kind that opens a row. One of version 1 names none, but fits only its own format."""
    for kind in kinds:
        with suppress(UnreadableError):
            envelope.unseal(store.sealer, Topic(kind, row.topic), row.author, row.record)
            return kind
    return None
