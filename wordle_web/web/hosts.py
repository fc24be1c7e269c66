"""Which host a request is for: proxies, and the names that the site answers to."""

from urllib.parse import urlsplit

from flask import Flask, Response, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import RequestRedirect

from wordle_web.config import HOST

REFUSAL = "This host name is not valid, or is not in WORDLE_TRUSTED_HOSTS.\n"


def init_app(app: Flask) -> None:
    # Flask's own check refuses names that networks really have, such as my_pc.
    trusted, app.config["TRUSTED_HOSTS"] = app.config["TRUSTED_HOSTS"], None
    names = {name.removeprefix(".") for name in trusted}
    parents = tuple(name for name in trusted if name.startswith("."))

    @app.before_request
    def check_host() -> ResponseReturnValue | None:
        """Refuse a strange host in plain text, since a page's links would need the host."""
        # HTTP/1.0, which some health checks speak, may name no host.
        host = HOST.fullmatch(request.headers.get("Host", "localhost").lower())
        if not host or (
            trusted and host["name"] not in names and not host["name"].endswith(parents)
        ):
            return Response(REFUSAL, 400, mimetype="text/plain")
        # Werkzeug leaves such a name out of its own redirects, so they go by the path alone.
        if isinstance(moved := request.routing_exception, RequestRedirect):
            return redirect(urlsplit(moved.new_url)._replace(scheme="", netloc="").geturl(), 308)
        return None

    if count := app.config["PROXY_COUNT"]:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=count, x_proto=count, x_host=count, x_prefix=count
        )
