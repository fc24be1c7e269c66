"""Telling what kind of document a list was saved as, and reading JSON."""

import json
import re

from wordle_web.words.sources.decoding import decode
from wordle_web.words.sources.entries import (
    MOST_BYTES,
    MOST_ENTRIES,
    WORD_HEADINGS,
    Entry,
    Reading,
    SourceError,
    too_large,
)
from wordle_web.words.sources.headers import MOST_COLUMNS, Record
from wordle_web.words.sources.lines import read_lines
from wordle_web.words.sources.tables import read_table, split_records

_JSON_START = re.compile(r'\s*(?:\{|\[\s*["\[\]{])')
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# A spreadsheet's number column is often headed "#", and Excel may start with "sep=;".
_COMMENT = re.compile(r'\s*(?:"?#(?!"?[,;]|\t.*\t)|//|; [^;]*$|"?sep=."?$)')


def read_document(data: bytes) -> Reading:
    if len(data) > MOST_BYTES:
        raise too_large()
    text = decode(data)
    # Twice the limit allows for blank lines; the entries are counted exactly later.
    if text.count("\n") > 2 * MOST_ENTRIES:
        raise too_large()
    text = _CODE_FENCE.sub("", text)
    if _JSON_START.match(text):
        return _read_json(text)
    numbered = enumerate(text.split("\n"), 1)
    lines = [Entry(place, line) for place, line in numbered if not _COMMENT.match(line)]
    return read_table(split_records(lines)) or read_lines(lines)


def _read_json(text: str) -> Reading:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise SourceError(f"its JSON is broken on line {error.lineno}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise SourceError("its JSON is nested too deeply, or holds too long a number") from None
    items, notes = _find_array(document)
    keys = list(items[0])[:MOST_COLUMNS] if items and isinstance(items[0], dict) else []
    records = [Record(place, _cells(item, keys)) for place, item in enumerate(items, 1)]
    table = read_table([Record(0, keys), *records], has_header=bool(keys))
    cells = (Entry(place, cell) for place, cells in records for cell in cells)
    reading = table or Reading(cells)
    return Reading(reading.entries, notes + reading.notes, unit="item")


def _find_array(document: list[object] | dict[str, object]) -> tuple[list[object], list[str]]:
    if isinstance(document, list):
        return document, []
    arrays = {key: value for key, value in document.items() if isinstance(value, list)}
    keys = [key for key in arrays if key.lower() in WORD_HEADINGS or len(arrays) == 1]
    if len(keys) != 1:
        raise SourceError("its JSON is an object with no single array of words; use an array")
    return arrays[keys[0]], [f"read the array {keys[0]!r}"]


def _cells(item: object, keys: list[str]) -> list[str]:
    values = item if isinstance(item, list) else [item]
    if isinstance(item, dict):
        values = [item.get(key, "") for key in keys]
    # In brackets, so that null and true are reported instead of becoming words.
    return [value if isinstance(value, str) else "(not text)" for value in values]
