"""An editor's calendar: a list with a column of dates. A doubt about any date's word refuses it."""

from datetime import date

from wordle_web.wordlists.columns import Columns
from wordle_web.wordlists.dates import LEADING_DATE, is_weekday, read_dates
from wordle_web.wordlists.facts import Entry, Fault, Reason, Row, SourceError, Table
from wordle_web.wordlists.names import Role
from wordle_web.wordlists.reader import Reader, in_columns


def calendar_of(table: Table, reader: Reader) -> dict[date, Entry]:
    """Each date's entry, in order, or `SourceError` with every row at fault."""
    reading, rows = reader.open(table)
    columns, code = reading.columns, reader.language.code
    when = date_column(columns)
    if when is None:
        raise SourceError(Fault.NO_DATES)
    weekdays = [n for n in columns.filled if _has_weekdays(columns, n)]
    others = [n for n in columns.filled if n not in {when, *weekdays}]
    words = columns.words(others)
    # Under a header, a column such as Sponsor must not be published as the clue.
    riddles = columns.riddles(words, others, only_named=columns.role(words) is Role.WORDS)

    def date_of(row: Row) -> str:
        return " ".join(map(row.cell, [*weekdays, when])).strip()

    # A date with no word yet still settles the order. A row with neither is a heading.
    dated = [row for row in rows if row.cell(words) or any(map(str.isdigit, row.cell(when)))]
    days = read_dates(list(map(date_of, dated)), code)
    day_at = {row.place: day for row, day in zip(dated, days, strict=True)}
    entries: dict[date, Entry | None] = {}
    for row, cell, riddle in in_columns(reading, dated, words, riddles):
        day, entry = day_at[row.place], reader.keep(reading, row, cell, riddle, seen=set())
        if isinstance(day, Reason) or day in entries:
            reason = day if isinstance(day, Reason) else Reason.REPEATED_DATE
            reading.doubt(row, reason, text=date_of(row))
        else:
            entries[day] = entry
    for row in dated:
        if not row.cell(words) and day_at[row.place] is Reason.NOT_A_DATE:
            reading.doubt(row, Reason.NOT_A_DATE)
    harmless = {Reason.HEADING, Reason.NO_WORD, Reason.UNUSED_COLUMN}
    if doubts := [doubt for doubt in reading.doubts if doubt.reason not in harmless]:
        raise SourceError(Fault.IN_DOUBT, doubts=doubts)
    if not entries:
        raise SourceError(Fault.NO_DATES)
    return {day: entry for day, entry in sorted(entries.items()) if entry}


def date_column(columns: Columns) -> int | None:
    """The column that looks like dates. Of several, the one that is headed so."""
    looks = {n: sum(map(bool, map(LEADING_DATE.match, columns.cells(n)))) for n in columns.filled}
    named = [n for n in columns.filled if columns.role(n) is Role.DATES]
    likely = [n for n in named if looks[n]] or [n for n in looks if looks[n]] or named
    return max(likely, key=looks.__getitem__, default=None)


def _has_weekdays(columns: Columns, column: int) -> bool:
    cells, code = columns.cells(column), columns.language.code
    is_free = columns.role(column) is not Role.WORDS and len(columns.filled) > 2
    return is_free and bool(cells) and all(is_weekday(cell, code) for cell in cells)
