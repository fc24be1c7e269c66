"""The call that gives a day's figures."""

from contextlib import suppress

from flask import Response, request

from wordle_web.access import for_anyone
from wordle_web.api import bodies
from wordle_web.api.requests import ApiError, reply
from wordle_web.api.views import begun_numbers, blueprint, edition_for
from wordle_web.figures import FEWEST_SHOWN
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.site import site
from wordle_web.store import StoreError


@blueprint.get("/days/<date>")
@for_anyone
def show_day(date: str) -> Response:
    number, code = _number_of(date), edition_for(request.args.get("language")).code
    if not (scoreboard := site().scoreboards.get(code)):
        raise ApiError(404, "no_figures", "This site keeps no figures.")
    try:
        figures = scoreboard.fresh_figures([number]).get(number)
    except StoreError:
        raise ApiError(503, "unavailable", "The figures cannot be read just now.") from None
    if not figures:
        raise ApiError(404, "too_few_players", f"Fewer than {FEWEST_SHOWN} have finished that day.")
    finished = figures.finished
    return reply(
        bodies.DayFigures(
            date=puzzle_day(number),
            language=code,
            begun=figures.begun,
            played=finished.played,
            won=finished.wins,
            wins=[count for outcome, count in figures.spread.items() if outcome],
            average=round(finished.average, 2),
        )
    )


def _number_of(date: str) -> int:
    numbers = begun_numbers()
    with suppress(ValueError):
        if (number := puzzle_number(bodies.iso_date(date))) in numbers:
            return number
    first = puzzle_day(numbers.start)
    raise ApiError(404, "unknown_day", f"Use a date from {first} to the latest that has begun.")
