"""An editor's calendar: a table of chosen words for chosen dates. Any fault refuses all of it."""

import json
import re
from collections.abc import Container, Iterable
from datetime import date
from itertools import dropwhile
from typing import NamedTuple

from wordle_web.languages import LONGEST, SHORTEST, Language
from wordle_web.wordlists.dates import possible_dates
from wordle_web.wordlists.facts import HOST_LIMITS, Entry, Reason, SourceError, SourceFault
from wordle_web.wordlists.fetching import fetch_bytes, fetch_table, is_database
from wordle_web.wordlists.parsing.decoding import decode, tidy
from wordle_web.wordlists.parsing.splitting import TableRow, split_lines, split_rows
from wordle_web.wordlists.parsing.workbook import ZIP_SIGNATURE
from wordle_web.wordlists.riddles import unguard
from wordle_web.wordlists.vocabulary import DATE_NAMES, Role, key, role
from wordle_web.wordlists.wordlist import Collector
from wordle_web.wordlists.xlsx import Workbook

#: A line with no delimiter, such as "25 December 2026 holly - it has berries".
_TYPED_LINE = re.compile(
    r"(.*?\d\S*?)[\s:\u2013-]+([^\W\d]\S*?)(?:\s*[:\u2013]\s+|\s+-\s+|\s*$)(.*)"
)
_DAY_AND_YEAR = re.compile(r"\d\D+\d")
_NO_WORDS = "it has no dates with words; use the columns date, word and clue"
_SKIPPED = {
    Reason.TOO_SHORT: f"has fewer than {SHORTEST} letters",
    Reason.TOO_LONG: f"has more than {LONGEST} letters",
    Reason.BLOCKED: "is on the blocklist",
}


class _Columns(NamedTuple):
    date: int
    word: int
    riddle: int | None


def read_calendar(source: str, language: Language, blocked: Container[str]) -> dict[date, Entry]:
    """Each date's word, in order, or `SourceError` with the line at fault."""
    rows = fetch_table(source) if is_database(source) else _rows(source, language)
    rows = list(dropwhile(_is_title, rows))
    has_header = bool(rows) and not any(re.search(r"\d", cell) for cell in rows[0].cells)
    header = rows.pop(0) if has_header else TableRow(0, [])
    columns = _columns(header, rows)
    entries: dict[date, Entry] = {}
    for row in rows:
        _check_cells(row, header, columns)
        when, word = row.cell(columns.date), row.cell(columns.word)
        day = _date(when, row.place, language) if when or word else None
        # An editor may list the dates long before she chooses their words.
        if not (day and word):
            continue
        if day in entries:
            raise _fault(f"line {row.place}: {day} is also on line {entries[day].place}")
        riddle = "" if columns.riddle is None else unguard(row.cell(columns.riddle))
        found = Collector(language, blocked, HOST_LIMITS)
        found.add(row.place, word, riddle)
        read = found.finish()
        for skipped in read.skipped:
            why = _SKIPPED.get(skipped.reason, f"is not one word in the letters of {language.name}")
            raise _fault(f"line {row.place}: {skipped.text[:40]!r} {why}")
        entries[day] = read.entries[0]
    if not entries:
        raise _fault(_NO_WORDS)
    return dict(sorted(entries.items()))


def _rows(source: str, language: Language) -> list[TableRow]:
    data, charset = fetch_bytes(source)
    if len(data) > HOST_LIMITS.most_bytes:
        raise SourceError(SourceFault.TOO_MANY_BYTES, HOST_LIMITS.most_bytes)
    if data.startswith(ZIP_SIGNATURE):
        book = Workbook(data, HOST_LIMITS.most_unpacked, locale=None)
        return [
            TableRow(place, [cells.get(n, "") for n in range(1, max(cells) + 1)])
            for place, cells in book.rows(book.active, hidden=True)
        ]
    text = tidy(decode(data, language, charset).text)
    if text.lstrip().startswith(("[", "{")):
        return _json_rows(text)
    lines = [line for line in split_lines(text) if not (line.is_comment or line.is_rule)]
    typed = [_TYPED_LINE.fullmatch(line.text.strip()) for line in lines]
    if all(match and not re.search("[\t;|]|,\\S|,$", match[1] + match[2]) for match in typed):
        return [TableRow(n.place, list(m.groups())) for n, m in zip(lines, typed, strict=True) if m]
    delimiter = next(filter(lines[0].text.__contains__, "\t;|"), ",")
    lines = [n for n in split_lines(text, delimiter) if not (n.is_comment or n.is_rule)]
    return list(split_rows(lines, delimiter))


def _json_rows(text: str) -> list[TableRow]:
    """Objects with the columns as their keys, arrays, or one object with the dates as its keys."""
    try:
        # As pairs, so that a repeated date is seen.
        document = json.loads(text, object_pairs_hook=tuple)
        if isinstance(document, list) and document and isinstance(document[0], tuple):
            names = list(dict.fromkeys(name for item in document for name, _value in item))
            return [TableRow(0, names), *_numbered(map(dict(item).get, names) for item in document)]
        return _numbered(document)
    except json.JSONDecodeError as error:
        raise SourceError(SourceFault.BROKEN_JSON, error.lineno) from None
    except (TypeError, ValueError, RecursionError):
        raise _fault("the JSON must be an array of objects with date, word and clue") from None


def _numbered(rows: Iterable[Iterable[object]]) -> list[TableRow]:
    return [TableRow(n, [str(cell or "") for cell in row]) for n, row in enumerate(rows, 1)]


def _is_title(row: TableRow) -> bool:
    return len(row.filled) < 2 and not any(map(_DAY_AND_YEAR.search, row.filled))


def _columns(header: TableRow, rows: list[TableRow]) -> _Columns:
    """Dates are known by their look, and the rest by their headings or else by their order."""
    numbers = sorted({n for row in (header, *rows) for n in range(len(row.cells)) if row.cell(n)})

    def likeness_to_dates(number: int) -> tuple[bool, bool, int]:
        dates = sum(bool(_DAY_AND_YEAR.search(row.cell(number))) for row in rows)
        return bool(dates), key(header.cell(number)) in DATE_NAMES, dates

    when = max(numbers, key=likeness_to_dates, default=0)
    roles = {n: role(header.cell(n)) for n in numbers if n != when}
    words, riddles, unknown = (
        [n for n in roles if roles[n] is wanted] for wanted in (Role.WORDS, Role.RIDDLES, None)
    )
    if not words:
        words, riddles = unknown[:1], riddles or unknown[1:]
    if not (words and rows):
        raise _fault(_NO_WORDS)
    return _Columns(when, words[0], next(iter(riddles), None))


def _check_cells(row: TableRow, header: TableRow, columns: _Columns) -> None:
    """A cell that belongs to no column is most often the rest of a clue."""
    for number in range(len(row.cells)):
        if row.cell(number) and not header.cell(number) and number not in columns:
            raise _fault(
                f"line {row.place}: {row.cell(number)[:40]!r} is in a column with no heading; "
                "head each column, and put a clue that has a comma in quotation marks"
            )


def _date(text: str, place: int, language: Language) -> date:
    readings = possible_dates(text, language.code)
    if len(readings) == 1:
        return readings.pop()
    fault = "is an ambiguous or incomplete date" if readings else "is not a date"
    raise _fault(f"line {place}: {text[:40]!r} {fault}; write year-month-day, as in 2026-12-25")


def _fault(cause: str) -> SourceError:
    return SourceError(SourceFault.CALENDAR, text=cause)
