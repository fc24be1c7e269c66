"""Pages for things that went wrong."""

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from wordle_web.messages.i18n import _, number
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.notices import see_other


class MissingError(HTTPException):
    """A 404 that has more to say."""

    code = 404

    def __init__(self, heading: str, advice: str) -> None:
        super().__init__(advice)
        self.heading = heading


def render_error(error: HTTPException) -> Response:
    use_players_locale()
    return error_page(error.code, *_explain(error))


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
        case int(code) if code < 500:
            return _("The site did not understand that"), _("Go back to the game and try again.")
    return _("Something went wrong here"), _("Your games and stats are safe. Please try again.")


def redirect_after_bad_token(_error: CSRFError) -> ResponseReturnValue:
    """Send a form with a bad token back to its page.

    A POST from another site comes without the player's cookie, so rendering a form here would
    start a new session over it.
    """
    return see_other(url_for(request.endpoint or "", **(request.view_args or {})), "expired")
