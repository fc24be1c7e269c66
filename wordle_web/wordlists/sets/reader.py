"""From what a teacher pastes or uploads to the lines of a set."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from wordle_web.languages import Language
from wordle_web.wordlists.facts import Limits, Reason, SourceError, SourceFault
from wordle_web.wordlists.parsing import headings, layout, shapes, tables
from wordle_web.wordlists.parsing.arrays import json_start, read_json
from wordle_web.wordlists.parsing.decoding import decode, tidy
from wordle_web.wordlists.parsing.garbling import check_words
from wordle_web.wordlists.parsing.splitting import (
    BLANK,
    MOST_COLUMNS,
    Line,
    TableRow,
    quote,
    split_lines,
    split_rows,
    unquote,
)
from wordle_web.wordlists.parsing.workbook import ZIP_SIGNATURE
from wordle_web.wordlists.sets.entries import SPACED_DASH, SetList, split_line
from wordle_web.wordlists.sets.tables import EVERY_COLUMN, Choices, Table
from wordle_web.wordlists.vocabulary import LIST_NAMES, key
from wordle_web.wordlists.xlsx import Workbook

#: Far more lines than a set can hold, and few enough to read and show at once.
LIMITS = Limits(most_bytes=1_000_000, most_unpacked=5_000_000, most_entries=500)
MOST_CELLS = 5000
#: With blank ones.
_MOST_LINES = 10 * LIMITS.most_entries
MUCH_BETTER = 1.5


class Source(NamedTuple):
    """What was pasted or uploaded, as text."""

    #: By name. Anything but a workbook has one, with no name.
    sheets: dict[str, str]
    active: str = ""


def all_text(data: bytes, language: Language, locale: str) -> str:
    """Everything in a file, hidden rows too, to be searched and not read as a list."""
    _check_size(len(data))
    if not data.startswith(ZIP_SIGNATURE):
        return decode(data, language, charset="latin_1").text
    book = Workbook(data, LIMITS.most_unpacked, locale)
    rows = (row for name in book.names for _, row in book.rows(name, hidden=True))
    return ",".join(cell for row in rows for cell in row.values())


def open_file(data: bytes, language: Language, locale: str) -> Source:
    """A workbook's numbers and dates are written as they look in `locale`."""
    _check_size(len(data))
    if not data.startswith(ZIP_SIGNATURE):
        decoded = decode(data, language)
        if decoded.is_assumed:
            check_words(decoded.text, language)
        return Source({"": decoded.text})
    book = Workbook(data, LIMITS.most_unpacked, locale)
    sheets = {name: text for name in book.names if (text := _as_text(book.rows(name)))}
    _check_size(sum(map(len, sheets.values())))
    lists = [name for name, text in sheets.items() if not _is_export_summary(text)]
    active = book.active if book.active in lists else next(iter(lists), "")
    return Source({name: sheets[name] for name in lists} or {"": ""}, active)


def _as_text(rows: Iterable[tuple[int, dict[int, str]]]) -> str:
    """As copying the cells would give, without empty columns, and cut just past the limits."""
    kept, cells = [], 0
    for _place, row in islice(rows, LIMITS.most_entries + 1):
        kept.append(row)
        if (cells := cells + len(row)) > MOST_CELLS:
            break
    columns = sorted({number for row in kept for number in row})[: MOST_COLUMNS + 1]
    return "\n".join("\t".join(quote(row.get(n, "")) for n in columns).rstrip() for row in kept)


def _is_export_summary(text: str) -> bool:
    """Numbers starts a workbook with a note that names both programs, in any language."""
    return all(name in text.partition("\n")[0] for name in ("Numbers", "Excel"))


def read_plain(text: str, found: SetList) -> None:
    """Each line is one entry, or after a "#" a heading."""
    for line in split_lines(_checked(text)):
        if line.is_comment:
            found.skip(line.place, line.text, Reason.COMMENT)
        else:
            found.add(line.place, line.text)


def guess(text: str, found: SetList) -> Table | None:
    """Read a list in any layout, or else give the table that it is, with its rows still to read."""
    text = _checked(text)
    if (start := json_start(text)) is not None:
        read_json(text, start, found)
        return None
    text = "\n".join(map(_out_of_its_cell, text.split("\n"))) if '"' in text else text
    top = layout.top_lines(text)
    count = 0 if _starts_with_a_word(top) else headings.count_titles(top)
    titles, sample = top[:count], [line for line in top[count:] if not line.is_rule]
    for title in titles:
        if not title.is_rule:
            found.skip(title.place, title.text.strip(BLANK), Reason.HEADING)
    is_glossary = _is_glossary(sample)
    delimiter = "" if is_glossary else layout.likeliest_delimiter(sample)
    body = layout.body_lines(text, delimiter, titles, found)
    if is_glossary:
        return _read_glossary(body, found)
    if delimiter:
        rows = islice(split_rows(body, delimiter), LIMITS.most_entries + 1)
        return _table(list(rows), delimiter, found)
    layout.read_typed(sample, body, found)
    return None


