"""The application factory. It only wires."""

import logging
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any

from flask import Flask, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from wordle_web import api, web
from wordle_web.config import PREFIX, Settings
from wordle_web.data_folder import KEY_FILE, data_folder, secret_keys
from wordle_web.dealing import Calendar, daily_secret
from wordle_web.edition import find_editions
from wordle_web.site import EXTENSION, Site
from wordle_web.state import Sealer, SplitSessionInterface
from wordle_web.store.opening import has_store, open_store, wrong_key_warning

FLASK_DEFAULTS = {
    "MAX_CONTENT_LENGTH": 64 * 1024,
    # The longest that browsers allow.
    "PERMANENT_SESSION_LIFETIME": timedelta(days=400),
    # Apps on one host would overwrite each other's "session". A port or prefix is added to it.
    "SESSION_COOKIE_NAME": "wordle",
    # With "Strict", following a link from another site would look like a first visit.
    "SESSION_COOKIE_SAMESITE": "Lax",
    # The token is enough, and some privacy tools remove the Referer header.
    "WTF_CSRF_SSL_STRICT": False,
    "WTF_CSRF_TIME_LIMIT": None,
    "WTF_I18N_ENABLED": False,
}


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Build a site from the WORDLE_* variables and `config`, or raise `StartupError`."""
    root, settings = _asset_root(), Settings.read(config)
    app = Flask("wordle_web", template_folder=root / "templates", static_folder=root / "static")
    app.config.from_mapping(FLASK_DEFAULTS)
    app.config.from_mapping({k.removeprefix(PREFIX): v for k, v in (config or {}).items()})
    app.config.from_mapping({name.upper(): value for name, value in settings})
    # People and programs add a final slash to addresses.
    app.url_map.strict_slashes = False
    app.logger.setLevel(app.logger.level or logging.INFO)

    # Held back, so that a failure is the only line printed.
    summaries: list[str] = []
    editions = find_editions(settings, summaries.append)
    own = next(iter(editions.values()))
    for edition in editions.values():
        if edition is own or not edition.folder.is_bundled:
            edition.load()
    web.brand.init_app(app, summaries.append)
    keys = secret_keys(settings)
    if not settings.secret_key:
        path = data_folder(settings) / KEY_FILE
        summaries.append(f"WORDLE_SECRET_KEY is not set, so the key in {path} is used")
    sealer = Sealer(keys)
    store = open_store(settings, sealer, summaries.append) if has_store(settings) else None
    if not store:
        advice = f"see {PREFIX}DATA and {PREFIX}DATABASE"
        summaries.append(f"There is no store, so nothing is kept here; {advice}")
    warning = store and wrong_key_warning(store)
    calendar = Calendar(own, store) if settings.calendar else None
    if calendar:
        calendar.load(summaries.append)
    for summary in summaries:
        app.logger.info("%s", summary)
    if warning:
        app.logger.warning("%s", warning)
    if store:
        # A server such as uWSGI forks its workers without telling Python.
        store.database.close()

    app.secret_key = keys[-1]
    app.config["WTF_CSRF_SECRET_KEY"] = keys
    app.config["SESSION_COOKIE_SECURE"] |= app.config["HTTPS"]
    app.session_interface = SplitSessionInterface(keys)
    app.extensions[EXTENSION] = Site(
        settings, sealer, editions, store, calendar, daily_secret(keys)
    )

    web.init_app(app, api.blueprint)
    app.register_error_handler(HTTPException, _render_error)
    return app


def _asset_root() -> Path:
    """Find templates/ and static/, which a wheel has in the package, and a clone beside it."""
    package = Path(__file__).resolve().parent
    return package if (package / "templates").is_dir() else package.parent


def _render_error(error: HTTPException) -> ResponseReturnValue:
    """Answer an error as JSON or as a page. It may have no blueprint, so the path decides."""
    is_api = f"{request.path}/".startswith("/api/")
    body = api.render_error(error) if is_api else web.render_error(error)
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return body, error.code or 500, headers
