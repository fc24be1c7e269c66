"""An editor's calendar: a list with a column of dates. A fault in a row costs only that row."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from wordle_web.wordlists.calendar_layout import Layout, find_layout
from wordle_web.wordlists.cells import FAILED_FORMULA, one_line
from wordle_web.wordlists.dates import read_dates
from wordle_web.wordlists.facts import (
    Doubt,
    Entry,
    ListRow,
    Reason,
    SourceError,
    SourceFault,
    Table,
)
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
    #: A date that its word had at the last reading, and that no row has now.
    had: date | None

    def is_before(self, first_day: date) -> bool:
        if day := self.day or self.had:
            return day < first_day
        year = _YEAR.search(self.doubt.text)
        return max(self.between) <= first_day or bool(year and int(year[0]) < first_day.year)


class CalendarReading(NamedTuple):
    #: In order of date.
    entries: dict[date, Entry]
    bad_rows: list[BadRow]
    #: Its name, in a workbook that has several.
    sheet: str
    #: The headings of columns that players never see.
    unused: list[str]
    #: The lines that were taken for titles, or for headings between the rows.
    headings: list[Doubt]

    def faults(self, first_day: date) -> list[BadRow]:
        """List the bad rows that matter: those that could ever have been played."""
        return [row for row in self.bad_rows if not row.is_before(first_day)]


def calendar_of(table: Table, reader: Reader, planned: Mapping[date, str]) -> CalendarReading:
    """Read each date's entry, or raise `SourceError` if the table has no row that can be used.

    `planned` has the words of the last reading, which show what a doubtful date was meant to be.
    """
    reading, rows = reader.open(table)
    layout = find_layout(reading.columns)
    # A date with no word yet still settles the order. A row with neither is a heading.
    dated = [row for row in rows if row.cell(layout.words) or _may_be_date(row, layout.when[-1])]
    read = {row.place: entry for row, entry in _entries(reading, reader, layout, dated)}
    words = [read[row.place].word if row.place in read else "" for row in dated]
    days = read_dates(
        [*map(layout.date_of, dated)],
        reader.language.code,
        is_as_before=lambda index, day: planned.get(day) == words[index],
    )
    gone = {day: planned[day] for day in sorted(planned.keys() - set(days))}
    had = {word: day for day, word in gone.items()}
    put_back = _put_back_by_years(days, words, planned, gone)
    days = [Reason.EARLIER_YEAR if n in put_back else day for n, day in enumerate(days)]
    doubts = {each.place: each for each in reading.doubts if each.reason not in _HARMLESS}
    repeated = _repeated(days, [read.get(row.place) for row in dated])
    entries, bad_rows = {}, []
    for index, (row, day, between) in enumerate(zip(dated, days, _neighbours(days), strict=True)):
        entry, doubt = read.get(row.place), doubts.get(row.place)
        if failed := layout.failed_cell(row):
            doubt = Doubt(row.place, failed, Reason.FAILED_FORMULA)
        elif isinstance(day, Reason) and (entry or doubt or day is Reason.NOT_A_DATE):
            written = "" if row.has_bullet else layout.date_of(row)
            doubt = Doubt(row.place, one_line(written or row.text), day)
        elif entry and day in repeated:
            doubt = Doubt(row.place, one_line(layout.date_of(row)), Reason.REPEATED_DATE)
        elif entry and layout.has_loose_comma(row):
            doubt = Doubt(row.place, one_line(row.text), Reason.LOOSE_COMMA)
        elif isinstance(day, date) and planned.get(day) in layout.misplaced_words(row):
            doubt = Doubt(row.place, one_line(row.text), Reason.NO_WORD)
        sure_day = day if isinstance(day, date) else put_back.get(index)
        if doubt:
            bad_rows.append(BadRow(doubt, sure_day, words[index], between, had.get(words[index])))
        elif entry and sure_day:
            entries[sure_day] = entry
    if not entries:
        fault = SourceFault.IN_DOUBT if bad_rows else SourceFault.NO_DATES
        raise SourceError(fault, doubts=[row.doubt for row in bad_rows])
    columns = reading.columns
    unused = (columns.header.cell(n) for n in columns.filled if n not in layout.used)
    in_order = dict(sorted(entries.items()))
    headings = [doubt for doubt in reading.doubts if doubt.reason is Reason.HEADING]
    return CalendarReading(in_order, bad_rows, table.sheet, [*filter(None, unused)], headings)


def _entries(
    reading: Reading, reader: Reader, layout: Layout, rows: list[ListRow]
) -> Iterator[tuple[ListRow, Entry]]:
    """Read the rows that have a word. The reading gets a doubt for each that cannot be played."""
    chosen = (row for row in rows if row.cell(layout.words).upper() not in _NOT_CHOSEN_YET)
    for row, cell, riddle in in_columns(reading, chosen, layout.words, layout.riddles):
        if entry := reader.keep(reading, row, cell, riddle, seen=set()):
            spelling = reader.language.as_written(entry.spelling)
            yield row, entry._replace(spelling=spelling, note=layout.note_of(row))


def _repeated(days: list[date | Reason], entries: list[Entry | None]) -> set[date | Reason]:
    """Find the dates that have several rows, unless those are the same."""
    by_day: dict[date | Reason, set[Entry]] = defaultdict(set)
    for day, entry in zip(days, entries, strict=True):
        if entry:
            by_day[day].add(entry._replace(place=0))
    return {day for day, different in by_day.items() if len(different) > 1}


def _put_back_by_years(
    days: list[date | Reason],
    words: list[str],
    planned: Mapping[date, str],
    gone: Mapping[date, str],
) -> dict[int, date]:
    """Find the rows that have just been given an earlier year, by index, and the dates they had."""
    whatever_year = {(word, day.month, day.day): day for day, word in gone.items()}
    return {
        index: had
        for index, (day, word) in enumerate(zip(days, words, strict=True))
        if isinstance(day, date) and planned.get(day) != word
        if (had := whatever_year.get((word, day.month, day.day))) and had > day
    }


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
