"""Pages for things that went wrong."""

from flask import Response, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, SecurityError

from wordle_web.pages.visit import see_other

EXPLANATIONS = {
    400: ("That request made no sense", "Go back to the game and try again."),
    404: ("There is no such page", "Check the address, or go back to the game."),
    405: ("This page cannot do that", "Go back to the game and try again."),
    413: ("That was too much text", "A form can carry at most 64 KB. Nothing has changed."),
    500: ("Something went wrong here", "Your games and stats are safe. Please try again."),
}


class MissingError(HTTPException):
    """A 404 that has more to say."""

    code = 404

    def __init__(self, heading: str, advice: str) -> None:
        super().__init__(advice)
        self.heading = heading


def render_error(error: HTTPException) -> Response:
    # A page needs url_for, which cannot work for a host that is not trusted.
    if isinstance(error, SecurityError):
        message = "This host name is not valid, or is not in WORDLE_TRUSTED_HOSTS.\n"
        return Response(message, mimetype="text/plain")
    heading, advice = EXPLANATIONS.get(error.code or 500, (error.name, error.description))
    if isinstance(error, MissingError):
        heading, advice = error.heading, error.description
    return Response(render_template("error.html", code=error.code, heading=heading, advice=advice))


def redirect_after_bad_token(_error: CSRFError) -> ResponseReturnValue:
    """Only redirect. A POST from another site has no cookie, and a form would replace it."""
    return see_other(request.endpoint or "", **(request.view_args or {}), notice="expired")
