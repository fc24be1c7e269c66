"""An editor's calendar: a list with a column of dates. A fault in a row costs only that row."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from wordle_web.wordlists.cells import FAILED_FORMULA, one_line
from wordle_web.wordlists.columns import Columns
from wordle_web.wordlists.dates import DATE, is_weekday, read_dates
from wordle_web.wordlists.facts import (
    Doubt,
    Entry,
    ListRow,
    Reason,
    SourceError,
    SourceFault,
    Table,
)
from wordle_web.wordlists.files import Sheet
from wordle_web.wordlists.names import Role, key, role
from wordle_web.wordlists.reader import Reader, Reading, in_columns

_NOT_CHOSEN_YET = {"TBA", "TBC", "TBD"}
_HARMLESS = {Reason.HEADING, Reason.NO_WORD, Reason.UNUSED_COLUMN}
_YEAR = re.compile(r"\b20\d\d\b")


class BadRow(NamedTuple):
    """A row that cannot be used, and what is known of the date that it was meant for."""

    doubt: Doubt
    day: date | None
    #: Its letters, if they could be read.
    word: str
    #: The dates of the rows on each side of it, the earlier first.
    between: tuple[date, date]

    def is_before(self, first_day: date) -> bool:
        if self.day:
            return self.day < first_day
        year = _YEAR.search(self.doubt.text)
        return self.between[1] <= first_day or bool(year and int(year[0]) < first_day.year)


class CalendarReading(NamedTuple):
    #: In order of date.
    entries: dict[date, Entry]
    bad_rows: list[BadRow]
    #: Its name, in a workbook that has several.
    sheet: str
    #: The headings of columns that players never see.
    unused: list[str]

    def faults(self, first_day: date) -> list[BadRow]:
        """List the bad rows that matter: those that could ever have been played."""
        return [row for row in self.bad_rows if not row.is_before(first_day)]


class _Layout(NamedTuple):
    #: The columns of any weekdays, and then of the dates.
    when: list[int]
    words: int
    riddles: int | None
    notes: int | None

    @property
    def used(self) -> list[int | None]:
        return [*self.when, self.words, self.riddles, self.notes]

    def date_of(self, row: ListRow) -> str:
        return " ".join(map(row.cell, self.when)).strip()

    def failed_cell(self, row: ListRow) -> str:
        return next(filter(FAILED_FORMULA.fullmatch, map(row.cell, self.used)), "")


def first_with_dates(sheets: list[Sheet]) -> Sheet:
    """Pick a workbook's calendar. One whose formulas have failed still comes before its drafts."""

    def has_dates(sheet: Sheet) -> bool:
        cells = re.split("[\t\n]", sheet.text)
        if any(map(FAILED_FORMULA.fullmatch, cells)):
            return True
        # One date with no heading is a cover's, as in "Last updated".
        dates = sum(bool(DATE.search(cell)) for cell in cells)
        return dates > 1 or (dates == 1 and any(role(cell) is Role.DATES for cell in cells))

    return next(filter(has_dates, sheets), sheets[0])


def calendar_of(table: Table, reader: Reader) -> CalendarReading:
    """Read each date's entry, or raise `SourceError` if the table has no row that can be used."""
    reading, rows = reader.open(table)
    layout = _find_columns(reading)
    # A date with no word yet still settles the order. A row with neither is a heading.
    dated = [row for row in rows if row.cell(layout.words) or _may_be_date(row, layout.when[-1])]
    days = read_dates([*map(layout.date_of, dated)], reader.language.code)
    read = {row.place: entry for row, entry in _entries(reading, reader, layout, dated)}
    doubts = {each.place: each for each in reading.doubts if each.reason not in _HARMLESS}
    by_day: dict[date | Reason, set[Entry]] = defaultdict(set)
    for row, day in zip(dated, days, strict=True):
        if row.place in read:
            by_day[day].add(read[row.place]._replace(place=0))
    entries, bad_rows = {}, []
    for row, day, between in zip(dated, days, _neighbours(days), strict=True):
        entry, doubt = read.get(row.place), doubts.get(row.place)
        if failed := layout.failed_cell(row):
            doubt = Doubt(row.place, failed, Reason.FAILED_FORMULA)
        elif isinstance(day, Reason) and (entry or doubt or day is Reason.NOT_A_DATE):
            doubt = Doubt(row.place, one_line(layout.date_of(row) or row.text), day)
        elif entry and len(by_day[day]) > 1:
            doubt = Doubt(row.place, one_line(layout.date_of(row)), Reason.REPEATED_DATE)
        sure_day = day if isinstance(day, date) else None
        if doubt:
            bad_rows.append(BadRow(doubt, sure_day, entry.word if entry else "", between))
        elif entry and sure_day:
            entries[sure_day] = entry
    if not entries:
        fault = SourceFault.IN_DOUBT if bad_rows else SourceFault.NO_DATES
        raise SourceError(fault, doubts=[row.doubt for row in bad_rows])
    columns = reading.columns
    unused = (columns.header.cell(n) for n in columns.filled if n not in layout.used)
    in_order = dict(sorted(entries.items()))
    return CalendarReading(in_order, bad_rows, table.sheet, [*filter(None, unused)])


