"""A line that a POST leaves for the page that it redirects to.

Flask's `flash` would make that GET write the cookie, which could undo a move in another tab. So a
notice travels in the address, and shows only until something else is saved.
"""

from typing import NamedTuple

from flask import redirect, request
from werkzeug import Response

from wordle_web.messages.i18n import N_, _
from wordle_web.web.player import player


class Notice(NamedTuple):
    text: str
    is_error: bool = False
    #: Whether the page may be in a frame that keeps no cookies, and would work in a tab.
    offers_tab: bool = False


STORE_IS_DOWN = N_(
    "This part of the site is not working just now. Nothing is lost, so try again in a minute."
)
OUT_OF_DATE = N_("That page was out of date, so nothing changed. Please try again.")
NOTICES = {
    "saved": N_("Your settings are saved."),
    "transferred": N_("Your stats and settings are now in this browser."),
    "linked": N_("The two browsers are linked, and keep in step from now on."),
    "not-linked": N_(
        "Your stats are now in this browser, but the two could not be linked. Try a new link."
    ),
    "down": STORE_IS_DOWN,
    "brought": N_("Your stats are saved. Your streak goes on with your next daily."),
    "forgotten": N_("This browser has forgotten your games, stats and settings."),
    "joined": N_("You have joined. Keep your own link, at the end of this page."),
    "left-group": N_("You have left the group, and your results there are deleted."),
    "deleted-group": N_("The group is deleted."),
    "new-link": N_("The group has a new link. The old one lets nobody in."),
    "new-own-link": N_("You have a new own link. Keep it, since the old one opens nothing."),
    "removed": N_("The member is removed. To keep them from joining again, replace the link."),
    "updated": N_("The set is updated."),
    "updated-everywhere": N_("The set is updated, for every class that has it."),
    "given": N_("The set is on this class’s list, with an address and results of its own."),
    "withdrawn": N_("The class no longer has the set, and its results are deleted."),
    "changed": N_("Your change is saved."),
    "cleared": N_("The result is deleted, and its pupil can start again."),
    "removed-pupil": N_("The pupil is removed, with all of their results."),
    "deleted": N_("The results are deleted."),
    "deleted-set": N_("The set and its results are deleted."),
    "deleted-class": N_("The class, its list of pupils and its results are deleted."),
    "expired": OUT_OF_DATE,
}


def see_other(url: str, notice: str = "") -> Response:
    """Redirect after a POST, so that a reload repeats nothing."""
    if notice:
        url += f"?notice={notice}&at={player.cookie.fingerprint}".removesuffix("&at=")
    return redirect(url, 303)


def read_notice() -> Notice | None:
    code = request.args.get("notice")
    # Judged here and not at the POST, which also lacks the cookie when another site sent it.
    if code == "expired" and player.cookie.is_first_visit:
        message = _(
            "Cookies are blocked, or were just cleared. Your game is kept in a cookie, "
            "so allow cookies for this site and try again."
        )
        return Notice(message, is_error=True, offers_tab=bool(player.site.settings.frame_ancestors))
    if _is_in_another_sites_frame() and player.cookie.is_first_visit:
        return Notice(_("A game cannot be kept inside this page."), offers_tab=True)
    if code in NOTICES and request.args.get("at", "") == player.cookie.fingerprint:
        return Notice(_(NOTICES[code]), is_error=code in {"expired", "not-linked", "down"})
    return None


def _is_in_another_sites_frame() -> bool:
    headers = request.headers
    return (
        headers.get("Sec-Fetch-Dest") == "iframe" and headers.get("Sec-Fetch-Site") == "cross-site"
    )
