"""Every page answers at its own address, and again under /<code>/ for each language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Flask, has_request_context, redirect, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.messages.i18n import ENGLISH, set_locale
from wordle_web.site import EXTENSION
from wordle_web.web.visitor import visitor


def register_in_every_language(app: Flask, blueprints: Sequence[Blueprint]) -> None:
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    codes = ", ".join(map(repr, app.extensions[EXTENSION].editions))
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    pages = {rule.endpoint for rule in rules}
    for rule in rules:
        path = f"/<any({codes}):language>{rule.rule}"
        app.add_url_rule(path, rule.endpoint, methods=rule.methods, strict_slashes=False)

    @app.url_value_preprocessor
    def drop_language(endpoint: str | None, values: dict[str, Any] | None) -> None:
        """Views ask the visitor for the language."""
        if values and endpoint in pages:
            values.pop("language", None)

    @app.url_defaults
    def keep_language(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in pages and "language" not in values and has_request_context():
            values["language"] = visitor().prefix

    @app.before_request
    def enter_language() -> ResponseReturnValue | None:
        if request.endpoint not in pages:
            return None
        speak_to_visitor()
        return _go_where_the_records_are()

    @app.teardown_request
    def leave_language(_error: BaseException | None) -> None:
        set_locale(ENGLISH)


def page_url(endpoint: str, **values: str) -> str:
    """`url_for`, remembered: every move needs its board's address, and there are few of them."""
    here = visitor()
    return _page_url(here.request.script_root, endpoint, language=here.prefix, **values)


@lru_cache(1024)
def _page_url(_script_root: str, endpoint: str, **values: Any) -> str:
    return url_for(endpoint, **values)


def speak_to_visitor() -> None:
    here = visitor()
    set_locale(here.cookie.preferences.interface or here.edition.code)


def _go_where_the_records_are() -> ResponseReturnValue | None:
    """When a host changes the site's own language, a player's records stay under their prefix."""
    here = visitor()
    if here.prefix or not here.prefix_for(here.edition.code):
        return None
    there = url_for(request.endpoint or "", language=here.edition.code, **request.view_args or {})
    return redirect(f"{there}?{urlencode(request.args)}".removesuffix("?"), 307)
