"""How replies are sent: security headers, caching and compression."""

from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any

from flask import Flask, Request, Response, g
from flask_compress import Compress

from wordle_web.web.static_files import YEAR, hashes, read_inlined

#: For a reply to a POST that Back should find again. It varies by the cookie, as every page does,
#: and so is gone after "Forget me".
KEPT_FOR_BACK = {"Cache-Control": "private, no-cache"}

CONTENT_POLICY = (
    "default-src 'none'; script-src {scripts}; style-src {styles}; img-src 'self'; "
    "connect-src {connections}; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors {ancestors}"
)
SECURITY_HEADERS = {
    # Keeps challenge links out of other sites' logs. "no-referrer" can break POSTs on HTTPS.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class MemoryRequest(Request):
    """Keeps an upload in memory. Werkzeug would put a large one on a disk that may be read-only."""

    def _get_file_stream(self, *_arguments: Any, **_options: Any) -> IO[bytes]:
        return BytesIO()


def init_app(app: Flask) -> None:
    app.request_class = MemoryRequest
    usual, first = _security_headers(app, {}), _security_headers(app, read_inlined(app))
    # With no streaming, a static file is compressed whole, and by gzip too.
    app.config["COMPRESS_STREAMS"] = False
    app.config.setdefault("COMPRESS_ALGORITHM", ["br", "gzip"])
    Compress(app)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(first if g.get("is_inlining") else usual)
        # Back must fetch the game as it stands, never an old board.
        response.headers.setdefault("Cache-Control", "no-store")
        return response


def _security_headers(app: Flask, inlined: Mapping[str, str]) -> list[tuple[str, str]]:
    ancestors, has_script = app.config["FRAME_ANCESTORS"], app.config["SCRIPT"]
    policy = CONTENT_POLICY.format(
        scripts=" ".join(["'self'", *hashes(inlined, ".js")]) if has_script else "'none'",
        styles=" ".join(["'self'", *hashes(inlined, ".css")]),
        connections="'self'" if has_script else "'none'",
        ancestors=" ".join(ancestors) or "'none'",
    )
    policy += "; font-src 'self'" if app.extensions["brand"] else ""
    headers = [("Content-Security-Policy", policy), *SECURITY_HEADERS.items()]
    if not ancestors:
        headers.append(("X-Frame-Options", "DENY"))
    if app.config["HTTPS"]:
        headers.append(("Strict-Transport-Security", f"max-age={YEAR}"))
    return headers
