"""The only code that touches `session`: a flat mapping of strings, each decoded when needed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from typing import Any, Generic, TypeVar, cast

from flask import session
from flask_wtf.csrf import generate_csrf

from wordle_web.game import Stats
from wordle_web.state import formats, tokens
from wordle_web.state.codec import Codec
from wordle_web.state.records import Journal, Preferences, Shelf
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.sessions import SpreadSession
from wordle_web.state.word_sets import Progress

T = TypeVar("T")

SETS_KEPT = 3
#: The routes of sets are in this area, so their progress can have a cookie to itself.
SETS_AREA = "s/"


class Slot(Generic[T]):
    """One record's place in the session.

    A record that cannot be read may be a newer release's, so it is left as it is. This release
    then keeps its own beside it, under a key that names its version.
    """

    def __init__(
        self,
        store: SpreadSession,
        key: str,
        codec: Codec[T],
        decode: Callable[[str], T],
        encode: Callable[[T], str],
    ) -> None:
        self._store, self._encode = store, encode
        beside = f"{key}.v{codec.version}"
        self._key = beside if beside in store else key
        self.record: T | None = None
        try:
            self.record = decode(text) if (text := store.get(self._key)) else None
        except UnreadableError:
            self._key = beside

    def put(self, record: T) -> None:
        self.record = record
        self._store[self._key] = self._encode(record)

    def change(self, record: T, blank: T) -> None:
        """Write a record only if it differs. One that was never written is `blank`."""
        if record != (self.record or blank):
            self.put(record)


@lru_cache(1024)
def _remembered(read: Callable[..., Any], *arguments: Any) -> Any:
    """Records are frozen, and most come unchanged with request after request."""
    return read(*arguments)


class Cookie:
    """One request's view of a player, in one language.

    The interface and revealed letters are stored apart from the records that they belong to, which
    version 1.0 can then still read.
    """

    def __init__(self, sealer: Sealer, language: str, site_language: str) -> None:
        self._sealer = sealer
        self._session = cast(SpreadSession, session._get_current_object())  # type: ignore[attr-defined]
        #: The language whose records are in the main cookie: the site's own at the first save.
        self.home: str = self._session.get("language", site_language)
        self._area = "" if language == self.home else f"{language}/"
        self._slots: dict[str, Slot[Any]] = {}

    @cached_property
    def shelf(self) -> Shelf:
        shelf = self._sealed("games", tokens.SHELF).record or Shelf()
        revealed = self._own("revealed", formats.REVEALED).record
        return shelf.revealing(revealed) if revealed else shelf

    @property
    def stats(self) -> Stats:
        return self._own("stats", formats.STATS).record or Stats()

    @property
    def journal(self) -> Journal:
        return self._own("journal", formats.JOURNAL).record or Journal()

    @cached_property
    def preferences(self) -> Preferences:
        preferences = self._plain("settings", formats.PREFERENCES).record or Preferences()
        interface = self._plain("interface", formats.INTERFACE).record
        return replace(preferences, interface=interface) if interface else preferences

    @property
    def sets(self) -> tuple[Progress, ...]:
        """Progress in the latest word sets, oldest first."""
        return self._sealed(f"{SETS_AREA}progress", tokens.SET_PROGRESS).record or ()

    @property
    def is_first_visit(self) -> bool:
        return self._session.new

    @property
    def is_blank(self) -> bool:
        return self._session.keys() <= {"csrf_token"}

    @property
    def seed(self) -> str:
        """A random value that stays the same until "Forget me", at no extra write."""
        self.begin()
        return str(self._session["csrf_token"])

    @property
    def fingerprint(self) -> str:
        """Changes whenever anything is saved."""
        saved = sorted(item for item in self._session.items() if item[0] != "csrf_token")
        return sha256(ascii(saved).encode()).hexdigest()[:8]

    def begin(self) -> None:
        """Give a new visitor their cookie."""
        if "csrf_token" not in self._session:
            generate_csrf()

    def save(
        self,
        shelf: Shelf | None = None,
        stats: Stats | None = None,
        journal: Journal | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        """Write only what has changed, so that a reply sets no more cookies than it must."""
        self._session["language"] = self.home
        if shelf and shelf != self.shelf:
            self.shelf = shelf
            self._sealed("games", tokens.SHELF).put(shelf)
            self._own("revealed", formats.REVEALED).change(shelf.revealed, {})
        if stats:
            self._own("stats", formats.STATS).change(stats, Stats())
        if journal:
            self._own("journal", formats.JOURNAL).change(journal, Journal())
        if preferences and preferences != self.preferences:
            self.preferences = preferences
            self._plain("settings", formats.PREFERENCES).put(preferences)
            self._plain("interface", formats.INTERFACE).change(preferences.interface, "")

    def save_progress(self, progress: Progress) -> None:
        others = [other for other in self.sets if other.set_number != progress.set_number]
        slot = self._sealed(f"{SETS_AREA}progress", tokens.SET_PROGRESS)
        slot.put((*others, progress)[-SETS_KEPT:])

    def forget(self, languages: Iterable[str]) -> None:
        areas = ["", *(f"{code}/" for code in languages)]
        self._session.forget([*areas, *(area + SETS_AREA for area in areas)])

    def _plain(self, key: str, codec: Codec[T]) -> Slot[T]:
        if key not in self._slots:
            decode = partial(_remembered, codec.decode)
            self._slots[key] = Slot(self._session, key, codec, decode, codec.encode)
        return self._slots[key]

    def _own(self, name: str, codec: Codec[T]) -> Slot[T]:
        """A record that each language has for itself."""
        return self._plain(self._area + name, codec)

    def _sealed(self, name: str, token: tokens.TokenFormat[T]) -> Slot[T]:
        key = self._area + name
        if key not in self._slots:
            unseal = partial(_remembered, token.open, self._sealer)
            seal = partial(token.seal, self._sealer)
            self._slots[key] = Slot(self._session, key, token.codec, unseal, seal)
        return self._slots[key]
