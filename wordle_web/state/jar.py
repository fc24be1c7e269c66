"""One site's signed cookies in one browser.

- Browsers share cookies between ports and prefixes, so both are in a site's cookie names.
- A cookie that does not open is never overwritten, since its key may come back. A spare name is
  used instead.
- Each *area*, such as "es/", has a cookie that is sent only to addresses below it. The main
  cookie's area is "".
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple
from urllib.parse import quote

from flask import Request, Response
from itsdangerous import BadData
from werkzeug.http import dump_cookie

from wordle_web.state.signing import QuickSerializer

SPARES = ("", "+2", "+3")
#: An unchanged cookie is worth renewing once it is this old.
STALE_AFTER = timedelta(days=1)
#: Inside each cookie, the name of its site. Version 1.0 wrote none.
SITE_KEY = "site"


class Contents(NamedTuple):
    #: The name that it is saved under.
    name: str
    values: dict[str, str]
    size: int
    is_stale: bool


class Jar:
    def __init__(
        self, request: Request, plain_name: str, signers: Sequence[QuickSerializer]
    ) -> None:
        """The first signer has the current key."""
        self._cookies = request.cookies
        self._root = request.script_root
        self._plain_name = plain_name
        self._signers = signers
        port = request.environ.get("HTTP_HOST", "").rpartition("]")[2].partition(":")[2]
        #: Such as "wordle", or "wordle-8000~class5".
        self._site = plain_name + ("" if port in {"", "80", "443"} else f"-{port}")
        self._site += quote(self._root.replace("/", "~")) if self._root else ""

    def open(self) -> dict[str, Contents]:
        """What each area's cookie holds, for those that were sent and are ours."""
        found: dict[str, Contents] = {}
        # Sorted, a name comes before its spares.
        for name in sorted(self._cookies):
            site, *steps = name.partition("+")[0].split("|")
            area = "".join(f"{step}/" for step in steps)
            if site == self._site and area not in found and (contents := self._read(name, site)):
                found[area] = contents
        if "" not in found and (shared := self._shared()):
            found[""] = shared._replace(name=self.free_name(""))
        return found

    def free_name(self, area: str) -> str:
        """The first name that is not in use, or else the one with the least to lose."""
        return min(self._names(area), key=lambda name: sum(map(len, self._cookies.getlist(name))))

    def put(
        self, response: Response, name: str, area: str, values: dict[str, str], **attributes: Any
    ) -> None:
        text = self._signers[0].dumps(values | {SITE_KEY: self._site})
        attributes["path"] = self._path(area, attributes)
        response.set_cookie(name, text, **attributes)

    def empty(self, response: Response, areas: Iterable[str], **attributes: Any) -> None:
        """Delete these areas' cookies under every name, whether or not this request has them."""
        cookies = {(name, area) for area in areas for name in self._names(area)}
        shared = self._shared()
        if shared:
            cookies.add((self._plain_name, ""))
        for name, area in sorted(cookies):
            # As short as can be, since there are so many.
            header = dump_cookie(
                name,
                max_age=0,
                sync_expires=False,
                path=self._path(area, attributes),
                domain=attributes["domain"],
                secure=attributes["secure"],
                partitioned=attributes["partitioned"],
            )
            response.headers.add("Set-Cookie", header)
        if shared and self._root:
            # It may be the root site's, and not ours to delete. A blank one stops it from opening.
            self.put(response, self._site, "", {}, **attributes)

    def _names(self, area: str) -> list[str]:
        """Such as "wordle|es", and then "wordle|es+2"."""
        name = "|".join([self._site, *area.split("/")[:-1]])
        return [name + spare for spare in SPARES]

    def _path(self, area: str, attributes: dict[str, Any]) -> str:
        # With no final slash, so that /es is sent the cookie as /es/ is.
        return f"{self._root}/{area}".rstrip("/") if area else attributes["path"]

    def _shared(self) -> Contents | None:
        """The cookie of version 1.0, which had the plain name on every port and prefix."""
        return self._read(self._plain_name, site=None)

    def _read(self, name: str, site: str | None) -> Contents | None:
        """The first cookie of this name that is ours. Another program may have set one too."""
        for text in self._cookies.getlist(name):
            for signer in self._signers:
                try:
                    data, signed_at = signer.open(text)
                except BadData:
                    continue
                if isinstance(data, dict) and data.get(SITE_KEY, site) == site:
                    values = {key: value for key, value in data.items() if isinstance(value, str)}
                    values.pop(SITE_KEY, None)
                    is_old = datetime.now(UTC) - signed_at > STALE_AFTER
                    is_stale = is_old or signer is not self._signers[0]
                    return Contents(name, values, len(text), is_stale)
        return None
