"""Pages for things that went wrong."""

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from wordle_web.messages.i18n import _, number
from wordle_web.store import StoreDownError, StoreError, StoreFullError
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.notices import STORE_IS_DOWN, see_other


class MissingError(HTTPException):
    """A 404 that has more to say."""

    code = 404

    def __init__(self, heading: str, advice: str) -> None:
        super().__init__(advice)
        self.heading = heading


def render_error(error: HTTPException) -> Response:
    use_players_locale()
    return error_page(error.code, *_explain(error))


def render_store_error(error: StoreError) -> ResponseReturnValue:
    code = 503 if isinstance(error, StoreDownError) else 507
    return error_page(code, _("This page needs the site’s store"), why_not_stored(error)), code


def why_not_stored(error: StoreError) -> str:
    if isinstance(error, StoreDownError):
        return _(STORE_IS_DOWN)
    if isinstance(error, StoreFullError):
        return _("The site has no room to store anything new. Please tell whoever runs it.")
    return _("That is more than the site can store in one place.")


def error_page(code: int | None, heading: str, advice: str | None) -> Response:
    return Response(render_template("error.html", code=code, heading=heading, advice=advice))


def _explain(error: HTTPException) -> tuple[str, str | None]:
    if isinstance(error, MissingError):
        return error.heading, error.description
    match error.code:
        case 404:
            return _("There is no such page"), _("Check the address, or go back to the game.")
        case 405:
            return _("This page cannot do that"), _("Go back to the game and try again.")
        case 413:
            advice = _(
                "This form takes up to {size} KB. Nothing has changed, so go back and send less.",
                size=number((request.max_content_length or 0) // 1024),
            )
            return _("That was too much text"), advice
        case 429:
            return _("Too many wrong links have been tried"), error.description
        case int(code) if code < 500:
            return _("The site did not understand that"), _("Go back to the game and try again.")
    return _("Something went wrong here"), _("Your games and stats are safe. Please try again.")


def redirect_after_bad_token(_error: CSRFError) -> ResponseReturnValue:
    """Send a form with a bad token back to its page.

    A POST from another site comes without the player's cookie, so rendering a form here would
    start a new session over it.
    """
    return see_other(url_for(request.endpoint or "", **(request.view_args or {})), "expired")
