"""A player's records, kept in Flask's `session`. No other module touches it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from hashlib import sha256
from typing import TypeVar, cast

from flask import session

from wordle_web.game import Stats
from wordle_web.state import formats, group_formats, set_formats
from wordle_web.state.classes import Bookmark
from wordle_web.state.codec import Codec
from wordle_web.state.groups import Membership
from wordle_web.state.records import ARCHIVE, DAILY, DeviceLink, Journal, Played, Preferences, Shelf
from wordle_web.state.sealing import Sealer, UnreadableError
from wordle_web.state.session import APART, PLAYER_KEY, SplitSession
from wordle_web.state.stats_format import STATS
from wordle_web.state.word_sets import Progress

T = TypeVar("T")

#: Twice what a player may join, since devices that are then linked may each have had their own.
GROUPS_KEPT = 10
#: The routes of sets are in this area, so their progress can have a cookie to itself.
SETS_AREA = "s/"
#: Dailies and links have cookies of their own too, which no slow reply to a practice move replaces.
DAILY_AREA, LINKS_AREA = f"{APART}d/", f"{APART}l/"
BOOKMARKS_AREA = f"{APART}t/"


class Cookie:
    """One request's view of a player, in one language. Each record is read when it is needed."""

    def __init__(self, sealer: Sealer, language: str, site_language: str) -> None:
        self._sealer = sealer
        self._language = language
        self._site_language = site_language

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

    @cached_property
    def link(self) -> DeviceLink | None:
        return self._load(f"{LINKS_AREA}devices", formats.DEVICE_LINK)

    @cached_property
    def groups(self) -> tuple[Membership, ...]:
        return self._load(f"{LINKS_AREA}groups", group_formats.MEMBERSHIPS) or ()

    @property
    def posted(self) -> str:
        """Stands for what this language's groups were last told."""
        return str(session.get(f"{self._area}{DAILY_AREA}posted", ""))

    @cached_property
    def journal(self) -> Journal:
        return self._load(f"{self._area}journal", formats.JOURNAL) or Journal()

    @cached_property
    def preferences(self) -> Preferences:
        preferences = self._load("settings", formats.PREFERENCES) or Preferences()
        interface = self._load("interface", formats.INTERFACE)
        return replace(preferences, interface=interface) if interface else preferences

    @cached_property
    def sets(self) -> tuple[Progress, ...]:
        """The goes at word sets, the one last played at the end."""
        return self._load(f"{self._area}{SETS_AREA}progress", set_formats.SET_PROGRESS) or ()

    @cached_property
    def bookmarks(self) -> tuple[Bookmark, ...]:
        """A teacher's sets and classes, newest first."""
        return self._load(f"{BOOKMARKS_AREA}links", set_formats.BOOKMARKS) or ()

    @property
    def has_taught(self) -> bool:
        return f"{BOOKMARKS_AREA}links" in session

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

    def save_link(self, link: DeviceLink | None) -> None:
        if link and link != self.link:
            self._store(f"{LINKS_AREA}devices", formats.DEVICE_LINK, link)
        elif not link:
            session.pop(f"{LINKS_AREA}devices", None)
        self.link = link

    def save_groups(self, memberships: Iterable[Membership]) -> None:
        groups = tuple(sorted(set(memberships))[:GROUPS_KEPT])
        if groups != self.groups:
            self._store(f"{LINKS_AREA}groups", group_formats.MEMBERSHIPS, groups)
            self.groups = groups

    def save_posted(self, mark: str) -> None:
        if mark != self.posted:
            session[f"{self._area}{DAILY_AREA}posted"] = mark

    def save_sets(self, goes: Iterable[Progress]) -> None:
        if (sets := tuple(goes)) != self.sets:
            self._store(f"{self._area}{SETS_AREA}progress", set_formats.SET_PROGRESS, sets)
            self.sets = sets

    def save_bookmarks(self, bookmarks: tuple[Bookmark, ...]) -> None:
        if bookmarks != self.bookmarks or not self.has_taught:
            self._store(f"{BOOKMARKS_AREA}links", set_formats.BOOKMARKS, bookmarks)
            self.bookmarks = bookmarks

    def forget(self, languages: Iterable[str]) -> None:
        areas = ["", *(f"{code}/" for code in languages)]
        below = (area + each for area in areas for each in (SETS_AREA, DAILY_AREA))
        cast(SplitSession, session).forget([*areas, *below, LINKS_AREA, BOOKMARKS_AREA])
        self.link, self.groups = None, ()

    @property
    def _area(self) -> str:
        return "" if self._language == self.main_language else f"{self._language}/"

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
        """Write whichever part has changed. Until the dailies' does, the other holds them both."""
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
