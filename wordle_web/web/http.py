"""The headers of every reply: security, caching, compression and the types of static files."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from flask_compress import Compress, DictCache
from rcssmin import cssmin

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


def init_app(app: Flask) -> None:
    headers, brand = _security_headers(app), app.extensions["brand"]
    ours = {path.name: path for path in Path(app.root_path, app.static_folder or "").glob("*.*")}
    fingerprints = {
        name: sha256(path.read_bytes()).hexdigest()[:8] for name, path in (ours | brand).items()
    }
    pages, files = _compressors(app)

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
            return pages.after_request(response)
        name = (request.view_args or {})["filename"]
        if mimetype := STATIC_TYPES.get(Path(name).suffix):
            response.mimetype = mimetype
        # During an upgrade an old server may be asked for the new file; that reply must not stick.
        is_current = name in fingerprints and request.args.get("v") == fingerprints[name]
        lifetime = f"public, max-age={YEAR}, immutable" if is_current else "no-cache"
        response.headers["Cache-Control"] = lifetime
        # These headers count against the first board's 14 KB, and an immutable file needs none.
        for header in ("Content-Disposition", "ETag", "Last-Modified") if is_current else ():
            del response.headers[header]
        if response.status_code != 200:
            return response
        # Flask-Compress does not cache a stream.
        response.make_sequence()
        if response.mimetype == "text/css":
            # This is what keeps the first board under 14 KB, which TCP sends in one flight.
            response.set_data(cssmin(response.get_data()))
        return (files if is_current else pages).after_request(response)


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


def _compressors(app: Flask) -> tuple[Compress, Compress]:
    """One for any reply, and one that remembers a static file. Each reads the config as it is."""
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_STREAMS=False)
    app.config.setdefault("COMPRESS_ALGORITHM", ["br", "gzip"])
    pages = Compress(app)
    app.config.update(COMPRESS_CACHE_BACKEND=DictCache, COMPRESS_CACHE_KEY=lambda sent: sent.path)
    return pages, Compress(app)
