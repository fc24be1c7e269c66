"""How replies are sent: security headers, caching, compression and the types of static files."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from flask import Flask, Request, Response, request
from flask_compress import Compress

YEAR = 365 * 24 * 60 * 60
#: For a reply to a POST that Back should find again. It varies by the cookie, as every page does,
#: and so is gone after "Forget me".
KEPT_FOR_BACK = {"Cache-Control": "private, no-cache"}

CONTENT_POLICY = (
    "default-src 'none'; script-src '{scripts}'; style-src 'self'; img-src 'self'; "
    "connect-src '{scripts}'; manifest-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors {ancestors}"
)
SECURITY_HEADERS = {
    # Keeps challenge links out of other sites' logs. "no-referrer" can break POSTs on HTTPS.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
#: Python would ask the Windows registry, where another program may have left a wrong answer.
STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class MemoryRequest(Request):
    """Keeps an upload in memory. Werkzeug would put a large one on a disk that may be read-only."""

    def _get_file_stream(self, *_arguments: Any, **_options: Any) -> IO[bytes]:
        return BytesIO()


def init_app(app: Flask) -> None:
    app.request_class = MemoryRequest
    headers, brand = _security_headers(app), app.extensions["brand"]
    ours = {path.name: path for path in Path(app.root_path, app.static_folder or "").glob("*.*")}
    fingerprints = {
        name: sha256(path.read_bytes()).hexdigest()[:8] for name, path in (ours | brand).items()
    }
    # With no streaming, a static file is compressed whole, and by gzip too.
    app.config["COMPRESS_STREAMS"] = False
    app.config.setdefault("COMPRESS_ALGORITHM", ["br", "gzip"])
    Compress(app)

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values.setdefault("v", fingerprints.get(values["filename"]))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        if request.endpoint != "static" or response.status_code >= 400:
            # Back must fetch the game as it stands, never an old board.
            response.headers.setdefault("Cache-Control", "no-store")
            return response
        name = (request.view_args or {})["filename"]
        if mimetype := STATIC_TYPES.get(Path(name).suffix):
            response.mimetype = mimetype
        # Only an address that names this very content can be kept for good.
        is_current = name in fingerprints and request.args.get("v") == fingerprints[name]
        lifetime = f"public, max-age={YEAR}, immutable" if is_current else "no-cache"
        response.headers["Cache-Control"] = lifetime
        # Part of a file stays a stream, and so is sent as it is.
        if response.status_code == 200:
            response.make_sequence()
        return response


def _security_headers(app: Flask) -> list[tuple[str, str]]:
    ancestors, brand = app.config["FRAME_ANCESTORS"], app.extensions["brand"]
    policy = CONTENT_POLICY.format(
        scripts="self" if app.config["SCRIPT"] else "none",
        ancestors=" ".join(ancestors) or "'none'",
    )
    policy += "; font-src 'self'" if brand else ""
    headers = [("Content-Security-Policy", policy), *SECURITY_HEADERS.items()]
    if not ancestors:
        headers.append(("X-Frame-Options", "DENY"))
    if app.config["HTTPS"]:
        headers.append(("Strict-Transport-Security", f"max-age={YEAR}"))
    return headers
