"""The site's pages: server-rendered, and played with forms alone."""

from flask import Flask
from flask_wtf.csrf import CSRFError, CSRFProtect

from wordle_web.web import headers, hosts, routing, templating
from wordle_web.web.errors import redirect_after_bad_token, render_error
from wordle_web.web.views import (
    archive,
    challenge,
    info,
    machines,
    new_game,
    play,
    preferences,
    sets,
    stats,
    transfer,
)

__all__ = ["init_app", "render_error"]

PAGES = (play, new_game, archive, challenge, sets, stats, preferences, transfer, info)


def init_app(app: Flask, csrf: CSRFProtect) -> None:
    routing.register_in_every_language(app, [module.blueprint for module in PAGES])
    app.register_blueprint(machines.blueprint)
    # Making a set changes nothing, and a stale token must not cost a teacher her list.
    csrf.exempt(sets.blueprint)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    templating.init_app(app)
    headers.init_app(app)
    hosts.init_app(app)
