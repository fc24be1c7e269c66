"""An editor's calendar: a list with a column of dates. A doubt about any date's word refuses it."""

from datetime import date

from wordle_web.wordlists.cells import one_line
from wordle_web.wordlists.columns import Columns
from wordle_web.wordlists.dates import DATE, is_weekday, read_dates
from wordle_web.wordlists.facts import Entry, Reason, SourceError, SourceFault, Table
from wordle_web.wordlists.names import Role, key
from wordle_web.wordlists.reader import Reader, Reading, in_columns

_NOT_CHOSEN_YET = {"TBA", "TBC", "TBD"}
_HARMLESS = {Reason.HEADING, Reason.NO_WORD, Reason.UNUSED_COLUMN}


def calendar_of(table: Table, reader: Reader) -> dict[date, Entry]:
    """Read each date's entry, in order, or raise `SourceError` with every row at fault."""
    reading, rows = reader.open(table)
    when, words, riddles = _find_columns(reading)
    # A date with no word yet still settles the order. A row with neither is a heading.
    dated = [row for row in rows if row.cell(words) or any(map(str.isdigit, row.cell(when[-1])))]
    written = {row.place: " ".join(map(row.cell, when)).strip() for row in dated}
    days = dict(zip(written, read_dates([*written.values()], reader.language.code), strict=True))
    for row in dated:
        if days[row.place] is Reason.NOT_A_DATE and not row.cell(words):
            reading.doubt(row, Reason.NOT_A_DATE)
    chosen = (row for row in dated if row.cell(words).upper() not in _NOT_CHOSEN_YET)
    entries: dict[date, Entry | None] = {}
    # By this heading alone: a column of "Notes" is more likely the editor's own.
    notes = next(
        (n for n, cell in enumerate(reading.columns.header.cells) if key(cell) == "note"), None
    )
    for row, cell, riddle in in_columns(reading, chosen, words, riddles):
        day, entry = days[row.place], reader.keep(reading, row, cell, riddle, seen=set())
        if isinstance(day, Reason) or day in entries:
            reason = day if isinstance(day, Reason) else Reason.REPEATED_DATE
            reading.doubt(row, reason, text=written[row.place])
        else:
            entries[day] = entry and entry._replace(
                spelling=reader.language.as_written(entry.spelling), note=one_line(row.cell(notes))
            )
    if doubts := [doubt for doubt in reading.doubts if doubt.reason not in _HARMLESS]:
        raise SourceError(SourceFault.IN_DOUBT, doubts=doubts)
    if not entries:
        raise SourceError(SourceFault.NO_DATES)
    return {day: entry for day, entry in sorted(entries.items()) if entry}


def _find_columns(reading: Reading) -> tuple[list[int], int, int | None]:
    """Find the columns of any weekdays and the dates, of the words, and of the riddles."""
    columns = reading.columns
    if not (dates := _likeliest_dates(columns)):
        raise SourceError(SourceFault.NO_DATES)
    when = [*(n for n in columns.filled if _has_weekdays(columns, n)), dates[0]]
    others = [n for n in columns.filled if n not in when]
    words, has_header = columns.words(others), bool(columns.header.cells)
    unnamed = [n for n in others if not columns.role(n) and columns.is_playable(n)]
    if has_header and (len(dates) > 1 or len(columns.named_words(others) or unnamed) > 1):
        reading.doubt(columns.header, Reason.WHICH_COLUMN)
    # Under a header, a column such as Sponsor must not be published as the clue.
    return when, words, columns.riddles(words, others, only_named=has_header)


def _likeliest_dates(columns: Columns) -> list[int]:
    """Find the columns that look like dates. Of several, those that are headed most plainly so."""
    looks = [n for n in columns.filled if any(map(DATE.search, columns.cells(n)))]
    named = [n for n in looks or columns.filled if columns.role(n) is Role.DATES]
    return [n for n in named if " " not in key(columns.header.cell(n))] or named or looks


def _has_weekdays(columns: Columns, column: int) -> bool:
    cells, code = columns.cells(column), columns.language.code
    is_free = columns.role(column) is not Role.WORDS and len(columns.filled) > 2
    return is_free and bool(cells) and all(is_weekday(cell, code) for cell in cells)
