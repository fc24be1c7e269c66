"""Flask's signed session, changed where its defaults would lose a player's stats.

A key in an area, such as "es/stats", is kept in that area's own cookie. So a request's cookies do
not grow with the number of languages.
"""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import URLSafeTimedSerializer

from wordle_web.state.jar import Jar
from wordle_web.state.signing import QuickSerializer

#: An unchanged cookie is renewed beside a changed one, so that it never expires while its owner
#: plays elsewhere. That waits for a reply with room: nginx holds 4 KB of headers by default.
ROOM_FOR_RENEWAL = 3300


class SpreadSession(SecureCookieSession):
    def __init__(self, jar: Jar) -> None:
        self.jar = jar
        self.opened = jar.open()
        self.forgotten: Sequence[str] = ()
        super().__init__({k: v for each in self.opened.values() for k, v in each.values.items()})
        self.new = not self.opened

    def forget(self, areas: Iterable[str]) -> None:
        """Clear these areas too, although this request does not carry their cookies."""
        self.clear()
        self.forgotten = list(areas)


class LastingSessions(SecureCookieSessionInterface):
    """Always permanent, with its age left to the browser to judge.

    Flask's age check also refuses a cookie from a server whose clock is a second ahead.
    """

    def __init__(self, secret_keys: Sequence[str]) -> None:
        self._signers = [QuickSerializer(key, self.salt) for key in reversed(secret_keys)]

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return self._signers[0]

    def get_cookie_path(self, app: Flask) -> str:
        return app.config["SESSION_COOKIE_PATH"] or request.script_root or "/"

    def open_session(self, app: Flask, request: Request) -> SpreadSession:
        return SpreadSession(Jar(request, self.get_cookie_name(app), self._signers))

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        session = cast(SpreadSession, session)
        if session.accessed:
            response.headers["Vary"] = "Cookie"
        if not session.modified:
            return
        jar, opened, attributes = session.jar, session.opened, self._attributes(app)
        if session.forgotten:
            jar.empty(response, session.forgotten, **attributes)
        areas: dict[str, dict[str, str]] = {}
        for key, value in session.items():
            areas.setdefault(key[: key.rfind("/") + 1], {})[key] = value
        unchanged = {area: each for area, each in opened.items() if areas.get(area) == each.values}
        for area in areas.keys() - unchanged.keys():
            name = opened[area].name if area in opened else jar.free_name(area)
            jar.put(response, name, area, areas[area], **attributes)
        for area, each in unchanged.items():
            if each.is_stale and len(str(response.headers)) + each.size < ROOM_FOR_RENEWAL:
                jar.put(response, each.name, area, each.values, **attributes)

    def _attributes(self, app: Flask) -> dict[str, Any]:
        return {
            # Unlike Expires, which goes with it, this does not depend on the server's clock.
            "max_age": app.permanent_session_lifetime,
            "path": self.get_cookie_path(app),
            "domain": self.get_cookie_domain(app),
            "secure": self.get_cookie_secure(app),
            "httponly": self.get_cookie_httponly(app),
            "samesite": self.get_cookie_samesite(app),
            "partitioned": self.get_cookie_partitioned(app),
        }
