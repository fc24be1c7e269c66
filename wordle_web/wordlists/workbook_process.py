"""The program that `files` runs: a workbook on standard input, and its sheets as JSON on output.

It imports nothing of ours, so that it starts quickly and stays small.
"""

import json
import os
import re
import sys
from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from babel.dates import format_date, format_time
from babel.numbers import format_decimal, format_percent

_PLAIN_FORMATS = {"general", "0", "@"}
_NO_MEMORY = re.compile("MemoryError|out of memory")


def main(options: dict[str, Any]) -> None:
    # Made first, since there may be no memory to make it later.
    reply = json.dumps({"fault": "WORKBOOK_TOO_LARGE", "limit": options["most_memory"]}).encode()
    _limit_this_process(options["most_memory"])
    with suppress(MemoryError):
        reply = json.dumps(_read(options)).encode()
    sys.stdout.buffer.write(reply)


def _read(options: dict[str, Any]) -> dict[str, Any]:
    # openpyxl would import NumPy, whose threads reserve more memory than is allowed here.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    from openpyxl import load_workbook

    file = BytesIO(sys.stdin.buffer.read())
    try:
        if not any(name.startswith("xl/") for name in ZipFile(file).namelist()):
            return {"fault": "DOCUMENT"}
        book = load_workbook(file, data_only=True, keep_links=False)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = [_describe(sheet, options) for sheet in visible]
    # A damaged file can make openpyxl raise nearly anything.
    except Exception as error:
        if _NO_MEMORY.search(f"{error!r} {error.__context__!r}"):
            raise MemoryError from None
        return {"fault": "WORKBOOK_DAMAGED"}
    return {"sheets": [sheet for sheet in sheets if _is_a_list(sheet["text"])]}


def _limit_this_process(most_memory: int) -> None:
    """Lower the priority and limit the memory, where the system allows it."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        os.nice(10)
        resource.setrlimit(resource.RLIMIT_AS, (most_memory, most_memory))


def _describe(sheet: Any, options: dict[str, Any]) -> dict[str, Any]:
    rows: dict[int, dict[int, str]] = defaultdict(dict)
    formatted = set()
    hidden_rows, hidden_columns = _hidden(sheet) if options["skips_hidden"] else ((), ())
    # `iter_rows` would walk every empty cell on the way to a far one.
    for (row, column), cell in sheet._cells.items():
        if row in hidden_rows or column in hidden_columns or not (text := _text(cell, options)):
            continue
        rows[row][column] = text
        code = cell.number_format.lower()
        if cell.data_type == "n" and "%" not in code and code not in _PLAIN_FORMATS:
            formatted.add(text)
    columns = sorted({column for cells in rows.values() for column in cells})
    lines = [""] * max(rows, default=0)
    for row, cells in rows.items():
        # A lone column may hold typed lines, such as "apple - a fruit".
        written = _quoted if len(columns) > 1 else str
        lines[row - 1] = "\t".join(written(cells.get(column, "")) for column in columns)
    return {
        "text": "\n".join(lines),
        "name": sheet.title,
        "is_active": sheet is sheet.parent.active,
        "formatted": sorted(formatted),
    }


def _hidden(sheet: Any) -> tuple[set[int], set[int]]:
    spans = [each for each in sheet.column_dimensions.values() if each.hidden]
    columns = {column for span in spans for column in range(span.min, span.max + 1)}
    return {row for row, each in sheet.row_dimensions.items() if each.hidden}, columns


def _text(cell: Any, options: dict[str, Any]) -> str:
    value, locale = cell.value, options["locale"]
    if value is None or (cell.data_type == "e" and not options["shows_errors"]):
        return ""
    if isinstance(value, bool):
        return str(options["true" if value else "false"])
    if isinstance(value, int | float):
        if "%" in cell.number_format:
            return format_percent(value, "0.##%", locale or "en")
        return format_decimal(value, "0.##########", locale or "en")
    if locale and isinstance(value, time):
        return format_time(value, "short", locale=locale)
    if locale and isinstance(value, date):
        has_time = isinstance(value, datetime) and value.time() != time()
        return format_date(value, "long", locale) + (f" {value:%H:%M}" if has_time else "")
    return " ".join(str(value).replace("_x000D_", " ").split())


def _quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""')) if cell.startswith('"') else cell


def _is_a_list(text: str) -> bool:
    """Whether a sheet is neither empty nor the note with which Numbers starts a workbook."""
    first_line = text.strip().partition("\n")[0]
    return bool(first_line) and not ("Numbers" in first_line and "Excel" in first_line)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
