"""The words of the game: the lexicon, where it comes from, and the daily schedule."""

from wordle_web.words.daily import Schedule
from wordle_web.words.lexicon import Lexicon

__all__ = ["Lexicon", "Schedule"]
