"""A group's week as a message for its chat, and why someone is out of a group."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordle_web.groups.records import Ending
from wordle_web.messages.dates import day_and_month
from wordle_web.messages.i18n import _, all_of, ngettext

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
MOST_NAMES = 4


class Line(NamedTuple):
    place: int | None
    name: str
    total: int
    #: 0 once every total covers as many.
    days: int


def names(people: Sequence[str]) -> str:
    """
    >>> names("ABC"), names("ABCDEF")
    ('A, B and C', 'A, B, C and 3 others')
    """
    if len(people) <= MOST_NAMES:
        return all_of(people)
    rest = len(people) - MOST_NAMES + 1
    return all_of([*people[: MOST_NAMES - 1], ngettext("{count} other", "{count} others", rest)])


def message(title: str, monday: date, lines: Sequence[Line], last_winners: Sequence[str]) -> str:
    """The first three places, with the days that each total covers until all cover the same."""
    scores: dict[tuple[str, int, int], list[str]] = {}
    for place, name, total, days in lines:
        if place in MEDALS:
            scores.setdefault((MEDALS[place], total, days), []).append(name)
    text = [f"⛳ {title} · " + _("week of {date}", date=day_and_month(monday))]
    for (medal, total, days), people in scores.items():
        covers = ngettext("{count} day", "{count} days", days)
        text.append(f"{medal} {names(people)} · {total}" + (f" ({covers})" if days else ""))
    if last_winners:
        text.append(_("Last week: 🏆 {names}", names=names(last_winners)))
    return "\n".join(text)


def why_out(ending: Ending) -> str:
    match ending:
        case Ending.REMOVED:
            return _("Whoever runs this group has removed you from it.")
        case Ending.REPLACED:
            return _("Your own link to this group was replaced. Open the new one to get back in.")
        case Ending.DELETED:
            return _("This group has been deleted.")
