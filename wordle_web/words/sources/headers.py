"""Where a table's header is, and which column it names."""

import re
from typing import NamedTuple

from wordle_web.words.sources.entries import WORD_HEADINGS
from wordle_web.words.sources.shapes import most, strip_marker
from wordle_web.words.sources.wordlist import WRAPPING
from wordle_web.words.spelling import normalise

MOST_COLUMNS = 100
MOST_TITLE_ROWS = 10

_PARTS_OF_SPEECH = frozenset({"noun", "verb", "adjective", "adverb", "adj", "adv"})
_OTHER_HEADINGS = frozenset(
    {
        *("definition", "definitions", "meaning", "meanings", "description", "translation"),
        *("id", "no", "#", "category", "difficulty", "frequency", "part of speech"),
    }
)


class Record(NamedTuple):
    place: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells[:MOST_COLUMNS] if cell.strip()]


def column_of(rows: list[Record], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def holds_words(cells: list[str]) -> bool:
    """Mostly single words, and not a few categories again and again."""
    distinct = {cell.lower() for cell in cells} - _PARTS_OF_SPEECH
    return most(list(map(_is_word, cells))) and len(distinct) > len(cells) / 3


def first_data_row(rows: list[Record], width: int) -> int:
    """How many rows of titles and header come before the words."""
    if (header := named_header(rows)) is not None:
        return header + 1
    # A title is one cell above rows of several.
    start = next((n for n, row in enumerate(rows[:MOST_TITLE_ROWS]) if len(row.filled) > 1), 0)
    first, *rest = rows[start:]
    columns = [(first.cell(n), below) for n in range(width) if (below := column_of(rest, n))]
    if any(_has_other_shape(top, below) for top, below in columns):
        return start + 1
    if len(rest) > 1 and all(_is_only_capital(top, below) for top, below in columns):
        return start + 1
    return 0 if all(holds_words(below) for _, below in columns) else start


def named_header(rows: list[Record]) -> int | None:
    """The index of the row that has a usual header name. Only titles may come before it."""
    for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
        cells = row.filled
        if len(cells) < 2:
            continue
        kinds = [any(map(_is_word_heading, cells)), any(map(is_other_heading, cells))]
        # With nothing below it, "apple, words" is a list, and "word, definition" an empty table.
        is_named = all(kinds) if row is rows[-1] else any(kinds)
        if is_named and all(len(cell.split()) <= 4 for cell in cells):
            return index
        is_data = len(cells) == len(row.cells) and not cells[0].endswith(":")
        if is_data:
            break
    return None


def headed_columns(header: Record, columns: list[int]) -> list[int]:
    """The column with the best heading, and its like: "Week 1" and "Week 2" are both read."""
    keys = {n: _key(header.cell(n)) for n in columns}
    named = [n for n in columns if keys[n] == "word"]
    named = named or [n for n in columns if keys[n] in WORD_HEADINGS]
    named = named or [n for n in columns if _is_word_heading(header.cell(n))]
    named = named or [n for n in columns if re.search(r"\bwords?\b(?! count)", keys[n])]
    if named:
        return [n for n in columns if keys[n] == keys[named[0]]]
    return columns if len(set(keys.values())) == 1 and all(keys.values()) else []


def is_other_heading(cell: str) -> bool:
    return _key(cell) in _OTHER_HEADINGS


def _is_word_heading(cell: str) -> bool:
    """
    >>> [_is_word_heading(cell) for cell in ("Words", "spelling_word", "Word count", "a term")]
    [True, True, False, False]
    """
    parts = _key(cell).removesuffix(" list").split()
    return 0 < len(parts) <= 3 and parts[-1] in WORD_HEADINGS and parts[0] not in {"a", "an"}


def _key(heading: str) -> str:
    return " ".join(re.findall(r"[a-z#]+", normalise(heading)))


def _has_other_shape(top: str, below: list[str]) -> bool:
    """A name above numbers, or a label such as "Week 1" above words."""
    if not any(map(str.isalpha, "".join(below))):
        return top[:1].isalpha()
    return bool(re.fullmatch(r"\w+ \d+|.*:", top)) and all(map(_is_word, below))


def _is_only_capital(top: str, below: list[str]) -> bool:
    return top[:1].isupper() and not any(cell[0].isupper() for cell in below)


def _is_word(cell: str) -> bool:
    word = normalise(strip_marker(cell)).strip(WRAPPING)
    return len(word) > 1 and word.isalpha()
