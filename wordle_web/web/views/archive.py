"""The calendar of past puzzles, a month at a time."""

import re
from calendar import Calendar
from datetime import date, timedelta

from flask import Blueprint, render_template, request

from wordle_web.game.stats import RESULTS_KEPT
from wordle_web.languages.daily import FIRST_DAY, puzzle_day
from wordle_web.messages.dates import month_and_year
from wordle_web.messages.i18n import _
from wordle_web.web.days import Days, latest_day
from wordle_web.web.errors import MissingError
from wordle_web.web.month import months_to_offer, weeks_of

blueprint = Blueprint("archive", __name__)


@blueprint.get("/archive")
def month() -> str:
    days = Days.of_visitor()
    ahead = range(days.today + 1, latest_day() + 1)
    # A puzzle begun in a zone further east stays in view.
    last = puzzle_day(max([days.today, *filter(days.has_begun, ahead)]))
    first = _chosen_month(puzzle_day(days.today), last)
    previous = (first - timedelta(days=1)).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    return render_template(
        "archive.html",
        month=first,
        weekdays=Calendar().monthdatescalendar(first.year, first.month)[0],
        weeks=weeks_of(first, last, days),
        today=puzzle_day(days.today),
        previous=previous if previous >= FIRST_DAY else None,
        following=following if following <= last else None,
        months=months_to_offer(first, last),
        results_kept=RESULTS_KEPT if len(days.stats.results) >= RESULTS_KEPT else None,
    )


def _chosen_month(today: date, last: date) -> date:
    chosen = request.args.get("month", f"{today:%Y-%m}")
    is_month = re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])", chosen)
    if not is_month or not f"{FIRST_DAY:%Y-%m}" <= chosen <= f"{last:%Y-%m}":
        advice = _(
            "The archive runs from {first} to {last}.",
            first=month_and_year(FIRST_DAY),
            last=month_and_year(last),
        )
        raise MissingError(_("There are no puzzles for that month"), advice)
    return date.fromisoformat(f"{chosen}-01")
