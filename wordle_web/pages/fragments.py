"""Pieces of a page that have few possible forms, each rendered once by templates/fragments.html.

A board is mostly keys and tiles, with a label or a radio button for every letter in every place.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from flask import request
from jinja2 import Environment
from markupsafe import Markup

from wordle_web.game import Clue, Row

MOST_FRAGMENTS = 2048


def _join(pieces: Iterable[str]) -> Markup:
    """The pieces came from an autoescaped template, so they need no second look."""
    return Markup("".join(pieces))


class Fragments:
    def __init__(self, jinja: Environment) -> None:
        @lru_cache(MOST_FRAGMENTS)
        def render(macro: str, *arguments: object) -> Markup:
            return Markup(getattr(jinja.get_template("fragments.html").module, macro)(*arguments))

        self._render: Callable[..., Markup] = render

    def linked(self, macro: str, *arguments: object) -> Markup:
        """A fragment with URLs in it, which differ by the prefix that the site is under."""
        return self._render(macro, request.script_root, *arguments)

    def tiles(self, row: Row) -> Markup:
        pairs = zip(row.guess, row.clues, strict=True)
        return _join([self._render("tile", letter, clue) for letter, clue in pairs])

    def empty_rows(self, count: int, length: int) -> Markup:
        return self._render("empty_rows", count, length)

    def live_tiles(self, tapped: str, length: int, letters: str) -> Markup:
        picks = [(place, tapped[place : place + 1]) for place in range(length)]
        return _join([self._render("live_tile", place, pick, letters) for place, pick in picks])

    def keys(self, letters: str, clues: Mapping[str, Clue], length: int) -> Markup:
        return _join([self._render("key", letter, clues.get(letter), length) for letter in letters])

    def delete_key(self, length: int) -> Markup:
        return self._render("delete_key", length)
