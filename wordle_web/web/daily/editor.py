"""The editor's private page: the coming words, and whether her calendar could be read."""

from contextlib import suppress
from zoneinfo import ZoneInfo

from flask import render_template

from wordle_web.access import for_link_holders
from wordle_web.languages.daily import puzzle_number
from wordle_web.messages.i18n import _
from wordle_web.state import UnreadableError, formats
from wordle_web.web.daily.views import blueprint
from wordle_web.web.errors import MissingError
from wordle_web.web.player import player

DAYS_SHOWN = 14
#: She reloads the page to see an edit, and can wait for it.
FRESH_SECONDS, WAIT_SECONDS = 5, 8


@blueprint.get("/e/<token>")
@for_link_holders
def editor(token: str) -> str:
    site, calendar_id = player.site, None
    dealer = site.dealers[site.own.code]
    with suppress(UnreadableError):
        calendar_id = formats.EDITORS_LINK.loads(token, site.sealer)
    if not dealer.calendar or calendar_id != dealer.calendar.id:
        advice = _(
            "It was cut off on the way, or the site has another calendar now. Ask for a new link."
        )
        raise MissingError(_("This editor’s link does not open"), advice)
    dealer.calendar.days(FRESH_SECONDS, WAIT_SECONDS)
    zone = ZoneInfo(site.settings.timezone)
    first = max(puzzle_number(player.now.astimezone(zone).date()), site.first_number)
    earliest = max(first - DAYS_SHOWN, site.first_number)
    days = {number: dealer.preview(number) for number in range(earliest, first + DAYS_SHOWN)}
    return render_template(
        "daily/editor.html",
        calendar=dealer.calendar,
        days={number: day for number, day in days.items() if number >= first},
        first_days={day.word: number for number, day in reversed(days.items())},
        zone=zone,
    )
