"""Finding the column of words in a spreadsheet's CSV or TSV."""

import csv
from itertools import islice

from wordle_web.words.sources.entries import SAMPLE, Entry, Reading, excerpt
from wordle_web.words.sources.headers import (
    MOST_COLUMNS,
    Record,
    column_of,
    first_data_row,
    headed_columns,
    holds_words,
    is_other_heading,
    named_header,
)
from wordle_web.words.sources.shapes import GLOSSARY_LINE, LABELLED_LINE, most, strip_marker

DELIMITERS = "\t,;|"


def split_records(lines: list[Entry]) -> list[Record]:
    """The rows of a table, or none when no delimiter splits the lines into one."""
    sample = list(islice((line for line in lines if line.text.strip()), SAMPLE))
    texts = [strip_marker(line.text) for line in sample]
    if most([bool(GLOSSARY_LINE.match(text) or LABELLED_LINE.match(text)) for text in texts]):
        return []

    def fit(delimiter: str) -> tuple[bool, float]:
        records = _split(sample, delimiter)
        wide = [record for record in records if len(record.cells) > 1]
        return named_header(wide) is not None, len(wide) / max(len(records), 1)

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
    width = max((len(row.cells) for row in rows[:SAMPLE]), default=0)
    if not 1 < width <= MOST_COLUMNS:
        return None
    start = 1 if has_header else first_data_row(rows[:SAMPLE], width)
    titles, body = rows[:start], rows[start:]
    notes = [_note(row, "a title or header") for row in titles if row.place]
    if not body:
        return Reading([], notes)
    header, sample = titles[-1] if titles else Record(0, []), body[:SAMPLE]
    filled = [n for n in range(width) if column_of(sample, n)]
    wordy = [n for n in filled if holds_words(column_of(sample, n))]
    wordy = [n for n in wordy if not is_other_heading(header.cell(n))]
    chosen = headed_columns(header, filled) or wordy[:1]
    is_even = len(body) > 1 and most([len(row.cells) == width for row in sample])
    if not chosen or not (titles or (is_even and wordy != filled)):
        return None
    notes += _column_notes(header, chosen, filled, wordy)
    if _is_total(body):
        notes.append(_note(body.pop(), "a row of totals"))
    entries = (Entry(row.place, strip_marker(row.cell(n))) for row in body for n in chosen)
    return Reading((entry for entry in entries if entry.text), notes)


def _note(row: Record, meaning: str) -> str:
    return f"took line {row.place}, {excerpt(', '.join(row.filled))}, for {meaning}"


def _column_notes(
    header: Record, chosen: list[int], filled: list[int], wordy: list[int]
) -> list[str]:
    def names(columns: list[int]) -> str:
        return ", ".join(excerpt(header.cell(n)) if header.cell(n) else str(n + 1) for n in columns)

    notes = []
    if ignored := [n for n in filled if n not in chosen]:
        notes.append(f"read column {names(chosen)} and ignored column {names(ignored)}")
    if len(wordy) > len(chosen) and header.cell(chosen[0]).lower() != "word":
        notes.append(
            f"ambiguous: columns {names(wordy)} all hold single words; "
            "head the right one 'word' to choose it"
        )
    return notes


def _is_total(rows: list[Record]) -> bool:
    """TOTAL is a word too, so the row must also hold only numbers and differ from the one above."""
    label, *figures = rows[-1].filled or [""]
    if len(rows) < 2 or label != "Total" or not figures or any(map(str.isalpha, "".join(figures))):
        return False
    above = rows[-2].filled
    return len(above) != len(figures) + 1 or not "".join(above[:1]).istitle()
