"""The player's calendar day. Dates, never 24-hour steps, so clock changes skip nothing."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from math import ceil
from zoneinfo import ZoneInfo, available_timezones

from flask import current_app

from wordle_web.game.phrases import plural
from wordle_web.pages.visit import cookie, once_per_request
from wordle_web.words.daily import FIRST_DAY, puzzle_number


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def _zone() -> ZoneInfo:
    chosen = cookie().preferences.timezone
    return ZoneInfo(chosen if chosen and chosen in zone_names() else current_app.config["TIMEZONE"])


@once_per_request
def today() -> date:
    """Read once, so that midnight cannot fall between two parts of a page."""
    return max(datetime.now(_zone()).date(), FIRST_DAY)


def todays_number() -> int:
    return puzzle_number(today())


def next_puzzle() -> str:
    """When the next puzzle comes, as a sentence."""
    zone = _zone()
    midnight = datetime.combine(today() + timedelta(days=1), time(), zone)
    # Python subtracts within one zone by the wall clock, so go through UTC.
    wait = midnight - datetime.now(UTC)
    hours, minutes = divmod(max(1, ceil(wait / timedelta(minutes=1))), 60)
    parts = [plural(count, unit) for count, unit in ((hours, "hour"), (minutes, "minute")) if count]
    return f"Next puzzle in {' '.join(parts)}, at midnight ({zone.key.replace('_', ' ')})."
