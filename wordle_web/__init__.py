"""Wordle Web: a word-guessing game that needs no JavaScript, no accounts and no set-up."""

from wordle_web.app import create_app
from wordle_web.config import StartupError

__all__ = ["StartupError", "create_app"]
