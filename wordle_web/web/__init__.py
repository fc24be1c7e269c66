"""The site's pages: server-rendered, and played with forms alone.

Each feature is one module or package, with its blueprint, its forms and a folder of templates.
"""

from flask import Flask
from flask_wtf.csrf import CSRFError, CSRFProtect

from wordle_web.web import (
    brand,
    challenge,
    daily,
    devices,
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
from wordle_web.web.errors import redirect_after_bad_token, render_error

__all__ = ["brand", "init_app", "render_error"]

FEATURES = (practice, daily, stats, devices, settings, info)
#: Those that publish strangers' text, by their names in WORDLE_DISABLE.
OPTIONAL = {"challenges": challenge, "sets": sets}


def init_app(app: Flask, csrf: CSRFProtect) -> None:
    hosts.init_app(app)
    offered = [feature for name, feature in OPTIONAL.items() if name not in app.config["DISABLE"]]
    i18n.register_in_every_language(app, [each.blueprint for each in (*FEATURES, *offered)])
    devices.linking.init_app(app)
    app.register_blueprint(info.for_programs)
    # These forms change nothing, and a stale token would cost a teacher a long paste.
    csrf.exempt(sets.making.create)
    csrf.exempt(sets.report.report)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    templating.init_app(app)
    http.init_app(app)
    logs.init_app(app)
    rates.init_app(app)
