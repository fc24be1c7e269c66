"""Pieces of a page that have few possible forms, each rendered once by components/fragments.html.

A board is mostly keys and tiles, with a label or a radio button for every letter in every place.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup, escape

from wordle_web.game import Clue, Row
from wordle_web.messages.i18n import get_locale
from wordle_web.web.visitor import Visitor

MOST_FRAGMENTS = 4096

Render = Callable[..., Markup]


def cached_renderer(jinja: Environment) -> Render:
    @lru_cache(MOST_FRAGMENTS)
    def render(_context: object, macro: str, *arguments: object) -> Markup:
        macros = jinja.get_template("components/fragments.html").module
        return Markup(getattr(macros, macro)(*arguments))

    return render


def _join(pieces: Iterable[str]) -> Markup:
    """The pieces came from an autoescaped template, so they need no second look."""
    return Markup("".join(pieces))


class Fragments:
    """One request's fragments. They hold text, so each is kept apart for each pair of languages."""

    def __init__(self, render: Render, here: Visitor) -> None:
        self._render = render
        self._languages = f"{here.edition.code} {get_locale()}"
        self._place = self._languages, here.request.script_root, here.prefix

    def linked(self, macro: str, *arguments: object) -> Markup:
        """A fragment with URLs in it, which also differ by the prefixes before them."""
        return self._render(self._place, macro, *arguments)

    def plain(self, macro: str, *arguments: object) -> Markup:
        return self._render(self._languages, macro, *arguments)

    def tiles(self, row: Row) -> Markup:
        render, languages = self._render, self._languages
        return _join([render(languages, "tile", *tile) for tile in zip(*row, strict=True)])

    def rows(self, rows: Sequence[Row], flips: bool = False) -> Markup:
        """Played rows. Each is an empty frame, with its word and its tiles put in."""
        frames = (self.plain("row", n, flips and n == len(rows)) for n in range(1, len(rows) + 1))
        return _join(
            [
                str.format(frame, word=escape(row.guess), tiles=self.tiles(row))
                for frame, row in zip(frames, rows, strict=True)
            ]
        )

    def keyboard(self, layout: tuple[str, ...], clues: Mapping[str, Clue], length: int) -> Markup:
        rows = [self._keys(letters, clues, length) for letters in layout]
        return Markup(str.format(self.plain("keyboard", layout, length), *rows))

    def _keys(self, letters: str, clues: Mapping[str, Clue], length: int) -> Markup:
        render, languages = self._render, self._languages
        return _join([render(languages, "key", key, clues.get(key), length) for key in letters])
