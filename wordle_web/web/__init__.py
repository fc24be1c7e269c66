"""The site's pages: server-rendered, and played with forms alone.

Each feature is one module or package, with its blueprint, its forms and a folder of templates. A
view reads the request, calls a model and renders.
"""

from flask import Blueprint, Flask, abort, request
from flask_wtf.csrf import CSRFError

from wordle_web import access
from wordle_web.config import Feature
from wordle_web.site import site
from wordle_web.store import StoreError
from wordle_web.web import (
    actions,
    analysis,
    brand,
    challenge,
    daily,
    devices,
    groups,
    hosts,
    http,
    i18n,
    info,
    logs,
    practice,
    quotas,
    sending,
    sets,
    settings,
    static_files,
    stats,
    templating,
)
from wordle_web.web.errors import redirect_after_bad_token, render_error, render_store_error
from wordle_web.web.forms import csrf

__all__ = ["brand", "init_app", "render_error"]

FEATURES = (
    practice,
    daily,
    analysis,
    challenge,
    sets,
    groups,
    stats,
    devices,
    sending,
    settings,
    info,
)
#: Those that publish strangers' text: by blueprint, their names in WORDLE_DISABLE.
OPTIONAL: dict[str, Feature] = {"challenge": "challenges", "sets": "sets", "groups": "groups"}


def init_app(app: Flask, api: Blueprint) -> None:
    hosts.init_app(app)
    actions.init_app(app)
    app.before_request(_refuse_what_is_not_offered)
    i18n.register_in_every_language(app, [each.blueprint for each in FEATURES])
    app.register_blueprint(info.for_programs)
    app.register_blueprint(api)
    sending.init_app(app)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    app.register_error_handler(StoreError, render_store_error)
    templating.init_app(app)
    http.init_app(app)
    static_files.init_app(app)
    access.init_app(app)
    logs.init_app(app)
    quotas.init_app(app)
    csrf.exempt(api)
    csrf.init_app(app)


def _refuse_what_is_not_offered() -> None:
    """Give a 404. The feature keeps its routes, so that its links still stay out of logs."""
    feature = OPTIONAL.get(request.blueprint or "")
    if feature and not site().offers(feature):
        abort(404)
