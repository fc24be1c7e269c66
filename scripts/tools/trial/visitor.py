"""A player over real HTTP, for the recipe tests and the scale trial."""

import re
import ssl
from contextlib import suppress
from email.message import Message
from http.client import IncompleteRead
from http.cookiejar import CookieJar
from typing import IO, Any, NamedTuple
from urllib.parse import urlencode, urljoin
from urllib.request import (
    HTTPCookieProcessor,
    HTTPRedirectHandler,
    HTTPSHandler,
    ProxyHandler,
    Request,
    build_opener,
)


def expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise SystemExit(f"Failed: expected {wanted!r} but found {found!r}")


def hidden_fields(html: str) -> dict[str, str]:
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))


class Page(NamedTuple):
    url: str
    headers: Message
    body: bytes

    def find_all(self, pattern: str) -> list[str]:
        return re.findall(pattern, self.body.decode())

    @property
    def guesses(self) -> list[str]:
        return self.find_all(r'aria-label="Guess \d: (\w+)"')


class BrowsersRedirects(HTTPRedirectHandler):
    """Follows a redirect without reading its body, which a killed server may not have sent."""

    def redirect_request(self, request: Request, reply: IO[bytes], *rest: Any) -> Request | None:
        reply.close()
        return super().redirect_request(request, reply, *rest)


class Visitor:
    def __init__(self, site: str, tls: ssl.SSLContext | None = None) -> None:
        self._site = site
        self.cookies = CookieJar()
        handlers = ProxyHandler({}), HTTPCookieProcessor(self.cookies), HTTPSHandler(context=tls)
        self._opener = build_opener(*handlers, BrowsersRedirects())

    def open(self, path: str = "", body: bytes | None = None, **headers: str) -> Page:
        """Fetch a path below the site, or any URL on it. An error status raises."""
        request = Request(urljoin(self._site, path), body, headers)
        with self._opener.open(request, timeout=60) as response, suppress(IncompleteRead):
            return Page(response.url, response.headers, response.read())
        # A proxy cannot retry once a killed server has sent its headers, so the player reloads.
        with self._opener.open(response.url, timeout=60) as response:
            return Page(response.url, response.headers, response.read())

    def submit(self, page: Page, **fields: str) -> Page:
        [action] = page.find_all(r'<form [^>]*action="([^"]*)"')
        return self.open(action, urlencode(hidden_fields(page.body.decode()) | fields).encode())
