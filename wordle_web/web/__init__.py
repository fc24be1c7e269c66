"""The site's pages: server-rendered, and played with forms alone.

Each feature is one module or package, with its blueprint, its forms and a folder of templates.
"""

from flask import Flask
from flask_wtf.csrf import CSRFError, CSRFProtect

from wordle_web.web import (
    brand,
    challenge,
    daily,
    hosts,
    http,
    i18n,
    info,
    practice,
    sets,
    settings,
    stats,
    templating,
)
from wordle_web.web.errors import redirect_after_bad_token, render_error

__all__ = ["brand", "init_app", "render_error"]

FEATURES = (practice, daily, challenge, sets, stats, settings, info)


def init_app(app: Flask, csrf: CSRFProtect) -> None:
    hosts.init_app(app)
    i18n.register_in_every_language(app, [feature.blueprint for feature in FEATURES])
    app.register_blueprint(info.for_programs)
    # These forms change nothing, and a stale token would cost a teacher a long paste.
    csrf.exempt(sets.making.create)
    csrf.exempt(sets.report.report)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    templating.init_app(app)
    http.init_app(app)
