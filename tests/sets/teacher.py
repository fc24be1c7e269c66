"""Short ways to do what a teacher does."""

import io
from functools import cache

from wordle_web.languages import Lexicon, bundled
from wordle_web.wordlists.sets import LIMITS, Choices, SetList, guess, read_plain


def read(page):
    rows = page.html.select("#set-words [data-word]")
    return [(row["data-word"], row.td.get_text()) for row in rows]


def upload(page, content, name="words.csv", **fields):
    return page.submit(file=(io.BytesIO(content), name), **fields)


def href(page, selector):
    return page.html.select_one(selector)["href"]


@cache
def lexicon(code):
    return Lexicon.of(bundled(code))


def riddles(text, code="en"):
    """Each word with its riddle, after checking that the box would give the same again."""
    found, again = (SetList(lexicon(code), LIMITS, {}) for _ in range(2))
    if table := guess(text, found):
        table.read(table.settle(Choices()), found)
    read_plain(found.plain, again)
    assert [line for line in again.entries if line in found.entries] == found.entries
    return {entry.word: entry.riddle for entry in found.entries}
