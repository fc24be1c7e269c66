"""Wordle Web: a word-guessing game with no JavaScript, no database and no accounts."""

from wordle_web.app import create_app
from wordle_web.config import StartupError

__all__ = ["StartupError", "create_app"]
