"""Stylesheets, scripts and pictures: cached for good, or put inside a newcomer's first page."""

from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, g, request
from markupsafe import Markup

from wordle_web.web.player import player

YEAR = 365 * 24 * 60 * 60
#: Python would ask the Windows registry, where another program may have left a wrong answer.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
#: A browser with no cookie has no copy of these either, and would wait a round trip for them.
INLINED = ("game.css", "pages.css", "comfort.js")


def init_app(app: Flask) -> None:
    files = {path.name: path for path in _folder(app).glob("*.*")} | app.extensions["brand"]
    fingerprints = {name: sha256(path.read_bytes()).hexdigest()[:8] for name, path in files.items()}
    app.jinja_env.globals["inlined"] = read_inlined(app)

    @app.template_global()
    def is_inlining() -> bool:
        """Tell whether this page is to hold its own styles and script, as its policy must allow."""
        g.is_inlining = player.cookie.is_first_visit
        return player.cookie.is_first_visit

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values.setdefault("v", fingerprints.get(values["filename"]))

    @app.after_request
    def add_type_and_lifetime(response: Response) -> Response:
        if request.endpoint != "static" or response.status_code >= 400:
            return response
        name = (request.view_args or {})["filename"]
        if mimetype := TYPES.get(Path(name).suffix):
            response.mimetype = mimetype
        # Only an address that names this very content can be kept for good.
        is_current = name in fingerprints and request.args.get("v") == fingerprints[name]
        lifetime = f"public, max-age={YEAR}, immutable" if is_current else "no-cache"
        response.headers["Cache-Control"] = lifetime
        # Part of a file stays a stream, and so is sent as it is.
        if response.status_code == 200:
            response.make_sequence()
        return response


def read_inlined(app: Flask) -> dict[str, Markup]:
    """Read the files that a first page holds, with line ends as a browser would hash them."""
    return {name: Markup((_folder(app) / name).read_text(encoding="utf-8")) for name in INLINED}


def hashes(inlined: Mapping[str, str], suffix: str) -> list[str]:
    """Name the inlined files of one kind as a Content-Security-Policy does."""
    texts = (text.encode() for name, text in inlined.items() if name.endswith(suffix))
    return [f"'sha256-{b64encode(sha256(text).digest()).decode()}'" for text in texts]


def _folder(app: Flask) -> Path:
    return Path(app.root_path, app.static_folder or "")
