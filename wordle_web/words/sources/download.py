"""Fetching a list over HTTP."""

from base64 import b64encode
from http.client import HTTPException, InvalidURL
from string import punctuation
from urllib.error import HTTPError
from urllib.parse import SplitResult, quote, unquote, urlsplit
from urllib.request import BaseHandler, Request, build_opener

from wordle_web.words.sources.entries import MOST_BYTES, SourceError


class _BasicAuth(BaseHandler):
    """Sends credentials to their own server, after a redirect too, and never to another."""

    def __init__(self, address: SplitResult) -> None:
        self.origin = (address.scheme, address.hostname, address.port)
        credentials = unquote(f"{address.username}:{address.password or ''}")
        self.header = f"Basic {b64encode(credentials.encode()).decode()}"

    def http_request(self, request: Request) -> Request:
        target = urlsplit(request.full_url)
        if (target.scheme, target.hostname, target.port) == self.origin:
            request.add_unredirected_header("Authorization", self.header)
        return request

    https_request = http_request


def download(url: str) -> bytes:
    """The body, up to one byte past the size limit."""
    try:
        return _get(urlsplit(url))
    except HTTPError as error:
        advice = ": check the user name and password" if error.code in {401, 403} else ""
        status = " ".join(f"{error.code} {error.reason}".split())
        raise SourceError(f"the server answered HTTP {status}{advice}") from None
    except (ValueError, InvalidURL):
        # Their messages quote the URL, which may hold a password.
        raise SourceError("it is not a valid URL (percent-encode any password)") from None
    except OSError as error:
        raise SourceError(f"cannot reach the server ({getattr(error, 'reason', error)})") from None
    except HTTPException:
        raise SourceError("the server's reply was cut short, or was not HTTP") from None


def _get(address: SplitResult) -> bytes:
    opener = build_opener(*([_BasicAuth(address)] if address.username is not None else []))
    public = address._replace(netloc=address.netloc.rpartition("@")[2]).geturl()
    request = Request(quote(public, safe=punctuation), headers={"User-Agent": "wordle-web"})
    with opener.open(request) as response:
        body: bytes = response.read(MOST_BYTES + 1)
        if len(body) <= MOST_BYTES:
            # Only a read to the end notices that fewer bytes came than were promised.
            response.read()
    return body
