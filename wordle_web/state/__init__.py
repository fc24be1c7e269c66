"""Everything that is stored: the cookie, and the tokens that people carry about."""

from wordle_web.state.cookie import Cookie
from wordle_web.state.records import (
    ApiGame,
    Challenge,
    Journal,
    Preferences,
    PuzzleId,
    Shelf,
    Theme,
    Transfer,
)
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.sessions import LastingSessions
from wordle_web.state.word_sets import Attempt, Progress, SetWord, WordSet

__all__ = [
    "ApiGame",
    "Attempt",
    "Challenge",
    "Cookie",
    "Journal",
    "LastingSessions",
    "Preferences",
    "Progress",
    "PuzzleId",
    "Sealer",
    "SetWord",
    "Shelf",
    "Theme",
    "Transfer",
    "UnreadableError",
    "WordSet",
]
