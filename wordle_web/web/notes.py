"""What a POST tells the page that it redirects to.

Every page is an uncached GET, so Back never meets a browser error or an old player's page. A note
travels in the address, since a cookie that a GET cleared could undo a move in another tab. It
holds only for the browser that it was written for and, unless it is lasting, only until something
is saved.
"""

from contextlib import suppress
from typing import NamedTuple

from flask import redirect, request
from werkzeug import Response

from wordle_web.messages.i18n import N_, _
from wordle_web.state import UnreadableError, tokens
from wordle_web.web.visitor import cookie, visitor

#: An address must fit in a reply's headers, and in the next request's first line.
LONGEST_ADDRESS = 3000


class Notice(NamedTuple):
    text: str
    is_error: bool = False


NOTICES = {
    "saved": N_("Your settings are saved."),
    "transferred": N_("Your stats and settings are now in this browser."),
    "brought": N_("Your stats are in. Your streak goes on from today."),
    "forgotten": N_("This browser has forgotten your games, stats and settings."),
    "expired": N_("That form was out of date, so nothing changed. Please try again."),
}


def with_note(url: str, note: dict[str, str], *, is_lasting: bool = False) -> str:
    """Sealed, because the address stays in the browser's history."""
    token = tokens.NOTE.seal(visitor().site.sealer, note | {"for": _reader(is_lasting)})
    return f"{url}?note={token}"


def read_note() -> dict[str, str]:
    if request.query_string and (token := request.args.get("note")):
        with suppress(UnreadableError):
            note = tokens.NOTE.open(visitor().site.sealer, token)
            if note.pop("for") in {_reader(True), _reader(False)}:
                return note
    return {}


def _reader(is_lasting: bool) -> str:
    return cookie().seed[:8] + ("" if is_lasting else cookie().fingerprint)


def see_other(url: str, notice: str = "") -> Response:
    """Redirect after a POST, so that a reload repeats nothing."""
    if notice:
        url += f"?notice={notice}" + ("" if cookie().is_blank else f"&at={cookie().fingerprint}")
    return redirect(url, 303)


def read_notice() -> Notice | None:
    code = request.args.get("notice") if request.query_string else None
    # Judged here and not at the POST, which also lacks the cookie when another site sent it.
    if code == "expired" and cookie().is_first_visit:
        message = _(
            "Cookies are blocked, or were just cleared. Your game is kept in a cookie, "
            "so allow cookies for this site and try again."
        )
        return Notice(message, is_error=True)
    if code not in NOTICES:
        return None
    is_still_true = request.args.get("at") == (None if cookie().is_blank else cookie().fingerprint)
    return Notice(_(NOTICES[code]), is_error=code == "expired") if is_still_true else None
