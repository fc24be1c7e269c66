"""What every template can use. Messages in templates may hold markup; their values are escaped."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from flask import Flask, get_template_attribute, request
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from wordle_web.classroom import FirstTries, Pupil, Report
from wordle_web.classroom.report import WordResult
from wordle_web.game import Clue, ClueRule, Level, Row
from wordle_web.languages import SHORTEST, Language
from wordle_web.messages import coach, dates, game, i18n, rosters, word_sets
from wordle_web.site import EXTENSION, absolute
from wordle_web.web.i18n import language_offer
from wordle_web.web.notices import STORE_IS_DOWN, read_notice
from wordle_web.web.player import player

#: For each macro. The largest set's report has about 20 kinds of cell for each of 120 words.
MOST_FRAGMENTS = 3000
MOST_PREFIXES_AND_LOCALES = 100
#: It may hold brackets in pairs, and does not end with a sentence's punctuation.
_HTTPS_ADDRESS = re.compile(
    r"""( \bhttps://\w (?: [^\s<>"“”«»()\[\]\u2013\u2014] | \([^\s()]*\) | \[[^\s\[\]]*\] )*
          (?<![.,;:!?'’…]) )""",
    re.VERBOSE | re.IGNORECASE,
)


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        capitals=_capitals,
        game_words=_game_words,
        number=i18n.number,
        percent=i18n.percent,
        shown_number=app.extensions[EXTENSION].shown_number,
        spelt=_spelt,
        tiles=_tiles,
        with_links=_with_links,
        keys=_keys,
        golf_cells=_golf_cells,
        term_cells=_term_cells,
        attempt_cells=_attempt_cells,
    )
    jinja.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        site_title=app.config["TITLE"],
        home=f"{app.config['HOME']}.play",
        hosts_links=app.extensions[EXTENSION].settings.links,
        has_script=app.config["SCRIPT"],
        follows_browser_zone=app.extensions[EXTENSION].settings.follows_browser_zone,
        offers=app.extensions[EXTENSION].offers,
        player=player,
        STORE_IS_DOWN=STORE_IS_DOWN,
        language_offer=language_offer,
        say=game,
        say_coach=coach,
        say_date=dates,
        say_roster=rosters,
        say_set=word_sets,
        ClueRule=ClueRule,
        Level=Level,
    )

    @lru_cache(MOST_PREFIXES_AND_LOCALES)
    def fragments_for(
        _root: str, _prefix: str | None, _locale: str, _language: Language
    ) -> Fragments:
        return Fragments()

    @app.context_processor
    def page_context() -> dict[str, Any]:
        interface = i18n.get_interface().language
        return {
            "language": player.language,
            "locale": interface.code,
            "direction": interface.direction,
            "preferences": player.cookie.preferences,
            "fragments": fragments_for(
                request.script_root, player.prefix, interface.code, player.language
            ),
            "origin": absolute(""),
            "notice": read_notice(),
        }


class Fragments:
    """The macros of fragments.html, each rendered only once for the same arguments.

    The header's links and the keys' hidden controls would otherwise triple the cost of a board.
    """

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        macro = lru_cache(MOST_FRAGMENTS)(get_template_attribute("fragments.html", name))
        setattr(self, name, macro)
        return macro


def _with_links(text: str) -> Markup:
    """Make a text's https addresses links. Jinja's `urlize` would link much else besides."""
    link = Markup('<a href="{0}" target="_top">{0}</a>')
    parts = enumerate(_HTTPS_ADDRESS.split(text))
    return Markup().join(link.format(part) if place % 2 else part for place, part in parts)


@pass_context
def _tiles(context: Context, row: Row, shape: str = "") -> Markup:
    fragments = context["fragments"]
    letters = context["language"].with_final(row.guess)
    tiles = (fragments.tile(*tile) for tile in zip(letters, row.clues, strict=True))
    marks = shape or "_" * len(row.guess)
    return Markup("".join([next(tiles) if m == "_" else fragments.gap(m) for m in marks]))


@pass_context
def _keys(context: Context, letters: str, clues: dict[str, Clue], length: int) -> Markup:
    fragments = context["fragments"]
    return Markup("".join([fragments.key(key, clues.get(key), length) for key in letters]))


@pass_context
def _golf_cells(context: Context, marks: list[str]) -> Markup:
    return Markup("".join(map(context["fragments"].golf_cell, marks)))


@pass_context
def _term_cells(context: Context, reports: list[Report], pupil: Pupil) -> Markup:
    cell, cells = context["fragments"].term_cell, []
    for report in reports:
        line = report.by_pupil.get(pupil.id)
        cells.append(
            cell(line.tries.found, line.tries.played, report.set.dealt)
            if line
            else cell(0, None, 0)
        )
    return Markup("".join(cells))


@pass_context
def _attempt_cells(context: Context, tries: FirstTries, words: list[WordResult]) -> Markup:
    cell, attempts = context["fragments"].attempt_cell, tries.attempts
    return Markup("".join([cell(word.letters, attempts[word.place]) for word in words]))


def _gettext(message: str, /, **values: object) -> Markup:
    return Markup(i18n.gettext(message, **_escaped(values)))


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    return Markup(i18n.ngettext(singular, plural, count, **_escaped(values)))


def _escaped(values: dict[str, object]) -> dict[str, Markup]:
    return {name: escape(value) for name, value in values.items()}


def _capitals(text: str) -> str:
    return player.language.upper(text)


def _spelt(word: str) -> str:
    return player.edition.lexicon.spelling(word)


def _game_words(text: str) -> Markup:
    """Mark the game's words in a sentence of another language, for screen readers to pronounce."""
    language = player.language
    if language.code == i18n.get_interface().language.code:
        return escape(text)

    def mark(part: str) -> str:
        is_capitals = len(part) >= SHORTEST and part == language.upper(part)
        is_word = is_capitals and part[0].isalpha() and language.spells(language.normalise(part))
        return Markup('<bdi lang="{}">{}</bdi>').format(language.code, part) if is_word else part

    return Markup().join(map(mark, re.split(r"(\w+(?:'\w+)?)", text)))
