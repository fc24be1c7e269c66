"""What every template can use. Messages in templates may hold markup; their values are escaped."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from flask import Flask, request, url_for
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup, escape

from wordle_web.game import Level
from wordle_web.messages import coach, dates, game, i18n, word_sets, wordlists
from wordle_web.web.fragments import Fragments, cached_renderer
from wordle_web.web.links import absolute
from wordle_web.web.notes import read_notice
from wordle_web.web.visitor import Visitor, visitor

MOST_TOKENS = 1024


class Offer(NamedTuple):
    """A link to the browser's own language, in that language."""

    code: str
    text: str
    url: str


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(capitals=_capitals, game_words=_game_words, number=i18n.number)
    jinja.filters.update(percent=i18n.percent)
    jinja.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        site_title=app.config["TITLE"],
        has_script=app.config["SCRIPT"],
        follows_browser_zone=app.config["FOLLOWS_BROWSER_ZONE"],
        visitor=visitor,
        get_locale=i18n.get_locale,
        say=game,
        say_coach=coach,
        say_date=dates,
        say_list=wordlists,
        say_set=word_sets,
        Level=Level,
    )
    render = cached_renderer(jinja)

    @lru_cache(MOST_TOKENS)
    def token_for(_seed: str) -> str:
        """A visitor's token never expires, so it need not be signed again for every board."""
        return str(generate_csrf())

    @app.context_processor
    def page_context() -> dict[str, Any]:
        here = visitor()
        return {
            "language": here.language,
            "interface": i18n.get_locale(),
            "preferences": here.cookie.preferences,
            "fragments": Fragments(render, here),
            "origin": absolute(""),
            "form_token": lambda: token_for(here.cookie.seed),
            "notice": read_notice(),
            "offer": _offer(here) if here.cookie.is_first_visit and not here.prefix else None,
        }


def _gettext(message: str, /, **values: object) -> Markup:
    return _filled(i18n.catalogue().gettext(message), **values)


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    message = i18n.catalogue().ngettext(singular, plural, count)
    return _filled(message, count=i18n.number(count), **values)


@lru_cache(2048, typed=True)
def _filled(message: str, /, **values: object) -> Markup:
    return Markup(message).format(**values)


def _capitals(text: str) -> str:
    return visitor().language.upper(text)


def _game_words(text: str) -> Markup:
    """Mark the game's words in a sentence of another language, for screen readers to pronounce."""
    language = visitor().language
    if language.code == i18n.get_locale():
        return escape(text)
    parts = re.split(rf"\b([{re.escape(language.upper(language.letters))}]{{3,}})\b", text)
    word = Markup('<bdi lang="{}">{}</bdi>')
    return Markup().join(word.format(language.code, p) if n % 2 else p for n, p in enumerate(parts))


def _offer(here: Visitor) -> Offer | None:
    editions = here.site.editions
    wanted = (tag.replace("_", "-") for tag in request.accept_languages.values())
    codes = (code for tag in wanted for code in (tag, tag.partition("-")[0]) if code in editions)
    code = next(codes, here.edition.code)
    if code == here.edition.code:
        return None
    endpoint = "play.daily" if request.endpoint == "play.daily" else "play.practice"
    with i18n.force_locale(code):
        # Translators: name your own language here.
        text = i18n.gettext("Play in English")
        if i18n.get_locale() != code:
            text = editions[code].language.name
    return Offer(code, text, url_for(endpoint, language=code))
