"""What every page knows about its visitor, and how pages hand over to each other."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from flask import current_app, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from wordle_web.services import services
from wordle_web.state import Cookie

T = TypeVar("T")


class Notice(NamedTuple):
    text: str
    is_error: bool = False


# Chosen by a code in the URL, since flash() would make the next GET write the cookie.
NOTICES = {
    "saved": Notice("Your settings are saved."),
    "transferred": Notice("Your stats and settings are now in this browser."),
    "forgotten": Notice("This browser has forgotten your games, stats and settings."),
    "expired": Notice("That form was out of date, so nothing changed. Please try again.", True),
}
COOKIES_BLOCKED = Notice(
    "Cookies are blocked, or were just cleared. Your game is kept in a cookie, "
    "so allow cookies for this site and try again.",
    is_error=True,
)


def once_per_request(function: Callable[[], T]) -> Callable[[], T]:
    """Not kept in `g`, which outlives a request when a caller pushes its own app context."""
    key = f"wordle_web.{function.__name__}"

    @wraps(function)
    def remembered() -> T:
        environ = request.environ
        value: T = environ[key] if key in environ else environ.setdefault(key, function())
        return value

    return remembered


@once_per_request
def cookie() -> Cookie:
    return Cookie(services().sealer)


def page_context() -> dict[str, Any]:
    return {"preferences": cookie().preferences, "notice": _notice()}


def _notice() -> Notice | None:
    code = request.args.get("notice") if request.query_string else None
    # Judged here and not at the POST, which also lacks the cookie when another site sent it.
    if code == "expired" and current_app.config["SESSION_COOKIE_NAME"] not in request.cookies:
        return COOKIES_BLOCKED
    return NOTICES.get(code or "")


def allow_back(view: Callable[..., ResponseReturnValue]) -> Callable[..., Response]:
    """Let Back show a page that answered a POST. With "no-store", the browser shows an error."""

    @wraps(view)
    def wrapper(*arguments: Any, **values: Any) -> Response:
        response = make_response(view(*arguments, **values))
        if response.status_code == 200 and request.method == "POST":
            response.headers["Cache-Control"] = "private, no-cache"
        return response

    return wrapper


def see_other(endpoint: str, **values: Any) -> Response:
    """Redirect after a POST, so that a reload repeats nothing."""
    return redirect(url_for(endpoint, **values), 303)
