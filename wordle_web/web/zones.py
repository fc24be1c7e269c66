"""Time zones: which one a player is in, and which few to offer when that is unknown."""

import re
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from flask import request

from wordle_web.state import Preferences
from wordle_web.web.visitor import visitor

#: Written by the optional script.
BROWSER_ZONE_COOKIE = "wordle-zone"
MOST_OFFERED = 12


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def known(name: str | None) -> str:
    """The name if it is a zone's, and else nothing."""
    return name if name and name in zone_names() else ""


def site_zone() -> str:
    return visitor().site.zone


def follows_browser() -> bool:
    return visitor().site.follows_browser_zone


def browser_zone() -> str:
    here = visitor()
    return known(here.request.cookies.get(BROWSER_ZONE_COOKIE)) if follows_browser() else ""


def zone_of(preferences: Preferences) -> str:
    return known(preferences.timezone) or browser_zone() or site_zone()


def zones_to_offer(now: datetime) -> list[str]:
    """One zone for each set of clocks in the country of the browser's language."""
    seasons = now, now + timedelta(days=91), now + timedelta(days=182)
    by_offsets: dict[object, str] = {}
    for name in _zones_by_country().get(_browser_country(), []):
        offsets = tuple(moment.astimezone(ZoneInfo(name)).utcoffset() for moment in seasons)
        by_offsets.setdefault(offsets, name)
    return list(by_offsets.values())[:MOST_OFFERED]


def _browser_country() -> str:
    """The country in a tag such as en-US, or the likeliest one for a bare language."""
    tags = list(request.accept_languages.values())
    if not tags:
        return ""
    language = re.split("[-_]", tags[0])[0].lower()
    for tag in tags:
        if found := re.fullmatch(
            rf"{re.escape(language)}[-_](?:\w+[-_])?([a-z]{{2}})", tag.lower()
        ):
            return found[1].upper()
    from babel.core import get_global

    return str(get_global("likely_subtags").get(language, "")).rpartition("_")[2]


@cache
def _zones_by_country() -> dict[str, list[str]]:
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    zones: dict[str, list[str]] = {}
    for line in table.splitlines():
        if not line.startswith("#"):
            country, _place, name, *_comment = line.split("\t")
            zones.setdefault(country, []).append(name)
    # The table may begin a country with a small island, so its best-known cities go first.
    return {country: sorted(names, key=_is_minor) for country, names in zones.items()}


def _is_minor(name: str) -> bool:
    return name.rpartition("/")[2] not in _MAJOR_CITIES


_MAJOR_CITIES = frozenset({"Kyiv", "Moscow", "Sao_Paulo", "Sydney", "Toronto", "Vancouver"})
