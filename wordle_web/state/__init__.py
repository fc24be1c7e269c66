"""Everything that is stored: the cookie, and the tokens that people carry about."""

from wordle_web.state.cookie import Cookie
from wordle_web.state.records import Challenge, Kind, Preferences, PuzzleId, Shelf, Theme, Transfer
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.sessions import LastingSessions

__all__ = [
    "Challenge",
    "Cookie",
    "Kind",
    "LastingSessions",
    "Preferences",
    "PuzzleId",
    "Sealer",
    "Shelf",
    "Theme",
    "Transfer",
    "UnreadableError",
]
