"""Where a record is kept in a player's cookies, so that a feature can declare its own."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from wordle_web.state.codec import Codec

T = TypeVar("T")

#: Each *area* is a cookie of its own, which no slow reply to a move elsewhere replaces. One that
#: starts with this mark goes to the whole site, and any other only to the addresses below it.
APART = "_"
SETS_AREA = "s/"
DAILY_AREA, LINKS_AREA, BOOKMARKS_AREA = f"{APART}d/", f"{APART}l/", f"{APART}t/"


@dataclass(frozen=True, eq=False)
class CookieEntry(Generic[T]):
    #: Its area, and then its name. It is stored, so it must never change.
    key: str
    codec: Codec[T]
    #: What a browser has until it is first written.
    default: T
    is_per_language: bool = False
