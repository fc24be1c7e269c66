"""Dates and times in words. The patterns are Unicode's, and translators may reorder them."""

from datetime import date, timedelta
from math import ceil

from wordle_web.messages.i18n import _, day, ngettext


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


def long_weekday(value: date) -> str:
    return day(value, "cccc").capitalize()


def weekday_letter(value: date) -> str:
    return day(value, "ccccc")


def duration(time: timedelta) -> str:
    """
    >>> duration(timedelta(hours=3, seconds=250)), duration(timedelta(seconds=1))
    ('3 hours 5 minutes', '1 minute')
    """
    hours, minutes = divmod(max(1, ceil(time / timedelta(minutes=1))), 60)
    parts = {
        "hours": ngettext("{count} hour", "{count} hours", hours),
        "minutes": ngettext("{count} minute", "{count} minutes", minutes),
    }
    if hours and minutes:
        return _("{hours} {minutes}", **parts)
    return parts["hours" if hours else "minutes"]
