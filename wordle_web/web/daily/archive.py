"""The calendar of past puzzles, a month at a time."""

import re
from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from flask import render_template, request

from wordle_web.access import for_anyone
from wordle_web.daily import Dailies
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.messages.dates import month_and_year
from wordle_web.messages.i18n import _
from wordle_web.state import PuzzleId
from wordle_web.web.daily.views import ArchivePuzzle, DailyPuzzle, before_launch, blueprint
from wordle_web.web.errors import MissingError
from wordle_web.web.player import player


class ArchiveDay(NamedTuple):
    date: date
    number: int
    #: One of "no puzzle", "unplayed", "begun", "won" and "lost".
    state: str
    won_in: int | None = None
    #: Whether its result came too late to count.
    is_late: bool = False


@blueprint.get("/archive")
@for_anyone
def archive() -> str:
    if player.clock.today < player.site.first_number:
        return before_launch()
    dailies, today = player.dailies, puzzle_day(player.clock.today)
    # A puzzle that was begun ahead of the player's own day stays in view.
    last = max([today, *map(puzzle_day, filter(dailies.has_begun, dailies.open))])
    first = _chosen_month(today, last)
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    previous = (first - timedelta(days=1)).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    return render_template(
        "daily/archive.html",
        month=first,
        weeks=[[_day(day, last, dailies) for day in week] for week in weeks],
        today=today,
        assumed_day=player.assumed_day,
        previous=previous if previous >= _first_month() else None,
        following=following if following <= last else None,
        months=_months_to_offer(first, last),
        has_forgotten_days=dailies.history.has_forgotten_days,
    )


def _first_month() -> date:
    return puzzle_day(player.site.first_number).replace(day=1)


def _chosen_month(today: date, last: date) -> date:
    chosen = request.args.get("month", f"{today:%Y-%m}")
    is_month = re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", chosen)
    if not is_month or not f"{_first_month():%Y-%m}" <= chosen <= f"{last:%Y-%m}":
        advice = _(
            "The archive runs from {first} to {last}.",
            first=month_and_year(_first_month()),
            last=month_and_year(last),
        )
        raise MissingError(_("There are no puzzles for that month"), advice)
    return date.fromisoformat(f"{chosen}-01")


def _months_to_offer(shown: date, last: date) -> list[date]:
    """Each month of the year on show, and the first of every other year."""
    januaries = {
        max(date(year, 1, 1), _first_month()) for year in range(_first_month().year, last.year + 1)
    }
    months = {date(shown.year, month, 1) for month in range(1, 13)}
    return sorted(first for first in januaries | months if _first_month() <= first <= last)


def _day(day: date, last: date, dailies: Dailies) -> ArchiveDay:
    number = puzzle_number(day)
    if day > last or number < player.site.first_number:
        return ArchiveDay(day, number, "no puzzle")
    if result := dailies.history.days.get(number):
        state = "won" if result.outcome else "lost"
        return ArchiveDay(day, number, state, result.outcome, is_late=not result.counts)
    games = (
        dailies.shelf.games.get(PuzzleId(k.kind, number)) for k in (DailyPuzzle, ArchivePuzzle)
    )
    is_begun = any(game and game.is_under_way for game in games)
    return ArchiveDay(day, number, "begun" if is_begun else "unplayed")
