"""Where a calendar is: its sheet, and its columns of dates, words, clues and notes."""

from itertools import chain
from typing import NamedTuple

from wordle_web.wordlists.cells import FAILED_FORMULA, one_line
from wordle_web.wordlists.columns import Columns, most
from wordle_web.wordlists.dates import DATE, is_weekday
from wordle_web.wordlists.facts import Doubt, ListRow, Reason, SourceError, SourceFault
from wordle_web.wordlists.files import Sheet
from wordle_web.wordlists.names import Role, key, role


class Layout(NamedTuple):
    """Which of a calendar's columns has what. They count from 0."""

    #: The columns of any weekdays, and then of the dates.
    when: list[int]
    words: int
    riddles: int | None
    notes: int | None
    #: What joins the pieces of a note in the last column. Empty if nothing could have split it.
    note_comma: str
    columns: Columns

    @property
    def used(self) -> list[int | None]:
        return [*self.when, self.words, self.riddles, self.notes]

    def date_of(self, row: ListRow) -> str:
        return " ".join(map(row.cell, self.when)).strip()

    def note_of(self, row: ListRow) -> str:
        """Give a row's note. In the last column, it may have commas with no quotes around them."""
        if self.note_comma and self.notes is not None:
            return one_line(row.joined_from(self.notes, self.note_comma))
        return one_line(row.cell(self.notes))

    def has_loose_comma(self, row: ListRow) -> bool:
        """Whether a comma with no quotes may have cut a clue or a note, or put other text there."""
        separator, width = self.columns.separator, len(self.columns.header.cells)
        texts = [n for n in (self.riddles, self.notes) if n is not None and row.cell(n)]
        if separator[:1] not in {",", ";"} or not (width and texts):
            return False
        private = [n for n in range(self.words, max(texts)) if n not in self.used and row.cell(n)]
        # A comma with no space after it is the file's, so one that has a space is the writer's.
        is_prose = any(
            f"{separator}{row.cell(n)}{separator} " in row.text
            for n in (*private, *texts)
            if n != width - 1
        )
        is_too_wide = any(row.cells[width:]) and (bool(private) or width - 1 not in texts)
        return is_prose or is_too_wide

    def misplaced_words(self, row: ListRow) -> list[str]:
        """Give the letters of each cell of a row that has no word where the words belong."""
        cells = [] if row.cell(self.words) else row.filled
        return [*map(self.columns.language.letters_of, cells)]

    def failed_cell(self, row: ListRow) -> str:
        return next(filter(FAILED_FORMULA.fullmatch, map(row.cell, self.used)), "")


def first_with_dates(sheets: list[Sheet]) -> Sheet:
    """Pick a workbook's calendar: the first sheet with a column of dates, or else with any."""
    with_any = (sheet for sheet in sheets if len(DATE.findall(sheet.text)) > 1)
    return next(chain(filter(_has_column_of_dates, sheets), with_any), sheets[0])


def _has_column_of_dates(sheet: Sheet) -> bool:
    """Whether dates start a sheet's rows or have a heading. A cover's follow labels, as "Starts".

    A failed formula counts as a date there, so that it never lets a sheet of drafts in.
    """
    headed: set[int] = set()
    for line in sheet.text.split("\n"):
        cells = {place: cell for place, cell in enumerate(line.split("\t")) if cell}
        for place in cells.keys() & {min(cells, default=0), *headed}:
            is_date = DATE.search(cells[place]) and (len(cells) > 1 or place in headed)
            if is_date or FAILED_FORMULA.fullmatch(cells[place]):
                return True
        headed |= {place for place, cell in cells.items() if role(cell) is Role.DATES}
    return False


def find_layout(columns: Columns) -> Layout:
    """Find a calendar's columns, or raise `SourceError` if they are missing or in doubt."""
    if not (dates := _likeliest_dates(columns)):
        raise SourceError(SourceFault.NO_DATES)
    when = [*(n for n in columns.filled if _has_weekdays(columns, n)), dates[0]]
    others = [n for n in columns.filled if n not in when]
    words, has_header = _likeliest_words(columns, others), bool(columns.header.cells)
    unnamed = [n for n in others if not columns.role(n) and columns.is_playable(n)]
    if has_header and (len(dates) > 1 or len(columns.named_words(others) or unnamed) > 1):
        doubt = Doubt(columns.header.place, one_line(columns.header.text), Reason.WHICH_COLUMN)
        raise SourceError(SourceFault.IN_DOUBT, doubts=[doubt])
    # By this heading alone: a column of "Notes" is more likely the editor's own.
    notes = next((n for n, cell in enumerate(columns.header.cells) if key(cell) == "note"), None)
    # Under a header, a column such as Sponsor must not be published as the clue.
    riddles = columns.riddles(words, others, only_named=has_header)
    return Layout(when, words, riddles, notes, columns.run_on(notes), columns)


def _likeliest_words(columns: Columns, among: list[int]) -> int:
    """Find the column of words. Failed formulas in it must not make the clues look likelier."""
    words = columns.words(among)
    if words in columns.named_words(among):
        return words

    def hides_words(column: int) -> bool:
        cells = [columns.header.cell(column), *columns.cells(column)]
        heading = None if FAILED_FORMULA.fullmatch(cells[0]) else columns.role(column)
        is_in_place = heading is Role.WORDS or (column < words and not heading)
        has_failed = any(map(FAILED_FORMULA.fullmatch, cells))
        return is_in_place and has_failed and not any(map(str.isdigit, cells))

    return next(filter(hides_words, among), words)


def _likeliest_dates(columns: Columns) -> list[int]:
    """Find the columns that look like dates. Of several, those that are headed most plainly so."""
    counts = {n: len([*filter(DATE.search, columns.cells(n))]) for n in columns.filled}
    looks = [n for n in counts if counts[n]]
    # A clue may mention a date too.
    fullest = [n for n in looks if 2 * counts[n] > max(counts.values())]
    named = [n for n in looks or columns.filled if columns.role(n) is Role.DATES]
    return [n for n in named if " " not in key(columns.header.cell(n))] or named or fullest


def _has_weekdays(columns: Columns, column: int) -> bool:
    cells, code = columns.cells(column), columns.language.code
    is_free = columns.role(column) is not Role.WORDS and len(columns.filled) > 2
    return is_free and most(is_weekday(cell, code) for cell in cells)
