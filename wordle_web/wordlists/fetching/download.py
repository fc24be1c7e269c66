"""Fetching a list over HTTP."""

import codecs
import ssl
import zlib
from email.message import Message
from gzip import BadGzipFile, GzipFile
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

import requests
from requests.adapters import HTTPAdapter
from requests.auth import HTTPBasicAuth
from urllib3.exceptions import DecodeError, ProtocolError, SSLError

from wordle_web.wordlists.facts import HOST_LIMITS, not_fetched

_CHUNK = 2**16
#: Longer than start-up waits. It only lets an abandoned download end.
_MOST_IDLE_SECONDS = 30
#: Servers declare these by default, whatever the file holds.
_DEFAULT_CHARSETS = {"ascii", "iso8859-1", "utf-8"}


class _Session(requests.Session):
    def rebuild_auth(self, prepared_request: Any, response: Any) -> None:
        """Let credentials follow a redirect only on their own server, or up to its HTTPS."""
        old, new = urlsplit(response.request.url), urlsplit(prepared_request.url)
        is_upgrade = (old.scheme, new.scheme) == ("http", "https")
        is_same_port = (old.scheme, old.port) == (new.scheme, new.port)
        if old.hostname != new.hostname or not (is_upgrade or is_same_port):
            prepared_request.headers.pop("Authorization", None)


class _SystemTrust(HTTPAdapter):
    """Trusts the system's certificates as well, which is where a school keeps its own."""

    def build_connection_pool_key_attributes(self, *args: Any, **kwargs: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*args, **kwargs)
        return host, {**pool, "ssl_context": ssl.create_default_context()}


def download(url: str) -> tuple[bytes, str | None]:
    """The body, up to a little past the size limit, and its declared charset."""
    try:
        return _get(url)
    except requests.TooManyRedirects:
        raise not_fetched("the server redirects in a loop") from None
    except (BadGzipFile, EOFError, zlib.error, DecodeError, ProtocolError, SSLError):
        raise not_fetched("the server's reply was cut short or damaged") from None
    # Their messages quote the URL, which may hold a password or a token.
    except ValueError as error:
        if "SOCKS" in str(error):
            raise not_fetched("a SOCKS proxy is set, which needs: pip install PySocks") from None
        raise not_fetched("it is not a valid URL (percent-encode any password)") from None
    except OSError as error:
        raise not_fetched(f"cannot reach the server ({_root_cause(error)})") from None


def _get(url: str) -> tuple[bytes, str | None]:
    address = urlsplit(url)
    public = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
    login = [unquote_to_bytes(part or "") for part in (address.username, address.password)]
    with _Session() as session:
        session.mount("https://", _SystemTrust())
        session.headers.update({"User-Agent": "wordle-web", "Accept-Encoding": "gzip"})
        # With no `auth` at all, requests would send a login from ~/.netrc.
        session.auth = HTTPBasicAuth(login[0], login[1]) if any(login) else lambda request: request
        session.hooks["response"].append(_discard_redirect)
        with session.get(public, stream=True, timeout=_MOST_IDLE_SECONDS) as response:
            _check_status(response, has_login=any(login))
            # urllib3 would take a gzip stream that stops early for a whole one.
            is_gzip = response.headers.get("Content-Encoding", "").lower() in {"gzip", "x-gzip"}
            response.raw.decode_content = not is_gzip
            stream = GzipFile(fileobj=response.raw) if is_gzip else response.raw
            body = bytearray()
            while len(body) <= HOST_LIMITS.most_bytes and (chunk := stream.read(_CHUNK)):
                body += chunk
    return bytes(body), _declared_charset(response)


def _declared_charset(response: requests.Response) -> str | None:
    # `response.encoding` would claim Latin-1 for any text that declares nothing.
    header = Message()
    header["Content-Type"] = response.headers.get("Content-Type", "")
    try:
        name = codecs.lookup(header.get_content_charset("")).name
    except (LookupError, ValueError):
        return None
    return None if name in _DEFAULT_CHARSETS else name


def _discard_redirect(response: requests.Response, **_: object) -> None:
    """Close a redirect, whose body would otherwise be read whole, however large."""
    if response.is_redirect:
        response.close()


def _check_status(response: requests.Response, has_login: bool) -> None:
    if response.status_code < 300:
        return
    status = " ".join(f"{response.status_code} {response.reason}".split())
    advice = ""
    if response.status_code in {401, 403}:
        advice = ": check the user name and password"
        if has_login and "Authorization" not in response.request.headers:
            advice = " after a redirect to another server, which is not sent the login"
    raise not_fetched(f"the server answered HTTP {status}{advice}")


def _root_cause(error: BaseException) -> str:
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    is_plain = isinstance(error, OSError) and not isinstance(error, requests.RequestException)
    return str(error) if is_plain else "its reply was not HTTP"
