"""The site's pages: server-rendered, and played with forms alone."""

from collections.abc import MutableMapping
from typing import Any

from flask import Flask
from flask.templating import Environment
from flask_wtf.csrf import CSRFError

from wordle_web.game import Level, phrases
from wordle_web.pages import archive, challenge, info, new_game, play, settings, stats, transfer
from wordle_web.pages.errors import redirect_after_bad_token, render_error
from wordle_web.pages.fragments import Fragments
from wordle_web.pages.visit import page_context

__all__ = ["init_app", "render_error"]


class FlatEnvironment(Environment):
    """Jinja chains a template's globals to its own, and flattens the chain at every render."""

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    for module in (play, new_game, archive, challenge, stats, settings, transfer, info):
        app.register_blueprint(module.blueprint)
    app.register_error_handler(CSRFError, redirect_after_bad_token)
    app.context_processor(page_context)

    app.jinja_environment = FlatEnvironment
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters["plural"] = phrases.plural
    jinja.globals.update(
        site_title=app.config["TITLE"],
        fragments=Fragments(jinja),
        Level=Level,
    )
