"""Flask's signed session, changed where its defaults would lose a player's stats.

- It is split into *areas*. A key such as "es/stats" is kept in a cookie that is sent only to
  addresses below /es, so a request does not grow with the number of languages. The main cookie's
  area is "". A last step that starts with `APART` only makes another cookie for the same addresses.
- Browsers share cookies between ports and prefixes, so both are in a site's cookie names.
- A cookie that does not open is never overwritten, since its key may come back. A spare name is
  used instead.
- Its age is left to the browser. Flask's check also refuses a cookie from a server whose clock is
  a second ahead.
"""

import re
import secrets
import zlib
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, cast
from urllib.parse import quote

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer, base64_encode
from werkzeug.http import dump_cookie

from wordle_web.state.entries import APART

PLAYER_KEY = "player"
#: Inside each cookie, the name of its site. Version 1.0 wrote none.
SITE_KEY = "site"
SPARE_SUFFIXES = ("", "+2", "+3")
#: An unchanged cookie is renewed beside a changed one once it is this old, so that it never expires
#: while its owner plays elsewhere. No sooner, since a renewal could undo a move in another tab.
RENEW_AFTER = timedelta(days=30)
#: Renewal waits for a reply with room: nginx holds 4 KB of headers by default.
ROOM_FOR_RENEWAL = 3300


class Received(NamedTuple):
    """One cookie of a request."""

    name: str
    values: dict[str, str]
    size: int
    needs_renewal: bool


class SplitSession(SecureCookieSession):
    def __init__(self, site: str, received: dict[str, Received]) -> None:
        values = {key: value for each in received.values() for key, value in each.values.items()}
        _rename_records(values)
        # Version 1.1 had no such key, and dealt and shuffled by the CSRF token.
        values.setdefault(PLAYER_KEY, values.get("csrf_token") or secrets.token_hex(8))
        super().__init__(values)
        #: The name of the main cookie, such as "wordle" or "wordle-8000~class5".
        self.site = site
        self.received = received
        self.new = not received
        self.forgotten: Sequence[str] = ()
        self.varies = True

    def forget(self, areas: Iterable[str]) -> None:
        """Clear these areas too, although this request does not carry their cookies."""
        self.clear()
        self.forgotten = list(areas)

    def is_due(self, area: str) -> bool:
        """Whether an area's cookie is old, or has an old key."""
        return area in self.received and self.received[area].needs_renewal

    def names(self, area: str) -> list[str]:
        """The names that an area's cookie may have, such as "wordle|es" and then "wordle|es+2"."""
        name = "|".join([self.site, *area.split("/")[:-1]])
        return [name + suffix for suffix in SPARE_SUFFIXES]

    def name(self, area: str) -> str:
        """The name that the area came under, or the first free one, or else the last."""
        names = self.names(area)
        if area in self.received and self.received[area].name in names:
            return self.received[area].name
        return next((name for name in names if name not in request.cookies), names[-1])


class CompactSerializer(URLSafeTimedSerializer):
    """Compresses each long value by itself. Mixed, ciphertext and digits take 6% more room."""

    def dump_payload(self, obj: Any) -> bytes:
        compressor = zlib.compressobj(strategy=zlib.Z_FILTERED)
        parts = re.split(rb'([^",]{300,})', self.serializer.dumps(obj).encode())
        blocks = [compressor.compress(part) + compressor.flush(zlib.Z_BLOCK) for part in parts]
        # The dot is how itsdangerous marks a compressed payload.
        return b"." + base64_encode(b"".join(blocks) + compressor.flush())


