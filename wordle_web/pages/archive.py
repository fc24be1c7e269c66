"""The calendar of past puzzles, a month at a time."""

import re
from calendar import Calendar
from datetime import date, timedelta
from typing import NamedTuple

from flask import Blueprint, render_template, request

from wordle_web.game.phrases import plural
from wordle_web.pages import clock
from wordle_web.pages.errors import MissingError
from wordle_web.pages.visit import cookie
from wordle_web.words.daily import FIRST_DAY, puzzle_number

blueprint = Blueprint("archive", __name__)


class Day(NamedTuple):
    date: date
    number: int
    #: One of "future", "unplayed", "begun", "won" and "lost".
    state: str
    mark: str = ""
    spoken: str = ""


@blueprint.get("/archive")
def month() -> str:
    today = clock.today()
    first = _chosen_month(today)
    previous = (first - timedelta(days=1)).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    weeks = [
        [_day(day, today) if day.month == first.month else None for day in week]
        for week in Calendar().monthdatescalendar(first.year, first.month)
    ]
    return render_template(
        "archive.html",
        month=first,
        weeks=weeks,
        today=today,
        previous=previous if previous >= FIRST_DAY else None,
        following=following if following <= today else None,
        months=_months_to_offer(first, today),
    )


def _chosen_month(today: date) -> date:
    chosen = request.args.get("month", f"{today:%Y-%m}")
    is_month = re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", chosen)
    if not is_month or not f"{FIRST_DAY:%Y-%m}" <= chosen <= f"{today:%Y-%m}":
        advice = f"The archive runs from {FIRST_DAY:%B %Y} to {today:%B %Y}."
        raise MissingError("There are no puzzles for that month", advice)
    return date.fromisoformat(f"{chosen}-01")


def _months_to_offer(shown: date, today: date) -> list[date]:
    """Each month of the year on show, and January of every other year."""
    januaries = {date(year, 1, 1) for year in range(FIRST_DAY.year, today.year + 1)}
    months = {date(shown.year, month, 1) for month in range(1, 13)}
    return sorted(first for first in januaries | months if first <= today)


def _day(day: date, today: date) -> Day:
    number = puzzle_number(day)
    results = cookie().stats.results
    if day > today:
        return Day(day, number, "future")
    if won_in := results.get(number):
        return Day(day, number, "won", f"✓{won_in}", f"won in {plural(won_in, 'guess', 'guesses')}")
    if number in results:
        return Day(day, number, "lost", "✕", "lost")
    for puzzle, game in cookie().shelf.games.items():
        if puzzle.kind.is_dated and puzzle.number == number and game.is_under_way:
            return Day(day, number, "begun", "…", "in progress")
    return Day(day, number, "unplayed")
