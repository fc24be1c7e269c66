"""What every template can use. Messages in templates may hold markup; their values are escaped."""

import re
from collections.abc import Callable, Hashable
from typing import Any

from flask import Flask, request
from markupsafe import Markup, escape

from wordle_web.game import Level
from wordle_web.messages import coach, dates, game, i18n, word_sets, wordlists
from wordle_web.web.i18n import language_offer
from wordle_web.web.links import absolute
from wordle_web.web.notices import read_notice
from wordle_web.web.player import player

MOST_FRAGMENTS = 2000


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        capitals=_capitals, game_words=_game_words, number=i18n.number, percent=i18n.percent
    )
    jinja.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        cached=FragmentCache(),
        site_title=app.config["TITLE"],
        has_script=app.config["SCRIPT"],
        follows_browser_zone=app.config["FOLLOWS_BROWSER_ZONE"],
        player=player,
        language_offer=language_offer,
        say=game,
        say_coach=coach,
        say_date=dates,
        say_list=wordlists,
        say_set=word_sets,
        Level=Level,
    )

    @app.context_processor
    def page_context() -> dict[str, Any]:
        return {
            "language": player.language,
            "locale": i18n.get_locale(),
            "preferences": player.cookie.preferences,
            "origin": absolute(""),
            "notice": read_notice(),
        }


class FragmentCache:
    """Renders `{% call cached(name, *values) %}` once for each prefix, locale and values.

    Without it, the links of the header and the hidden controls of the keys triple a board's cost.
    """

    def __init__(self) -> None:
        self._fragments: dict[Hashable, Markup] = {}

    def __call__(self, *values: Hashable, caller: Callable[[], Markup]) -> Markup:
        key = request.script_root, player.prefix, i18n.get_locale(), values
        if (fragment := self._fragments.get(key)) is None:
            if len(self._fragments) > MOST_FRAGMENTS:
                self._fragments.clear()
            fragment = self._fragments[key] = caller()
        return fragment


def _gettext(message: str, /, **values: object) -> Markup:
    text = Markup(i18n.catalogue().gettext(message))
    return text.format(**values) if values else text


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    text = Markup(i18n.catalogue().ngettext(singular, plural, count))
    return text.format(count=i18n.number(count), **values)


def _capitals(text: str) -> str:
    return player.language.upper(text)


def _game_words(text: str) -> Markup:
    """Mark the game's words in a sentence of another language, for screen readers to pronounce."""
    language = player.language
    if language.code == i18n.get_locale():
        return escape(text)
    parts = re.split(rf"\b([{re.escape(language.upper(language.letters))}]{{3,}})\b", text)
    word = Markup('<bdi lang="{}">{}</bdi>')
    return Markup().join(word.format(language.code, p) if n % 2 else p for n, p in enumerate(parts))