class SplitSessionInterface(SecureCookieSessionInterface):
    def __init__(self, secret_keys: Sequence[str]) -> None:
        """Make a serializer for each key, to tell cookies on an old one. The last key signs."""
        options = {"key_derivation": self.key_derivation}
        self._serializers = [
            CompactSerializer(key, self.salt, signer_kwargs=options)
            for key in reversed(secret_keys)
        ]

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return self._serializers[0]

    def get_cookie_path(self, app: Flask) -> str:
        return app.config["SESSION_COOKIE_PATH"] or request.script_root or "/"

    def open_session(self, app: Flask, request: Request) -> SplitSession:
        site = self.get_cookie_name(app) + _port_and_prefix(request)
        received: dict[str, Received] = {}
        # Sorted, a name comes before its spares.
        for name in sorted(request.cookies):
            owner, *steps = name.partition("+")[0].split("|")
            area = "".join(f"{step}/" for step in steps)
            if owner == site and area not in received and (read := self._read(request, name, site)):
                received[area] = read
        if "" not in received and (read := self._read_version_1(app, request)):
            received[""] = read
        return SplitSession(site, received)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        session = cast(SplitSession, session)
        if session.accessed and session.varies:
            response.vary.add("Cookie")
        if not session.modified:
            return
        if session.forgotten:
            self._delete(app, session, response)
        # A cookie whose last record has gone is written empty.
        areas: dict[str, dict[str, str]] = (
            {} if session.forgotten else {a: {} for a in session.received}
        )
        for key, value in session.items():
            areas.setdefault(key[: key.rfind("/") + 1], {})[key] = value
        unchanged = {a: each for a, each in session.received.items() if each.values == areas.get(a)}
        for area in areas.keys() - unchanged.keys():
            self._write(app, session, response, area, areas[area])
        for area, each in unchanged.items():
            if each.needs_renewal and len(str(response.headers)) + each.size < ROOM_FOR_RENEWAL:
                self._write(app, session, response, area, each.values)

    def _read(self, request: Request, name: str, site: str | None) -> Received | None:
        """The first cookie of this name that is ours. Another program may have set one too."""
        for text in request.cookies.getlist(name):
            for is_old_key, serializer in enumerate(self._serializers):
                try:
                    data, signed_at = serializer.loads(text, return_timestamp=True)
                except BadData:
                    continue
                if isinstance(data, dict) and data.pop(SITE_KEY, site) == site:
                    values = {key: value for key, value in data.items() if isinstance(value, str)}
                    is_old = datetime.now(UTC) - signed_at > RENEW_AFTER
                    return Received(name, values, len(text), is_old or bool(is_old_key))
        return None

    def _read_version_1(self, app: Flask, request: Request) -> Received | None:
        """Read the cookie of version 1.0, which had the plain name on every port and prefix."""
        return self._read(request, self.get_cookie_name(app), site=None)

    def _write(
        self, app: Flask, session: SplitSession, reply: Response, area: str, values: dict[str, str]
    ) -> None:
        reply.set_cookie(
            session.name(area),
            self.get_signing_serializer(app).dumps(values | {SITE_KEY: session.site}),
            # Unlike Expires, which goes with it, this does not depend on the server's clock.
            max_age=app.permanent_session_lifetime,
            httponly=self.get_cookie_httponly(app),
            samesite=self.get_cookie_samesite(app),
            **self._scope(app, area),
        )

    def _delete(self, app: Flask, session: SplitSession, reply: Response) -> None:
        # A request has every cookie of the whole site, so only those of other paths may be unseen.
        cookies = {
            (name, area)
            for area in session.forgotten
            for name in session.names(area)
            if name in request.cookies or area.partition(APART)[0]
        }
        has_version_1 = self._read_version_1(app, request)
        if has_version_1:
            cookies.add((self.get_cookie_name(app), ""))
        for name, area in sorted(cookies):
            # `delete_cookie` would add a date to each, and there are too many for that to fit.
            header = dump_cookie(name, max_age=0, sync_expires=False, **self._scope(app, area))
            reply.headers.add("Set-Cookie", header)
        if has_version_1 and request.script_root:
            # It may be the root site's, and not ours to delete. A blank one stops it from opening.
            self._write(app, session, reply, "", {})

    def _scope(self, app: Flask, area: str) -> dict[str, Any]:
        area = area.partition(APART)[0]
        # With no final slash, so that /es is sent the cookie as /es/ is.
        path = f"{request.script_root}/{area}".rstrip("/") if area else self.get_cookie_path(app)
        return {
            "path": path,
            "domain": self.get_cookie_domain(app),
            "secure": self.get_cookie_secure(app),
            "partitioned": self.get_cookie_partitioned(app),
        }


def _rename_records(values: dict[str, str]) -> None:
    """Put a record such as "games.v1" in place of the unreadable one that it was kept beside."""
    for key in sorted(key for key in values if ".v" in key):
        record, plain = values.pop(key), key.rpartition(".v")[0]
        # Version 1.2 did not read these two, so the record beside them is the one in use.
        if plain not in values or not key.endswith(("progress.v1", "revealed.v1")):
            values[plain] = record


def _port_and_prefix(request: Request) -> str:
    """What a site adds to its cookies' names, such as "-8000~class5", or nothing, by default."""
    port = request.environ.get("HTTP_HOST", "").rpartition("]")[2].partition(":")[2]
    prefix = quote(request.script_root.replace("/", "~"))
    return prefix if port in {"", "80", "443"} else f"-{port}{prefix}"
