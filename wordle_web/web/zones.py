"""Time zones: which there are, and what people call them."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def valid_zone(name: str) -> str:
    """Give the name back if a zone has it, and else an empty one."""
    return name if name in zone_names() else ""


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
