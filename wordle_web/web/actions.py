"""Actions: addresses that only take a POST. Each is one step below its button's page."""

from urllib.parse import quote, urlencode

from flask import Flask, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import MethodNotAllowed


def init_app(app: Flask) -> None:
    app.before_request(_lead_to_page)


def _lead_to_page() -> ResponseReturnValue | None:
    """Answer a GET of an action with its page, as after a form that was out of date."""
    if request.method != "GET" or not isinstance(request.routing_exception, MethodNotAllowed):
        return None
    endpoint, _values = current_app.url_map.bind("").match(request.path, "POST")
    if endpoint not in current_app.extensions["pages"]:
        return None
    page = quote(request.script_root + request.path.rstrip("/").rpartition("/")[0])
    return redirect(f"{page}?{urlencode(request.args)}".removesuffix("?"))
