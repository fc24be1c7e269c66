"""Who is asking, in which language, and when."""

from datetime import UTC, datetime
from functools import cached_property
from typing import cast
from zoneinfo import ZoneInfo

from flask import g, request
from werkzeug.local import LocalProxy

from wordle_web.daily import Clock, Dailies
from wordle_web.languages.daily import puzzle_day
from wordle_web.site import site
from wordle_web.state import Cookie
from wordle_web.store import Store
from wordle_web.web.zones import valid_zone

#: Written by the optional script.
BROWSER_ZONE_COOKIE = "wordle-zone"


class Player:
    def __init__(self) -> None:
        self.site = site()
        # From the path, since an address that matches no route has a language too.
        first = request.path[1:].partition("/")[0]
        #: The language code at the start of the address, if there is one.
        self.prefix = first if first in self.site.editions else None
        self.edition = self.site.editions[self.prefix] if self.prefix else self.site.own
        self.language = self.edition.language
        self.dealer = self.site.dealers[self.edition.code]
        self.cookie = Cookie(self.site.sealer, self.edition.code, self.site.own.code)
        #: Read once, so that midnight cannot fall between two parts of a page.
        self.now = datetime.now(UTC)

    @property
    def store(self) -> Store:
        """For the pages that a site with no store does not offer."""
        return cast(Store, self.site.store)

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
        """The browser's time zone, from the script's cookie or else from the journal."""
        return valid_zone(request.cookies.get(BROWSER_ZONE_COOKIE, self.cookie.journal.zone))

    @property
    def assumed_day(self) -> int | str:
        """The day of the month, for the script to check. Empty if the player chose a zone."""
        return "" if self.cookie.preferences.timezone else puzzle_day(self.clock.today).day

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
