"""The editor's private page: the coming words, how her calendar reads, and how readers did."""

from contextlib import suppress
from typing import NamedTuple
from zoneinfo import ZoneInfo

from flask import Response, abort, render_template

from wordle_web.access import for_link_holders
from wordle_web.dealing import Calendar, Dealer
from wordle_web.figures import FEWEST_SHOWN, Figures
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.messages.i18n import _
from wordle_web.messages.sources import row_faults
from wordle_web.state import UnreadableError, formats
from wordle_web.store import StoreError
from wordle_web.web.daily.views import blueprint
from wordle_web.web.downloads import send_csv
from wordle_web.web.errors import MissingError
from wordle_web.web.player import player
from wordle_web.wordlists.export import Cell

DAYS_SHOWN, PAST_DAYS_SHOWN = 14, 30
#: She reloads the page to see an edit, and can wait for it.
WAIT_SECONDS = 8


class PastDay(NamedTuple):
    number: int
    word: str
    #: None if too few have played it.
    figures: Figures | None

    @property
    def cells(self) -> list[Cell]:
        cells: list[Cell] = [puzzle_day(self.number), self.word]
        if not self.figures:
            return [*cells, None, None, None, None]
        finished = self.figures.finished
        share_won, average = round(100 * finished.share_won), round(finished.average, 2)
        return [*cells, finished.played, share_won, average, self.figures.begun]


@blueprint.get("/e/<token>")
@for_link_holders
def editor(token: str) -> str:
    site, calendar = player.site, _open_calendar(token)
    calendar.refresh(WAIT_SECONDS)
    first = max(_today(), site.first_number)
    earliest = max(first - DAYS_SHOWN, site.first_number)
    days = {number: _dealer().preview(number) for number in range(earliest, first + DAYS_SHOWN)}
    later = sorted(number for number in calendar.bad_rows if number >= first + DAYS_SHOWN)
    days |= {number: _dealer().preview(number) for number in later[:DAYS_SHOWN]}
    bad_rows = {number: row for number, row in calendar.bad_rows.items() if number in days}
    past = None
    with suppress(StoreError):
        past = _past_days()
    return render_template(
        "daily/editor.html",
        calendar=calendar,
        days={number: day for number, day in days.items() if number >= first},
        faults={number: row_faults([row], site.own.language) for number, row in bad_rows.items()},
        first_days={day.word: number for number, day in reversed(days.items())},
        zone=ZoneInfo(site.settings.timezone),
        past=past,
        fewest=FEWEST_SHOWN,
    )


@blueprint.get("/e/<token>/figures.csv")
@for_link_holders
def download_figures(token: str) -> Response:
    _open_calendar(token)
    if not player.site.offers("figures"):
        abort(404)
    headings = [_("Date"), _("Word"), _("Players"), _("Won (%)"), _("Average"), _("Begun")]
    return send_csv([headings, *(day.cells for day in _past_days())], "figures.csv")


def _open_calendar(token: str) -> Calendar:
    calendar, calendar_id = player.site.calendar, None
    with suppress(UnreadableError):
        calendar_id = formats.EDITORS_LINK.loads(token, player.site.sealer)
    if calendar and calendar.id == calendar_id:
        return calendar
    advice = _(
        "It was cut off on the way, or the site has another calendar now. Ask for a new link."
    )
    raise MissingError(_("This editor’s link does not open"), advice)


def _past_days() -> list[PastDay]:
    """List the last days up to today, if the site keeps figures, or raise `StoreError`."""
    own, today = player.site.own, _today()
    if not (scoreboard := player.site.scoreboards.get(own.code)):
        return []
    numbers = range(max(today + 1 - PAST_DAYS_SHOWN, player.site.first_number), today + 1)
    figures, days = scoreboard.fresh_figures(numbers), []
    for number in numbers:
        day = _dealer().preview(number)
        word = own.language.upper(day.spelling or own.lexicon.spelling(day.word))
        days.append(PastDay(number, word, figures.get(number)))
    return days


def _dealer() -> Dealer:
    return player.site.dealers[player.site.own.code]


def _today() -> int:
    return puzzle_number(player.now.astimezone(ZoneInfo(player.site.settings.timezone)).date())
