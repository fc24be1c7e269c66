"""Time zones. A player's only picks which of the open puzzles is "today's"."""

from datetime import UTC, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location
from flask import request

from wordle_web.languages.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_web.web.player import player

#: Written by the optional script.
BROWSER_ZONE_COOKIE = "wordle-zone"


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def players_zone() -> str:
    """The zone that the player chose, or else the default. Empty when it is not known."""
    return _valid(player.cookie.preferences.timezone) or default_zone()


def default_zone() -> str:
    settings = player.site.settings
    return last_seen_zone() if settings.follows_browser_zone else settings.timezone


def last_seen_zone() -> str:
    """The browser's zone, from the script's cookie or else from the journal."""
    return _valid(request.cookies.get(BROWSER_ZONE_COOKIE, player.cookie.journal.zone))


def today() -> int:
    return puzzle_number(max(min(player.now.astimezone(z).date() for z in _clocks()), FIRST_DAY))


def may_have_reached(number: int) -> bool:
    """Whether a day may have begun for a player whose zone was neither chosen nor named."""
    if player.cookie.preferences.timezone or player.site.settings.named_zone:
        return False
    zone = _valid(request.cookies.get(BROWSER_ZONE_COOKIE, ""))
    return not zone or player.now.astimezone(ZoneInfo(zone)).date() >= puzzle_day(number)


def assumed_day() -> int | str:
    """The day of the month, for the script to compare with the browser's. A chosen zone is sure."""
    return "" if player.cookie.preferences.timezone else puzzle_day(today()).day


def until_day_of(number: int) -> timedelta:
    midnights = (datetime.combine(puzzle_day(number), time(), zone) for zone in _clocks())
    # Python subtracts within one zone by the wall clock, so go through UTC.
    return max(midnight.astimezone(UTC) for midnight in midnights) - player.now


@cache
def places(locale: str) -> dict[str, str]:
    """The zones to choose from, each named by its country and city: "Ukraine (Kyiv)"."""
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    countries = Locale.parse(locale).territories
    return {
        zone: f"{countries.get(country, country)} ({city(zone, locale)})"
        for country, _position, zone, *_comment in rows
    }


def city(zone: str, locale: str) -> str:
    return get_timezone_location(ZoneInfo(zone), locale, return_city=True)


def _clocks() -> list[ZoneInfo]:
    """A player's day begins once it has begun on each of these."""
    named = player.site.settings.named_zone
    return [ZoneInfo(players_zone() or "UTC"), *([named] if named else [])]


def _valid(name: str) -> str:
    return name if name in zone_names() else ""
