"""Who is asking, in which language, and when."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property
from typing import Generic, TypeVar, cast
from zoneinfo import ZoneInfo

from flask import g, request
from werkzeug.local import LocalProxy

from wordle_web.classroom import ClassroomRepository
from wordle_web.classroom.formats import BOOKMARKS, PROGRESS
from wordle_web.daily import Clock, Dailies
from wordle_web.devices import DeviceRepository
from wordle_web.devices.formats import DEVICE_LINK
from wordle_web.figures import Figures
from wordle_web.groups import GroupRepository
from wordle_web.groups.formats import GROUP_NOTES, MEMBERSHIPS
from wordle_web.languages.daily import puzzle_day
from wordle_web.site import site
from wordle_web.state import Cookie
from wordle_web.state.entries import CookieEntry
from wordle_web.state.formats import UNSENT_LANGUAGES
from wordle_web.store import Store
from wordle_web.web.quotas import allowance
from wordle_web.web.zones import valid_zone

T = TypeVar("T")

#: Written by the optional script.
BROWSER_ZONE_COOKIE = "wordle-zone"


class InCookie(Generic[T]):
    """An attribute of the player that is read from her cookie, and written to it when it is set."""

    def __init__(self, entry: CookieEntry[T]) -> None:
        self._entry = entry

    def __get__(self, owner: "Player", _type: object = None) -> T:
        return owner.cookie.read(self._entry)

    def __set__(self, owner: "Player", record: T) -> None:
        owner.cookie.write(self._entry, record)


class Player:
    """What a view hands to the models: the player's records, her clock and the repositories."""

    memberships = InCookie(MEMBERSHIPS)
    group_notes = InCookie(GROUP_NOTES)
    device_link = InCookie(DEVICE_LINK)
    unsent_languages = InCookie(UNSENT_LANGUAGES)
    #: In word sets, the one last played at the end.
    progress = InCookie(PROGRESS)
    bookmarks = InCookie(BOOKMARKS)

    def __init__(self) -> None:
        self.site = site()
        # From the path, since an address that matches no route has a language too.
        first = request.path[1:].partition("/")[0]
        #: The language code at the start of the address, if there is one.
        self.prefix = first if first in self.site.editions else None
        self.edition = self.site.editions[self.prefix] if self.prefix else self.site.own
        #: A word set in which accents count puts its own in this place.
        self.language = self.edition.language
        self.dealer = self.site.dealers[self.edition.code]
        self.scoreboard = self.site.scoreboards.get(self.edition.code)
        self.cookie = Cookie(self.site.sealer, self.edition.code, self.site.own.code)
        #: Read once, so that midnight cannot fall between two parts of a page.
        self.now = datetime.now(UTC)

    @cached_property
    def store(self) -> Store:
        """The store, which charges this player's network. Use it only on a site that has one."""
        return cast(Store, self.site.store).charged_to(allowance())

    @property
    def groups(self) -> GroupRepository:
        return GroupRepository(self.store)

    @property
    def devices(self) -> DeviceRepository:
        return DeviceRepository(self.store)

    @property
    def classroom(self) -> ClassroomRepository:
        return ClassroomRepository(self.store)

    @cached_property
    def clock(self) -> Clock:
        zone = valid_zone(self.cookie.preferences.timezone) or self.default_zone
        return self.site.clock(self.now, ZoneInfo(zone) if zone else None)

    @property
    def dailies(self) -> Dailies:
        return Dailies(self.cookie.stats, self.cookie.shelf, self.clock)

    @property
    def default_zone(self) -> str:
        """The time zone of a player who has chosen none. Empty when it is not known."""
        settings = self.site.settings
        return self.last_seen_zone if settings.follows_browser_zone else settings.timezone

    @property
    def last_seen_zone(self) -> str:
        """The browser's time zone, from the script, or else a linked device, or the journal."""
        known = (self.device_link and self.device_link.zone) or self.cookie.journal.zone
        return valid_zone(request.cookies.get(BROWSER_ZONE_COOKIE, known))

    @property
    def own_zone(self) -> str:
        """The time zone that she chose in this browser, or that its script tells, if either."""
        told = request.cookies.get(BROWSER_ZONE_COOKIE, "")
        return valid_zone(self.cookie.preferences.timezone) or valid_zone(told)

    @property
    def assumed_day(self) -> int | str:
        """The day of the month, for the script to check. Empty if the player chose a zone."""
        return "" if self.cookie.preferences.timezone else puzzle_day(self.clock.today).day

    def figures(self, numbers: Iterable[int]) -> dict[int, Figures]:
        """Give the day's figures for those of these puzzles that have any."""
        return self.scoreboard.figures(numbers) if self.scoreboard else {}

    def may_have_reached(self, number: int) -> bool:
        """Whether a day may have begun for a player whose zone was neither chosen nor named."""
        if self.cookie.preferences.timezone or self.site.settings.named_zone:
            return False
        zone = valid_zone(request.cookies.get(BROWSER_ZONE_COOKIE, ""))
        return not zone or self.now.astimezone(ZoneInfo(zone)).date() >= puzzle_day(number)

    def prefix_for(self, code: str) -> str | None:
        """The prefix under which this browser sends its records for a language."""
        return None if code == self.site.own.code == self.cookie.main_language else code


#: The player of the current request, like Flask-Login's `current_user`.
player = cast(Player, LocalProxy(lambda: g.player))
