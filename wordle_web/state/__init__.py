"""A player's own records and cookies, and the means by which any record is stored.

A record (`records`) is written as versioned text (`codec`, `formats`), sealed if it is secret
(`sealing`), and either handed out as a token or kept (`cookie`) in Flask's session (`session`).
"""

from wordle_web.state.cookie import Cookie
from wordle_web.state.records import (
    ApiGame,
    Challenge,
    Journal,
    Played,
    Preferences,
    PuzzleId,
    Shelf,
    Theme,
)
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.session import SplitSessionInterface

__all__ = [
    "ApiGame",
    "Challenge",
    "Cookie",
    "Journal",
    "Played",
    "Preferences",
    "PuzzleId",
    "Sealer",
    "Shelf",
    "SplitSessionInterface",
    "Theme",
    "UnreadableError",
]
