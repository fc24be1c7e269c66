"""Dates and times in words. The patterns are Unicode's, and translators may reorder them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from wordle_web.messages.i18n import _, day, get_locale, ngettext, remembered


@remembered
def short_date(value: date) -> str:
    # Translators: a Unicode date pattern, giving "3 Mar 2026".
    return day(value, _("d MMM y"))


def day_and_month(value: date) -> str:
    # Translators: a Unicode date pattern, giving "3 March".
    return day(value, _("d MMMM"))


def month_and_year(value: date) -> str:
    # Translators: a Unicode date pattern, giving "March 2026".
    return day(value, _("LLLL y"))


def short_month(value: date) -> str:
    return day(value, "LLL")


def weekday(value: date) -> str:
    return day(value, "ccc")


def city(zone: str) -> str:
    """
    >>> city("America/Argentina/Buenos_Aires")
    'Buenos Aires'
    """
    return zone.rpartition("/")[2].replace("_", " ")


def clock(now: datetime, zone: str) -> str:
    from babel.dates import format_time

    return format_time(now, "short", ZoneInfo(zone), get_locale())


def next_puzzle(minutes: int, zone: str) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = {
        "hours": ngettext("{count} hour", "{count} hours", hours),
        "minutes": ngettext("{count} minute", "{count} minutes", minutes),
    }
    both = _("{hours} {minutes}", **parts)
    return _(
        # Translators: {wait} is "3 hours 5 minutes", and {zone} a name such as Europe/Paris.
        "Next puzzle in {wait}, at midnight ({zone}).",
        wait=both if hours and minutes else parts["hours" if hours else "minutes"],
        zone=zone.replace("_", " "),
    )
