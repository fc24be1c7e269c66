"""The sets and classes that a teacher's browser has made or opened. Its cookie keeps them."""

from collections.abc import Sequence
from typing import NamedTuple

#: In bytes. They go with every request: about 50 stored sets, or a few that are in their links.
COOKIE_BUDGET, ENTRY_OVERHEAD = 2200, 16


class Bookmark(NamedTuple):
    is_class: bool
    id: str
    label: str
    #: The teacher's link to a set that is not in the store.
    token: str = ""

    @property
    def size(self) -> int:
        return ENTRY_OVERHEAD + len(f"{self.id}{self.label}{self.token}".encode())


def with_bookmark(bookmarks: Sequence[Bookmark], new: Bookmark) -> tuple[Bookmark, ...]:
    """Put a bookmark first. If there is no room, the sets that were opened longest ago make way."""
    if new.size > COOKIE_BUDGET:
        return tuple(bookmarks)
    kept = [new, *(each for each in bookmarks if each.id != new.id)]
    kept.sort(key=lambda each: not each.is_class)
    while sum(each.size for each in kept) > COOKIE_BUDGET:
        kept.pop()
    return tuple(kept)
