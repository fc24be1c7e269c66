"""The site's pages: server-rendered, and played with forms alone.

Each feature is one module or package, with its blueprint, its forms and a folder of templates.
"""

from types import ModuleType

from flask import Flask
from flask_wtf.csrf import CSRFError, CSRFProtect

from wordle_web.config import Feature
from wordle_web.site import EXTENSION
from wordle_web.store import StoreError
from wordle_web.web import (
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
    rates,
    sets,
    settings,
    stats,
    templating,
)
from wordle_web.web.errors import redirect_after_bad_token, render_error, render_store_error

__all__ = ["brand", "init_app", "render_error"]

FEATURES = (practice, daily, stats, devices, settings, info)
#: Those that publish strangers' text, by their names in WORDLE_DISABLE.
OPTIONAL: dict[Feature, ModuleType] = {"challenges": challenge, "sets": sets, "groups": groups}


def init_app(app: Flask, csrf: CSRFProtect) -> None:
    hosts.init_app(app)
    offered = [each for name, each in OPTIONAL.items() if app.extensions[EXTENSION].offers(name)]
    i18n.register_in_every_language(app, [each.blueprint for each in (*FEATURES, *offered)])
    devices.linking.init_app(app)
    if groups in offered:
        app.before_request(groups.belonging.post_after_a_page)
    app.register_blueprint(info.for_programs)
    for view in sets.WITH_LONG_PASTES:
        csrf.exempt(view)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    app.register_error_handler(StoreError, render_store_error)
    templating.init_app(app)
    http.init_app(app)
    logs.init_app(app)
    rates.init_app(app)
