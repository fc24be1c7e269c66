"""Telling a table from words side by side, and reading its rows."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import chain

from wordle_web.wordlists.facts import Decision, Reason, Topic
from wordle_web.wordlists.parsing import shapes
from wordle_web.wordlists.parsing.columns import Columns
from wordle_web.wordlists.parsing.headings import count_header_rows
from wordle_web.wordlists.parsing.shapes import bare, is_text, is_word, most
from wordle_web.wordlists.parsing.splitting import TableRow, column
from wordle_web.wordlists.riddles import unguard
from wordle_web.wordlists.vocabulary import tokens
from wordle_web.wordlists.wordlist import Collector


def is_grid(rows: list[TableRow]) -> bool:
    """Whether the cells are only words side by side, in no columns that mean anything."""
    wide = [row.filled for row in rows if len(row.filled) > 1]
    later = [cell for cells in wide for cell in cells[1:]]
    if not wide or most(map(_are_numbered, wide)):
        return True
    if count_header_rows(rows) or most(map(_has_figures, wide)):
        return False
    share = len({cell for cell in later if is_text(cell) and shapes.is_list(cell)}) / len(later)
    if most(len(cells) == 2 for cells in wide):
        return share == 1
    return share > 2 / 3 or (len(rows) == 1 and not shapes.is_prose(later[0]))


def _are_numbered(cells: list[str]) -> bool:
    """As in "1. apple", "2. horse", where every word is marked in the same way."""
    markers = [shapes.MARKER.match(cell) if is_word(cell) else None for cell in cells]
    return all(markers) and len({re.sub(r"\w", "", each[0]) for each in markers if each}) == 1


def _has_figures(cells: list[str]) -> bool:
    """Whether a row has a cell of numbers. A first cell like "Week 1" counts only in a pair."""
    is_pair = len(cells) == 2 and is_word(cells[1])
    has_digit = re.search(r"\d", "".join([bare(cells[0]) if is_pair else "", *cells[1:]]))
    return bool(has_digit) or not all(map(tokens, cells))


def read_table(
    sample: list[TableRow],
    rest: Iterable[TableRow],
    found: Collector,
    header: TableRow | None = None,
    delimiter: str = "",
) -> None:
    count = 0 if header else count_header_rows(sample)
    for row in sample[:count]:
        found.record(Decision(Topic.TITLE, row.place, ", ".join(row.filled)))
    header, sample = sample[count - 1] if count else header or TableRow(0, []), sample[count:]
    if delimiter in {",", ";"} and is_typed(sample):
        join = partial(with_whole_riddle, last=(len(header.cells) or 2) - 1, delimiter=delimiter)
        sample, rest = list(map(join, sample)), map(join, rest)
    columns = Columns(header, sample, found).choose()
    has_capitals = most(cell[0].isupper() for n in columns for cell in column(sample, n))
    for row in chain(sample, rest):
        pairs = [(text, row.cell(riddle)) for n, riddle in columns.items() if (text := row.cell(n))]
        if not pairs:
            found.skip(row.place, ", ".join(row.filled), Reason.NO_WORD)
        elif pairs[0][0] == "Total" and not has_capitals and not any(map(tokens, row.filled[1:])):
            found.skip(row.place, "Total", Reason.HEADING)
        else:
            for text, riddle in pairs:
                found.add(row.place, bare(text) or text, unguard(riddle))


def is_typed(rows: list[TableRow]) -> bool:
    """Whether a person typed the rows: the word comes first, and a space follows a comma."""
    has_spaces = any(cell[:1] == " " for row in rows for cell in row.cells[1:])
    return has_spaces and any(is_word(cell) and is_text(cell) for cell in column(rows, 0))


def with_whole_riddle(row: TableRow, last: int, delimiter: str) -> TableRow:
    """A typed riddle runs to the end of its line, commas and all."""
    return TableRow(
        row.place, [*row.cells[:last], delimiter.join(row.cells[last:]).rstrip(delimiter)]
    )
