"""Cutting text into lines and cells, lazily, so that blank rows cost next to nothing.

The csv module would let one stray quote swallow the rest of a file, and would take the quotes off
a riddle. Here a cell is quoted only if its closing quote ends it.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

MOST_COLUMNS = 100
#: A spreadsheet saves an empty row as its delimiters, or as two quotes.
BLANK = ' \t,;"\xa0\u2002\u2003\u200b\u202f\u3000'
_QUOTED = r'"(?:[^"]++|"")*+"'
_WHOLLY_QUOTED = re.compile(_QUOTED)
# A number column is often headed "#", and Excel may start with "sep=;".
_COMMENT = re.compile(r'\s*+(?:"?#(?!"?[,;]|\t.*\t|\d+\W+\w)|//|; [^;]*$|"?sep=."?$|```\w*$)')
_RULE = re.compile(r"[-=_*|:+\s]{3,}")


class Line(NamedTuple):
    place: int
    text: str
    #: Whether a blank line, or nothing at all, comes before it.
    follows_gap: bool

    @property
    def is_comment(self) -> bool:
        return bool(_COMMENT.match(self.text))

    @property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.text))


class TableRow(NamedTuple):
    place: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def column(rows: list[TableRow], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def split_lines(text: str, delimiter: str = "") -> Iterator[Line]:
    """The lines that are not blank. With a delimiter, a quoted cell may run over several."""
    body = f"{_cell(delimiter)}(?:[{delimiter}]{_cell(delimiter)})*+" if delimiter else ".+"
    place, start, end = 1, 0, -2
    for line in re.finditer(f"^(?![{BLANK}]*+$){body}", text, re.MULTILINE):
        place += text.count("\n", start, line.start())
        start = line.start()
        yield Line(place, line[0], start > end + 1)
        end = line.end()


def split_rows(lines: Iterable[Line], delimiter: str) -> Iterator[TableRow]:
    return (TableRow(line.place, _split_cells(line.text, delimiter)) for line in lines)


def split_at(text: str, separator: re.Pattern[str]) -> Iterator[str]:
    """Lazily, so that the limit on entries can stop one enormous line."""
    start = 0
    for gap in separator.finditer(text):
        yield text[start : gap.start()].strip()
        start = gap.end()
    yield text[start:].strip()


def _split_cells(text: str, delimiter: str) -> list[str]:
    """Cells keep their spaces, so that a riddle with commas can be joined again.

    >>> _split_cells('apple,"red, round",a "Cox" too', ",")
    ['apple', 'red, round', 'a "Cox" too']
    """
    if '"' not in text:
        cells = text.split(delimiter, MOST_COLUMNS)
        return cells if "".join(cells[MOST_COLUMNS:]).strip(BLANK) else cells[:MOST_COLUMNS]
    found = _next_cell(delimiter).finditer(delimiter + text)
    cells = [cell[1] for cell in islice(found, MOST_COLUMNS)]
    # With tabs, a spreadsheet quotes all cells or only those that need it. Other quotes are text.
    keeps_quotes = delimiter == "\t" and '"' not in cells[0]
    return [
        cell if keeps_quotes and not re.search('[\n\t,"]', cell[1:-1]) else unquote(cell)
        for cell in cells
    ]


def quote(cell: str) -> str:
    """For a line of cells between tabs, where only a quotation mark needs it."""
    return '"{}"'.format(cell.replace('"', '""')) if '"' in cell else cell


def unquote(cell: str) -> str:
    bare = cell.strip()
    return bare[1:-1].replace('""', '"') if _WHOLLY_QUOTED.fullmatch(bare) else cell


@cache
def _next_cell(delimiter: str) -> re.Pattern[str]:
    return re.compile(f"[{delimiter}]({_cell(delimiter)})")


def _cell(delimiter: str) -> str:
    return rf"(?> *+{_QUOTED} *+(?![^{delimiter}\n])|[^{delimiter}\n]*+)"
