"""Which host a request is for: proxies, and the names that the site answers to.

Werkzeug's own check differs between its versions, and refuses names that networks really have.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request, Response
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import MapAdapter

from wordle_web.config import HOST

REFUSAL = "This host name is not valid, or is not in WORDLE_TRUSTED_HOSTS.\n"


class MemoryRequest(Request):
    def _get_file_stream(self, *_arguments: Any, **_options: Any) -> IO[bytes]:
        """Werkzeug would put a large upload in a temporary file."""
        return BytesIO()


class HostedApp(Flask):
    """Takes the host as `CheckedHosts` passed it."""

    request_class = MemoryRequest

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        adapter = super().create_url_adapter(request)
        if request and adapter and not request.host:
            request.host = adapter.server_name = _host_of(request.environ)
        return adapter


class CheckedHosts:
    """Middleware that answers in plain text, since a page's links would need the host."""

    def __init__(self, app: WSGIApplication, trusted: Sequence[str]) -> None:
        self._app = app
        self._names = {name.removeprefix(".") for name in trusted}
        self._parents = tuple(name for name in trusted if name.startswith("."))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = HOST.fullmatch(_host_of(environ))
        if host and (not self._names or self._is_trusted(host["name"])):
            return self._app(environ, start_response)
        return Response(REFUSAL, 400, mimetype="text/plain")(environ, start_response)

    def _is_trusted(self, name: str) -> bool:
        return name in self._names or name.endswith(self._parents)


def _host_of(environ: WSGIEnvironment) -> str:
    """HTTP/1.0, which some health checks speak, may name no host."""
    return str(environ.get("HTTP_HOST", "localhost")).lower()


def init_app(app: Flask) -> None:
    wsgi_app: WSGIApplication = CheckedHosts(app.wsgi_app, app.config["TRUSTED_HOSTS"])
    app.config["TRUSTED_HOSTS"] = None
    if count := app.config["PROXY_COUNT"]:
        wsgi_app = ProxyFix(wsgi_app, x_for=count, x_proto=count, x_host=count, x_prefix=count)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign, assignment]
