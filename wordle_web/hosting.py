"""What a public site needs around its pages: proxies, headers, caching and a health check."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix

YEAR = 365 * 24 * 60 * 60

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'none'; style-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # Keeps challenge links out of other sites' logs. "no-referrer" can break POSTs on HTTPS.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def init_app(app: Flask) -> None:
    if count := app.config["PROXY_COUNT"]:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=count, x_proto=count, x_host=count, x_prefix=count
        )
    headers = list(SECURITY_HEADERS.items())
    if app.config["HTTPS"]:
        headers.append(("Strict-Transport-Security", f"max-age={YEAR}"))
    fingerprints = {
        path.name: sha256(path.read_bytes()).hexdigest()[:12]
        for path in Path(app.root_path, app.static_folder or "").glob("*.*")
    }

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values.setdefault("v", fingerprints.get(values["filename"]))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        if request.endpoint == "static" and response.status_code < 400:
            response.headers["Cache-Control"] = _static_lifetime(fingerprints)
        else:
            # Back must fetch the game as it stands, never an old board.
            response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.get("/healthz")
    def health() -> Response:
        return Response("ok\n", mimetype="text/plain")


def _static_lifetime(fingerprints: dict[str, str]) -> str:
    # During an upgrade an old server may be asked for the new file; that reply must not stick.
    fingerprint = fingerprints.get((request.view_args or {})["filename"], "")
    is_current = request.args.get("v") == fingerprint
    return f"public, max-age={YEAR}, immutable" if is_current else "no-cache"
