"""Everything that is stored: the cookie, and the tokens that people carry about.

A record (`records`) is written as versioned text (`formats`), sealed if it is secret (`sealing`),
and either handed out as a token or kept (`cookie`) in Flask's session (`session`).
"""

from wordle_web.state.classes import Bookmark, Corrections, SchoolClass, StoredSet
from wordle_web.state.cookie import Cookie
from wordle_web.state.groups import Charter, Honours, Member, Membership, Post
from wordle_web.state.records import (
    ApiGame,
    Challenge,
    Device,
    DeviceLink,
    Invitation,
    Journal,
    Played,
    Preferences,
    PuzzleId,
    Shelf,
    Theme,
    Transfer,
)
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.session import SplitSessionInterface
from wordle_web.state.word_sets import Attempt, HandIn, Progress, SetWord, Source, WordSet

__all__ = [
    "ApiGame",
    "Attempt",
    "Bookmark",
    "Challenge",
    "Charter",
    "Cookie",
    "Corrections",
    "Device",
    "DeviceLink",
    "HandIn",
    "Honours",
    "Invitation",
    "Journal",
    "Member",
    "Membership",
    "Played",
    "Post",
    "Preferences",
    "Progress",
    "PuzzleId",
    "SchoolClass",
    "Sealer",
    "SetWord",
    "Shelf",
    "Source",
    "SplitSessionInterface",
    "StoredSet",
    "Theme",
    "Transfer",
    "UnreadableError",
    "WordSet",
]
