"""Tables as files to keep, and to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import date

from wordle_web.wordlists.cells import ACTIVE, one_line

Cell = str | int | float | date | None

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def to_csv(rows: Iterable[Iterable[Cell]], delimiter: str) -> bytes:
    """Write a table in which text is never a formula, with the byte-order mark that Excel needs."""
    text = io.StringIO()
    # Text is quoted, so a spreadsheet that splits at both delimiters leaves it whole.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)

    def written(cell: Cell) -> Cell:
        if isinstance(cell, float) and delimiter == ";":
            return str(cell).replace(".", ",")
        return _guard(one_line(cell)) if isinstance(cell, str) else cell

    writer.writerows(map(written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: Iterable[Iterable[str | int | None]]) -> bytes:
    """Write a workbook whose first row and column stay in view. Text is never a formula."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    sheet.freeze_panes, sheet.column_dimensions["A"].width = "B2", 28

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", text))
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    book.save(file)
    return file.getvalue()


def _guard(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would not keep as text.

    >>> [_guard(cell) for cell in ("=1+1", "3/4", "'=", "'tis a fruit")]
    ["'=1+1", "'3/4", "''=", "'tis a fruit"]
    """
    return f"'{cell}" if ACTIVE.match(cell) else cell
