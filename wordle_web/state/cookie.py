"""The only code that touches `session`: a flat mapping of strings, each decoded when needed."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from flask import session
from flask_wtf.csrf import generate_csrf

from wordle_web.game import Stats
from wordle_web.state import codec, tokens
from wordle_web.state.records import Preferences, Shelf
from wordle_web.state.sealing import Sealer, UnreadableError

T = TypeVar("T")


class Cookie:
    """One request's view of a player. A part that cannot be read starts afresh, alone."""

    def __init__(self, sealer: Sealer) -> None:
        self._sealer = sealer

    @cached_property
    def shelf(self) -> Shelf:
        return _read("games", lambda token: tokens.SHELF.open(self._sealer, token)) or Shelf()

    @cached_property
    def stats(self) -> Stats:
        return _read("stats", codec.STATS.decode) or Stats()

    @cached_property
    def preferences(self) -> Preferences:
        return _read("settings", codec.PREFERENCES.decode) or Preferences()

    @property
    def seed(self) -> str:
        """A random value that stays the same for this visitor, at no extra write."""
        generate_csrf()
        return str(session["csrf_token"])

    def save(
        self,
        shelf: Shelf | None = None,
        stats: Stats | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        """Games are sealed again on every save, which moves them to the newest key."""
        self.shelf = shelf or self.shelf
        session["games"] = tokens.SHELF.seal(self._sealer, self.shelf)
        if stats:
            self.stats = stats
            session["stats"] = codec.STATS.encode(stats)
        if preferences:
            self.preferences = preferences
            session["settings"] = codec.PREFERENCES.encode(preferences)

    def forget(self) -> None:
        session.clear()


def _read(key: str, decode: Callable[[str], T]) -> T | None:
    text = session.get(key)
    try:
        return decode(text) if text else None
    except UnreadableError:
        return None
