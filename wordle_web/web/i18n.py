"""Every page answers at its own address, and again under /<code>/ for each language."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Flask, current_app, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.messages.i18n import ENGLISH, _, bundled_interface, force_locale, set_locale
from wordle_web.site import EXTENSION
from wordle_web.web.player import Player, player


class Offer(NamedTuple):
    """A link to the browser's own language, worded in that language."""

    code: str
    text: str
    #: For a link that changes only the interface. Empty if that is not translated.
    instructions: str


def register_in_every_language(app: Flask, blueprints: Sequence[Blueprint]) -> None:
    for blueprint in blueprints:
        app.register_blueprint(blueprint)
    codes = ", ".join(map(repr, app.extensions[EXTENSION].editions))
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    pages = app.extensions["pages"] = {rule.endpoint for rule in rules}
    for rule in rules:
        path = f"/<any({codes}):language>{rule.rule}"
        app.add_url_rule(path, rule.endpoint, methods=rule.methods)

    @app.url_value_preprocessor
    def pull_language(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        """Set up `player`, from which views take the language."""
        g.player = Player()
        if values:
            values.pop("language", None)

    @app.url_defaults
    def keep_language(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint in pages and "player" in g:
            values.setdefault("language", player.prefix)

    @app.before_request
    def enter_language() -> ResponseReturnValue | None:
        if not is_page():
            return None
        use_players_locale()
        return _go_where_the_records_are()

    @app.teardown_request
    def leave_language(_error: BaseException | None) -> None:
        set_locale(bundled_interface(ENGLISH))


def is_page() -> bool:
    """Whether the request is for a player's page, and not for a file or the API."""
    return request.endpoint in current_app.extensions["pages"]


def use_players_locale(suggested: str = "") -> None:
    code = player.cookie.preferences.interface or suggested or player.edition.code
    set_locale(player.site.interface(code))


def language_offer() -> Offer | None:
    """Offer a newcomer the language that their browser prefers, if the site has it."""
    if player.prefix or not player.cookie.is_first_visit:
        return None
    editions = player.site.editions
    wanted = (tag.replace("_", "-") for tag in request.accept_languages.values())
    codes = (code for tag in wanted for code in (tag, tag.partition("-")[0]) if code in editions)
    code = next(codes, player.edition.code)
    if code == player.edition.code:
        return None
    with force_locale(editions[code].interface):
        # Translators: name your own language here.
        text = _("Play in English")
        is_translated = code == ENGLISH or text != "Play in English"
        is_its_own = is_translated and editions[code].interface.language.code == code
        if not is_its_own:
            return Offer(code, editions[code].language.name, instructions="")
        # Translators: name your own language here.
        return Offer(code, text, _("Instructions in English"))


def _go_where_the_records_are() -> ResponseReturnValue | None:
    """Redirect to the prefix that has a player's records, after a change of the site's language."""
    code = player.edition.code
    if player.prefix or not player.prefix_for(code):
        return None
    there = url_for(request.endpoint or "", language=code, **request.view_args or {})
    return redirect(f"{there}?{urlencode(request.args)}".removesuffix("?"), 307)
