"""An Excel sheet as the text that copying it would give. Its libraries are imported on use."""

import io
import re
import warnings
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

from wordle_web.wordlists.facts import Decision, SourceError, SourceFault, Topic, Unit
from wordle_web.wordlists.parsing.splitting import MOST_COLUMNS, quote, split_lines
from wordle_web.wordlists.riddles import one_line
from wordle_web.wordlists.wordlist import Collector

ZIP_SIGNATURE = b"PK\x03\x04"
#: Excel's own limit. A sheet that claims more is not believed.
_MOST_ROWS = 2**20
#: Enough for a value in each of Excel's 16,384 columns.
_MOST_TAGS_IN_A_ROW = 100_000
_EMPTY_ROWS = re.compile(rb'(?:<row r="[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>))++')
#: Styles are slow to load, and say nothing about words.
_NEEDED_PART = re.compile(r"(?!xl/styles\.xml).*\.(?:xml|rels)")
_MOST_SHEETS_TRIED = 3
#: A sheet with fewer rows may be a cover page, so the next one is tried.
_FEWEST_ROWS = 3

# Its warnings are about formatting that saving would lose, and nothing is saved.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def sheet_as_text(data: bytes, found: Collector) -> str:
    """The first visible sheet that holds a list, with a line for each row."""
    found.unit = Unit.ROW
    try:
        return _first_sheet(_unpack(data, found.limits.most_unpacked), found)
    except SourceError:
        raise
    # A damaged workbook can make zipfile, the XML parser or openpyxl raise almost anything.
    except Exception as error:
        raise SourceError(SourceFault.WORKBOOK) from error


def _unpack(data: bytes, most_unpacked: int) -> io.BytesIO:
    """An uncompressed copy of the needed parts, in which no part is larger than it claimed."""
    from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

    unpacked = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(unpacked, "w") as copy:
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise SourceError(SourceFault.DOCUMENT)
        parts = [part for part in archive.infolist() if _NEEDED_PART.fullmatch(part.filename)]
        if sum(part.file_size for part in parts) > most_unpacked:
            raise SourceError(SourceFault.TOO_MUCH_UNPACKED, most_unpacked)
        for part in parts:
            # zipfile cannot stop the other methods part of the way.
            if part.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
                raise SourceError(SourceFault.WORKBOOK)
            with archive.open(part) as source:
                copy.writestr(part.filename, _lighten(source.read(part.file_size)))
    return unpacked


def _lighten(xml: bytes) -> bytes:
    """Drop empty rows and refuse huge ones, since openpyxl would hold both in memory."""
    if b"sheetData>" not in xml:
        return xml
    xml, start = _EMPTY_ROWS.sub(b"", xml), 0
    for row_end in re.finditer(rb"row>|\Z", xml):
        if xml.count(b"<", start, row_end.end()) > _MOST_TAGS_IN_A_ROW:
            raise SourceError(SourceFault.WORKBOOK)
        start = row_end.end()
    return xml


def _first_sheet(archive: io.BytesIO, found: Collector) -> str:
    from openpyxl import load_workbook

    with closing(load_workbook(archive, read_only=True, data_only=True, keep_links=False)) as book:
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        title = text = ""
        for sheet in sheets[:_MOST_SHEETS_TRIED]:
            rows = sheet.iter_rows(max_row=_MOST_ROWS, max_col=MOST_COLUMNS, values_only=True)
            lines = _as_text(rows, found)
            is_list = len(list(islice(split_lines(lines), _FEWEST_ROWS))) == _FEWEST_ROWS
            if is_list or not text:
                title, text = sheet.title, lines
            if is_list:
                break
    if text and len(sheets) > 1:
        found.record(Decision(Topic.PART, text=title))
    return text


def _as_text(rows: Iterable[tuple[object, ...]], found: Collector) -> str:
    text, limits = io.StringIO(), found.limits
    filled = ((place, row) for place, row in enumerate(rows) if row.count(None) < len(row))
    previous = size = 0
    for count, (place, row) in enumerate(filled):
        cells = ["" if value is None else quote(one_line(str(value))) for value in row]
        line = "\t".join(cells).rstrip("\t")
        # Cells can share one long string, so the text may be far larger than the workbook.
        size += len(line)
        if size > limits.most_unpacked:
            raise SourceError(SourceFault.TOO_MUCH_UNPACKED, limits.most_unpacked)
        if count > limits.most_entries:
            raise SourceError(SourceFault.TOO_MANY_ENTRIES, limits.most_entries)
        text.write("\n" * (place - previous) + line)
        previous = place
    return text.getvalue().rstrip()