def _is_glossary(sample: list[Line]) -> bool:
    """Whether enough lines are nearly in the plain form, whatever commas their entries have."""
    texts = [shapes.strip_marker(line.text) for line in sample]
    heads = [
        line["head"] for text in texts if "\t" not in text and (line := SPACED_DASH.match(text))
    ]
    dashed = sum(not re.search(r'[,;|]\S|^["|]', head) for head in heads)
    return len(texts) > 1 and dashed >= max(len(texts) / 3, sum("\t" in text for text in texts))


def _read_glossary(lines: Iterable[Line], found: SetList) -> Table | None:
    """A table is given only when its two sides look to be the wrong way round."""
    rows: list[TableRow] = []
    for line in lines:
        entry, riddle = split_line(line.text)
        starts_a_part = line.follows_gap and rows and line.text[:1].isupper() and not riddle
        if starts_a_part or line.text.rstrip().endswith(":") or re.fullmatch(r"\w+ \d+", entry):
            found.skip(line.place, line.text, Reason.HEADING)
        else:
            found.add(line.place, entry, riddle)
            rows.append(TableRow(line.place, [entry, riddle]))
    table = Table(rows, found.lexicon, usual=Choices(header=False, word_column=1, clue_column=2))
    if rows and table.how_known(table.cells(2)) > MUCH_BETTER * table.how_known(table.cells(1)):
        found.keep_only_headings()
        return table
    return None


def _out_of_its_cell(line: str) -> str:
    """A spreadsheet that expects another delimiter saves each line of a CSV file as one cell."""
    unpadded = line.rstrip(";")
    cell = unquote(unpadded)
    if cell == unpadded:
        return line
    # LibreOffice also takes off the line's first and last quotes.
    return f'"{cell}"' if re.match(r'[^"]+"[,;]"', cell) else cell


def _checked(text: str) -> str:
    _check_size(len(text.encode(errors="replace")))
    # A spreadsheet may save many thousands of empty rows below the last.
    lines = tidy(text).split("\n", _MOST_LINES)
    if "".join(lines[_MOST_LINES:]).strip(f"{BLANK}\n"):
        raise SourceError(SourceFault.TOO_MANY_ENTRIES, LIMITS.most_entries)
    return "\n".join(lines[:_MOST_LINES])


def _check_size(size: int) -> None:
    if size > LIMITS.most_bytes:
        raise SourceError(SourceFault.TOO_MANY_BYTES, LIMITS.most_bytes)


def _starts_with_a_word(top: list[Line]) -> bool:
    """A word such as "answer" or "February" is no title when the list runs straight on from it."""
    if len(top) < 2 or not top[0].text.strip().isalpha() or key(top[0].text) in LIST_NAMES:
        return False
    second = top[1]
    is_set_off = second.follows_gap or second.is_rule or shapes.MARKER.match(second.text)
    return not is_set_off and len(shapes.items(second.text.partition(" - ")[0])) == 1


def _table(rows: list[TableRow], delimiter: str, found: SetList) -> Table | None:
    if not any(row.filled for row in rows):
        return None
    if len(rows) > LIMITS.most_entries:
        raise SourceError(SourceFault.TOO_MANY_ENTRIES, LIMITS.most_entries)
    widths = [len(row.filled) for row in rows]
    if max(len(row.cells) for row in rows) > MOST_COLUMNS or sum(widths) > MOST_CELLS:
        raise SourceError(SourceFault.TOO_MANY_CELLS, MOST_CELLS)
    header_rows = headings.count_header_rows(rows)
    for row in rows[: max(header_rows - 1, 0)]:
        found.skip(row.place, ", ".join(row.filled), Reason.HEADING)
    rows = rows[max(header_rows - 1, 0) :]
    table = Table(_without_empty_columns(rows), found.lexicon)
    if not header_rows and table.is_only_words(is_tabbed=delimiter == "\t"):
        table.usual = Choices(word_column=EVERY_COLUMN)
    elif delimiter in {",", ";"} and tables.is_typed(rows):
        last = len(rows[0].cells) - 1 if header_rows else 1
        joined = [tables.with_whole_riddle(row, last, delimiter) for row in rows]
        table.rows = _without_empty_columns(joined)
    return table


def _without_empty_columns(rows: list[TableRow]) -> list[TableRow]:
    filled = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell.strip()})
    return [TableRow(row.place, list(map(row.cell, filled))) for row in rows]
