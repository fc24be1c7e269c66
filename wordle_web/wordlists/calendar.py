"""An editor's calendar: a table of chosen words for chosen dates. Any fault refuses all of it."""

import json
import re
from collections.abc import Container, Iterable
from datetime import date
from itertools import chain, count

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
_SKIPPED = {
    Reason.TOO_SHORT: f"has fewer than {SHORTEST} letters",
    Reason.TOO_LONG: f"has more than {LONGEST} letters",
    Reason.BLOCKED: "is on the blocklist",
}


def read_calendar(source: str, language: Language, blocked: Container[str]) -> dict[date, Entry]:
    """Each date's word, in order, or `SourceError` with the line at fault."""
    rows = fetch_table(source) if is_database(source) else _rows(source, language)
    if not rows:
        raise _fault("it is empty")
    has_header = not any(re.search(r"\d", cell) for cell in rows[0].cells)
    when, word, riddle = _columns(rows[0], has_header)
    entries: dict[date, Entry] = {}
    # An editor may list the dates long before she chooses their words.
    for row in (row for row in rows[has_header:] if row.cell(word)):
        day = _date(row.cell(when), row.place, language)
        if day in entries:
            raise _fault(f"line {row.place}: {day} is also on line {entries[day].place}")
        found = Collector(language, blocked, HOST_LIMITS)
        found.add(row.place, row.cell(word), unguard(row.cell(riddle)))
        read = found.finish()
        for skipped in read.skipped:
            why = _SKIPPED.get(skipped.reason, f"is not one word in the letters of {language.name}")
            raise _fault(f"line {row.place}: {skipped.text[:40]!r} {why}")
        entries[day] = read.entries[0]
    if not entries:
        raise _fault("it has no dates with words; use the columns date, word and clue")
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


def _columns(first: TableRow, has_header: bool) -> tuple[int, int, int]:
    """Those of the date, the word and the riddle: by their headings, or else in that order."""
    cells = {n: cell for n in range(len(first.cells)) if (cell := first.cell(n))}
    roles = {n: role(cell) if has_header else None for n, cell in cells.items()}
    dates = [n for n, cell in cells.items() if key(cell) in DATE_NAMES or re.search(r"\d", cell)]
    words, riddles = ([n for n in cells if roles[n] is of] for of in (Role.WORDS, Role.RIDDLES))
    unnamed = [n for n in cells if not roles[n] and n not in dates[:1]]
    spare = chain(unnamed, count(max(cells, default=0) + 1))
    when, word, riddle = (named[0] if named else next(spare) for named in (dates, words, riddles))
    return when, word, riddle


def _date(text: str, place: int, language: Language) -> date:
    readings = possible_dates(text, language.code)
    if len(readings) == 1:
        return readings.pop()
    fault = "is an ambiguous or incomplete date" if readings else "is not a date"
    raise _fault(f"line {place}: {text[:40]!r} {fault}; write year-month-day, as in 2026-12-25")


def _fault(cause: str) -> SourceError:
    return SourceError(SourceFault.CALENDAR, text=cause)
