"""Flask's signed session cookie, changed where its defaults would lose a player's stats."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer


class LastingSessions(SecureCookieSessionInterface):
    """Always permanent, with its age left to the browser to judge."""

    def __init__(self, secret_keys: Sequence[str]) -> None:
        # Built once, and with plain JSON: every value is a string, so none needs Flask's tags.
        self._signer = URLSafeTimedSerializer(
            secret_keys,
            salt=self.salt,
            serializer=json,
            signer_kwargs={"key_derivation": self.key_derivation},
        )

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return self._signer

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        # Flask's age check also refuses a cookie from a server whose clock is a second ahead,
        # and the fresh cookie that followed would wipe the player's stats.
        try:
            data = self._signer.loads(request.cookies.get(self.get_cookie_name(app), ""))
        except BadData:
            data = {}
        items = data.items() if isinstance(data, dict) else ()
        return self.session_class({key: text for key, text in items if isinstance(text, str)})

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        return datetime.now(UTC) + app.permanent_session_lifetime

    def get_cookie_path(self, app: Flask) -> str:
        """Sites under different prefixes of one host keep separate cookies."""
        return app.config["SESSION_COOKIE_PATH"] or request.script_root or "/"

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        super().save_session(app, session, response)
        # No shared cache keeps a page. "Vary: Cookie" would only stop Back from showing a
        # refusal once a later guess has changed the cookie.
        if request.method == "POST":
            del response.headers["Vary"]
