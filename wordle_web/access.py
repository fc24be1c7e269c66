"""Who may open each view. Every view declares it, and the rest follows from that.

A view that is not for anyone has a secret in its address, called `token`. Search engines are told
not to list its pages, and the secret is taken out of logs.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from flask import Flask, Response, current_app, request
from flask.typing import ResponseReturnValue

View = Callable[..., ResponseReturnValue]
SomeView = TypeVar("SomeView", bound=View)


class Audience(Enum):
    ANYONE = auto()
    #: Whoever has the address: of a challenge, a set, a group, a transfer or a game in the API.
    LINK_HOLDER = auto()
    #: These are declared by the decorators that check them, in `web/groups/` and `web/sets/`.
    GROUP_MEMBER = auto()
    GROUP_OWNER = auto()
    TEACHER = auto()


def open_to(audience: Audience) -> Callable[[SomeView], SomeView]:
    """Make a decorator that declares a view's audience. It goes below the view's route."""

    def declare(view: SomeView) -> SomeView:
        view.audience = audience  # type: ignore[attr-defined]
        return view

    return declare


for_anyone = open_to(Audience.ANYONE)
#: This checks nothing: the view opens its own link, and gives a 404 if it cannot.
for_link_holders = open_to(Audience.LINK_HOLDER)


def audience_of(app: Flask, endpoint: str | None) -> Audience | None:
    """Give the audience that a view declares, if it does."""
    if endpoint == "static":
        return Audience.ANYONE
    return getattr(app.view_functions.get(endpoint or ""), "audience", None)


def is_private(app: Flask, endpoint: str | None) -> bool:
    return audience_of(app, endpoint) is not Audience.ANYONE


def init_app(app: Flask) -> None:
    app.after_request(_keep_out_of_search_engines)


def _keep_out_of_search_engines(reply: Response) -> Response:
    if is_private(current_app, request.endpoint):
        reply.headers["X-Robots-Tag"] = "noindex"
    return reply
