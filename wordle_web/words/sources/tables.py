"""Finding the column of words in a spreadsheet's CSV or TSV."""

import csv
import re
from itertools import islice
from typing import NamedTuple

from wordle_web.words.sources.entries import WORD_HEADINGS, Entry, Reading, excerpt
from wordle_web.words.sources.lines import GLOSSARY_LINE, strip_marker
from wordle_web.words.sources.wordlist import WRAPPING
from wordle_web.words.spelling import normalise

DELIMITERS = "\t,;|"
SAMPLE_ROWS = 200
MOST_COLUMNS = 100
MOST_TITLE_ROWS = 10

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


def split_records(lines: list[Entry]) -> list[Record]:
    """The rows of a table, or none when no delimiter splits the lines into one."""
    sample = list(islice((line for line in lines if line.text.strip()), SAMPLE_ROWS))
    if _most([bool(GLOSSARY_LINE.match(strip_marker(line.text))) for line in sample]):
        return []

    def fit(delimiter: str) -> tuple[bool, float]:
        records = _split(sample, delimiter)
        wide = [record for record in records if len(record.cells) > 1]
        return _named_header(wide) is not None, len(wide) / max(len(records), 1)

    delimiter = max(DELIMITERS, key=fit)
    has_header, share = fit(delimiter)
    return _split(lines, delimiter) if has_header or share > 0.5 else []


def _split(lines: list[Entry], delimiter: str) -> list[Record]:
    texts = (line.text + "\n" for line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    records = []
    start = 0
    try:
        for cells in reader:
            records.append(Record(lines[start].place, cells))
            start = reader.line_num
    except csv.Error:
        # A stray quote must not swallow the rest of the file.
        records += [Record(place, text.split(delimiter)) for place, text in lines[start:]]
    return records


def read_table(records: list[Record], *, has_header: bool = False) -> Reading | None:
    """The words of a table. None when it is only words side by side, to be read as lines."""
    rows = [record for record in records if "".join(record.cells).strip(" -:=")]
    width = max((len(row.cells) for row in rows[:SAMPLE_ROWS]), default=0)
    if len(rows) < 2 or not 1 < width <= MOST_COLUMNS:
        return None
    start = 1 if has_header else _first_data_row(rows[:SAMPLE_ROWS], width)
    header = rows[start - 1] if start else Record(0, [])
    sample = rows[start : start + SAMPLE_ROWS]
    filled = {n: cells for n in range(width) if (cells := _column(sample, n))}
    wordy = [n for n, cells in filled.items() if _holds_words(cells)]
    chosen = _headed_columns(header, list(filled)) or wordy[:1]
    is_ragged = not _most([len(row.cells) == width for row in sample])
    if not chosen or (not start and (len(wordy) == len(filled) or is_ragged)):
        return None

    def names(columns: list[int]) -> str:
        return ", ".join(excerpt(header.cell(n)) if header.cell(n) else str(n + 1) for n in columns)

    notes = [
        f"took line {place}, {excerpt(', '.join(filter(None, cells)))}, for a title or header"
        for place, cells in rows[:start]
        if place
    ]
    if ignored := [n for n in filled if n not in chosen]:
        notes.append(f"read column {names(chosen)} and ignored column {names(ignored)}")
    if len(wordy) > len(chosen) and not _is_word_heading(header.cell(chosen[0])):
        notes.append(
            f"ambiguous: columns {names(wordy)} all hold single words; "
            "head the right one 'word' to choose it"
        )
    entries = (Entry(row.place, strip_marker(row.cell(n))) for row in rows[start:] for n in chosen)
    return Reading((entry for entry in entries if entry.text), notes)


def _first_data_row(rows: list[Record], width: int) -> int:
    """How many rows of titles and header come before the words."""
    if (header := _named_header(rows)) is not None:
        return header + 1
    # A title is one cell above rows of several.
    several = (n for n, row in enumerate(rows[:MOST_TITLE_ROWS]) if _count_filled(row) > 1)
    start = next(several, 0)
    first, *rest = rows[start:]
    columns = [(first.cell(n), _column(rest, n)) for n in range(width)]
    if any(map(_heads, columns)) or (len(rest) > 1 and all(map(_is_capitalised_above, columns))):
        return start + 1
    return start if any(not _holds_words(cells) for _, cells in columns if cells) else 0


def _named_header(rows: list[Record]) -> int | None:
    """The index of the row that has a usual header name. Only titles may come before it."""
    for index, row in enumerate(rows[:-1][:MOST_TITLE_ROWS]):
        cells = [cell for cell in row.cells[:MOST_COLUMNS] if cell.strip()]
        is_named = any(_is_word_heading(cell) or _key(cell) in _OTHER_HEADINGS for cell in cells)
        if len(cells) > 1 and is_named:
            return index if all(len(cell.split()) <= 4 for cell in cells) else None
        if len(cells) > 1 and not cells[0].endswith(":"):
            break
    return None


def _heads(column: tuple[str, list[str]]) -> bool:
    """Whether the first cell has a different shape from all of those below it."""
    first, below = column
    if not first or not below:
        return False
    if all(not any(map(str.isalpha, cell)) for cell in below):
        return first[0].isalpha()
    is_label = bool(re.fullmatch(r"\w+ \d+|.*:", first))
    return is_label and all(map(_is_word, below))


def _is_capitalised_above(column: tuple[str, list[str]]) -> bool:
    first, below = column
    return not below or (first[:1].isupper() and not any(cell[0].isupper() for cell in below))


def _headed_columns(header: Record, columns: list[int]) -> list[int]:
    """The column with the best heading, and its like: "Word 1" and "Word 2" are both read."""
    keys = {n: _key(header.cell(n)) for n in columns}
    named = [n for n in columns if keys[n] == "word"]
    named = named or [n for n in columns if keys[n] in WORD_HEADINGS]
    named = named or [n for n in columns if _is_word_heading(header.cell(n))]
    if named:
        return [n for n in columns if keys[n] == keys[named[0]]]
    return columns if len(set(keys.values())) == 1 and all(keys.values()) else []


def _key(heading: str) -> str:
    return " ".join(re.findall(r"[a-z#]+", normalise(heading)))


def _is_word_heading(cell: str) -> bool:
    """True for "Words" and "spelling_word", but not for "Word count"."""
    parts = _key(cell).removesuffix(" list").split()
    return 0 < len(parts) <= 3 and parts[-1] in WORD_HEADINGS and parts[0] not in {"a", "an"}


def _column(rows: list[Record], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _count_filled(row: Record) -> int:
    return sum(1 for cell in row.cells if cell.strip())


def _holds_words(cells: list[str]) -> bool:
    """Mostly single words, and not a few categories again and again."""
    return _most(list(map(_is_word, cells))) and len(set(cells)) > len(cells) / 2


def _is_word(cell: str) -> bool:
    word = normalise(strip_marker(cell)).strip(WRAPPING)
    return len(word) > 1 and word.isalpha()


def _most(votes: list[bool]) -> bool:
    return sum(votes) > len(votes) / 2