def _entries(
    reading: Reading, reader: Reader, layout: _Layout, rows: list[ListRow]
) -> Iterator[tuple[ListRow, Entry]]:
    """Read the rows that have a word. The reading gets a doubt for each that cannot be played."""
    chosen = (row for row in rows if row.cell(layout.words).upper() not in _NOT_CHOSEN_YET)
    for row, cell, riddle in in_columns(reading, chosen, layout.words, layout.riddles):
        if entry := reader.keep(reading, row, cell, riddle, seen=set()):
            spelling = reader.language.as_written(entry.spelling)
            yield row, entry._replace(spelling=spelling, note=one_line(row.cell(layout.notes)))


def _neighbours(days: list[date | Reason]) -> list[tuple[date, date]]:
    """Give the nearest date on each side of each row. The newest may be at the top."""
    known = [day for day in days if isinstance(day, date)]
    step = -1 if known and known[0] > known[-1] else 1

    def latest_seen(rows: list[date | Reason], start: date) -> list[date]:
        seen = accumulate(rows, lambda a, b: b if isinstance(b, date) else a, initial=start)
        return list(seen)[:-1]

    earlier, later = latest_seen(days[::step], date.min), latest_seen(days[::-step], date.max)
    return list(zip(earlier[::step], later[::-step], strict=True))


def _may_be_date(row: ListRow, column: int) -> bool:
    return any(map(str.isdigit, row.cell(column))) or bool(FAILED_FORMULA.match(row.cell(column)))


def _find_columns(reading: Reading) -> _Layout:
    columns = reading.columns
    if not (dates := _likeliest_dates(columns)):
        raise SourceError(SourceFault.NO_DATES)
    when = [*(n for n in columns.filled if _has_weekdays(columns, n)), dates[0]]
    others = [n for n in columns.filled if n not in when]
    words, has_header = columns.words(others), bool(columns.header.cells)
    unnamed = [n for n in others if not columns.role(n) and columns.is_playable(n)]
    if has_header and (len(dates) > 1 or len(columns.named_words(others) or unnamed) > 1):
        doubt = Doubt(columns.header.place, one_line(columns.header.text), Reason.WHICH_COLUMN)
        raise SourceError(SourceFault.IN_DOUBT, doubts=[doubt])
    # By this heading alone: a column of "Notes" is more likely the editor's own.
    notes = next((n for n, cell in enumerate(columns.header.cells) if key(cell) == "note"), None)
    # Under a header, a column such as Sponsor must not be published as the clue.
    return _Layout(when, words, columns.riddles(words, others, only_named=has_header), notes)


def _likeliest_dates(columns: Columns) -> list[int]:
    """Find the columns that look like dates. Of several, those that are headed most plainly so."""
    looks = [n for n in columns.filled if any(map(DATE.search, columns.cells(n)))]
    named = [n for n in looks or columns.filled if columns.role(n) is Role.DATES]
    return [n for n in named if " " not in key(columns.header.cell(n))] or named or looks


def _has_weekdays(columns: Columns, column: int) -> bool:
    cells, code = columns.cells(column), columns.language.code
    is_free = columns.role(column) is not Role.WORDS and len(columns.filled) > 2
    return is_free and bool(cells) and all(is_weekday(cell, code) for cell in cells)
