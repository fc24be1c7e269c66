"""Pages for things that went wrong."""

from datetime import timedelta

from flask import Response, after_this_request, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from wordle_web.classroom import (
    ChangedElsewhereError,
    ClassFullError,
    NameTakenError,
    SetFullError,
    TooManyPupilsError,
)
from wordle_web.classroom.classes import MOST_PUPILS, MOST_SETS
from wordle_web.messages.dates import duration
from wordle_web.messages.i18n import _, number
from wordle_web.store import (
    Absence,
    AbsentError,
    AllowanceSpentError,
    DeletedTopicError,
    StoreDownError,
    StoreError,
    StoreFullError,
)
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.notices import OUT_OF_DATE, STORE_IS_DOWN, see_other

STATUS_OF_STORE_ERRORS: dict[type[StoreError], int] = {
    AbsentError: 404,
    AllowanceSpentError: 429,
    StoreDownError: 503,
}


class MissingError(HTTPException):
    """A 404 that has more to say."""

    code = 404

    def __init__(self, heading: str, advice: str) -> None:
        super().__init__(advice)
        self.heading = heading


class DeletedError(MissingError):
    """A 404 for something that the store says was deleted."""


def render_error(error: HTTPException) -> Response:
    use_players_locale()
    return error_page(error.code, *_explain(error))


def render_store_error(error: StoreError) -> ResponseReturnValue:
    code = STATUS_OF_STORE_ERRORS.get(type(error), 507)
    return error_page(code, _("This page cannot be shown just now"), why_not_stored(error)), code


def why_not_stored(error: StoreError) -> str:
    """Say why the store did not do something, for a form to show beside what was typed."""
    match error:
        case StoreDownError():
            return _(STORE_IS_DOWN)
        case StoreFullError():
            return _("The site has no room to store anything new. Please tell whoever runs it.")
        case AllowanceSpentError(wait):
            return ask_to_wait(wait)
        case AbsentError(absence):
            return why_absent(absence)
        case DeletedTopicError():
            return _(OUT_OF_DATE)
    return _why_not_in_classroom(error)


def _why_not_in_classroom(error: StoreError) -> str:
    match error:
        case ChangedElsewhereError():
            return _("This has been changed on another page. Send it again to replace that change.")
        case ClassFullError():
            return _("A class can have up to {most} sets.", most=MOST_SETS)
        case TooManyPupilsError():
            return _("A class can have up to {most} pupils.", most=MOST_PUPILS)
        case NameTakenError(name):
            return _("Two pupils are called {name}. Add an initial to one.", name=name)
        case SetFullError():
            return _("This set is full. Please tell your teacher.")
    return _("That is more than the site can store in one place.")


def why_absent(absence: Absence) -> str:
    if absence is Absence.DELETED:
        return _("The site no longer has it.")
    return _("The site cannot find it. If nobody deleted it, please tell whoever runs the site.")


def ask_to_wait(wait: timedelta) -> str:
    """Say that a quota is spent, and make the reply a 429 so that programs know it too."""

    @after_this_request
    def mark_reply(reply: Response) -> Response:
        if reply.status_code == 200:
            reply.status_code = 429
        reply.headers["Retry-After"] = str(int(wait.total_seconds()) + 1)
        return reply

    return _(
        "Too much has been sent from your network just now. Try again in {time}.",
        time=duration(wait),
    )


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
