"""A player's records, kept in Flask's `session`. No other module touches it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar, cast

from flask import session

from wordle_web.game import Stats
from wordle_web.state import formats
from wordle_web.state.codec import Codec
from wordle_web.state.entries import BOOKMARKS_AREA, DAILY_AREA, LINKS_AREA, SETS_AREA, CookieEntry
from wordle_web.state.records import ARCHIVE, DAILY, Journal, Played, Preferences, Shelf
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.session import PLAYER_KEY, SplitSession
from wordle_web.state.stats_format import STATS

T = TypeVar("T")


class Cookie:
    """One request's view of a player, in one language. Each record is read when it is needed."""

    def __init__(self, sealer: Sealer, language: str, site_language: str) -> None:
        self._sealer = sealer
        self._language = language
        self._site_language = site_language
        self._entries: dict[CookieEntry[Any], object] = {}

    @cached_property
    def main_language(self) -> str:
        """The language whose records are in the main cookie: the site's own at the first save."""
        return str(session.get("language", self._site_language))

    @cached_property
    def shelf(self) -> Shelf:
        shelf = self._load(f"{self._area}games", formats.SHELF) or Shelf()
        # Older cookies have these apart, and the interface too, until they are next saved.
        revealed = self._load(f"{self._area}revealed", formats.REVEALED)
        shelf = shelf.revealing(revealed) if revealed else shelf
        dated = self._load(f"{self._area}{DAILY_AREA}games", formats.SHELF)
        return replace(shelf, games={**_undated(shelf).games, **dated.games}) if dated else shelf

    @cached_property
    def stats(self) -> Stats:
        stats = self._load(f"{self._area}stats", STATS) or Stats()
        dated = self._load(f"{self._area}{DAILY_AREA}stats", STATS)
        return replace(stats, history=dated.history) if dated else stats

    @property
    def played(self) -> Played:
        return Played(self.stats, Shelf(self.shelf.of_kind(DAILY)))

    @property
    def posted(self) -> str:
        """A digest of the dailies that were last posted to this language's groups."""
        return str(session.get(f"{self._area}{DAILY_AREA}posted", ""))

    @cached_property
    def journal(self) -> Journal:
        return self._load(f"{self._area}journal", formats.JOURNAL) or Journal()

    @cached_property
    def preferences(self) -> Preferences:
        preferences = self._load("settings", formats.PREFERENCES) or Preferences()
        interface = self._load("interface", formats.INTERFACE)
        return replace(preferences, interface=interface) if interface else preferences

    @property
    def player_id(self) -> str:
        """A random name for this browser, which is the same until "Forget me"."""
        return str(session[PLAYER_KEY])

    @property
    def device(self) -> str:
        """This browser's name among its player's devices."""
        return sha256(self.player_id.encode()).hexdigest()[:6]

    @property
    def is_first_visit(self) -> bool:
        return session.new

    @property
    def fingerprint(self) -> str:
        """A short digest of all that is saved, which is empty until something has been."""
        posted = f"{self._area}{DAILY_AREA}posted"
        unsaid = ("csrf_token", PLAYER_KEY, LINKS_AREA, BOOKMARKS_AREA, posted)
        saved = sorted(item for item in session.items() if not item[0].startswith(unsaid))
        return sha256(ascii(saved).encode()).hexdigest()[:8] if saved else ""

    def begin(self) -> None:
        """Give a new visitor their cookie, on a page that has no CSRF token to do it."""
        session.modified |= session.new

    @property
    def is_in_vary(self) -> bool:
        """Whether this reply has `Vary: Cookie`, so that a browser drops it with the cookie."""
        return cast(SplitSession, session).varies

    def leave_out_of_vary(self) -> None:
        """Let a browser keep this reply whatever its cookie becomes, so show nothing private."""
        cast(SplitSession, session).varies = False

    def save(
        self,
        shelf: Shelf | None = None,
        stats: Stats | None = None,
        journal: Journal | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        """Write only what has changed, so that a reply sets no more cookies than it must."""
        session["language"] = self.main_language
        if shelf and shelf != self.shelf:
            self._store_in_two("games", formats.SHELF, _split_shelf, self.shelf, shelf)
            session.pop(f"{self._area}revealed", None)
            self.shelf = shelf
        if stats and stats != self.stats:
            self._store_in_two("stats", STATS, _split_stats, self.stats, stats)
            self.stats = stats
        if journal and journal != self.journal:
            self._store(f"{self._area}journal", formats.JOURNAL, journal)
            self.journal = journal
        if preferences and preferences != self.preferences:
            self._store("settings", formats.PREFERENCES, preferences)
            session.pop("interface", None)
            self.preferences = preferences

    def take(self, played: Played) -> None:
        """Join what another device has played to what this one has."""
        if played != self.played:
            self.save(self.shelf.with_dailies_of(played.dailies), self.stats | played.stats)

    def save_posted(self, mark: str) -> None:
        if mark != self.posted:
            session[f"{self._area}{DAILY_AREA}posted"] = mark

    def has(self, entry: CookieEntry[T]) -> bool:
        return self._key_of(entry) in session

    def read(self, entry: CookieEntry[T]) -> T:
        if entry not in self._entries:
            record = self._load(self._key_of(entry), entry.codec)
            self._entries[entry] = entry.default if record is None else record
        return cast(T, self._entries[entry])

    def write(self, entry: CookieEntry[T], record: T) -> None:
        """Write a record if it has changed, or take it out of the cookie if it is None."""
        if record is None:
            session.pop(self._key_of(entry), None)
        elif record != self.read(entry):
            self._store(self._key_of(entry), entry.codec, record)
        self._entries[entry] = record

    def create(self, entry: CookieEntry[T]) -> None:
        """See that the cookie has an entry, if only with its default."""
        if not self.has(entry):
            self._store(self._key_of(entry), entry.codec, entry.default)

    def forget(self, languages: Iterable[str]) -> None:
        areas = ["", *(f"{code}/" for code in languages)]
        below = (area + each for area in areas for each in (SETS_AREA, DAILY_AREA))
        cast(SplitSession, session).forget([*areas, *below, LINKS_AREA, BOOKMARKS_AREA])
        self._entries.clear()

    @property
    def _area(self) -> str:
        return "" if self._language == self.main_language else f"{self._language}/"

    def _key_of(self, entry: CookieEntry[T]) -> str:
        return self._area + entry.key if entry.is_per_language else entry.key

    def _load(self, key: str, codec: Codec[T]) -> T | None:
        try:
            return codec.loads(session[key], self._sealer) if key in session else None
        except UnreadableError:
            return None

    def _store(self, key: str, codec: Codec[T], record: T) -> None:
        session[key] = codec.dumps(record, self._sealer)

    def _store_in_two(
        self, name: str, codec: Codec[T], split: Callable[[T], tuple[T, T]], old: T, new: T
    ) -> None:
        """Write a record whose dailies are kept in one cookie, and whose rest is in another.

        Only a part that has changed is written. An older cookie has the whole record in one place,
        and it stays whole there until the dailies first change.
        """
        key, dated_key = f"{self._area}{name}", f"{self._area}{DAILY_AREA}{name}"
        (old_rest, old_dated), (rest, dated) = split(old), split(new)
        is_first = dated_key not in session
        # One that is being renewed anyway is sealed again, with the newest key.
        if dated != old_dated or cast(SplitSession, session).is_due(self._area + DAILY_AREA):
            self._store(dated_key, codec, dated)
        if rest != old_rest or (is_first and key in session):
            self._store(key, codec, rest if dated_key in session else new)


def _undated(shelf: Shelf) -> Shelf:
    dated = shelf.of_kind(DAILY, ARCHIVE)
    return replace(shelf, games={p: game for p, game in shelf.games.items() if p not in dated})


def _split_shelf(shelf: Shelf) -> tuple[Shelf, Shelf]:
    return _undated(shelf), Shelf(shelf.of_kind(DAILY, ARCHIVE))


def _split_stats(stats: Stats) -> tuple[Stats, Stats]:
    return Stats(practice=stats.practice), Stats(history=stats.history)
