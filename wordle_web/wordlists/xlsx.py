"""A workbook's cells as they look on the screen, read no further than they are asked for.

openpyxl loads every string and style first, and walks every empty row, so a small upload could
hold a worker for seconds. It also gives values in place of what a teacher sees.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from posixpath import join, normpath
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from wordle_web.wordlists.facts import SourceError, SourceFault
from wordle_web.wordlists.number_formats import as_shown
from wordle_web.wordlists.riddles import one_line

#: Time goes by elements, and an empty one is only four bytes.
MOST_ELEMENTS = 120_000
_ELEMENTS_PER_NUMBER = 16
_MOST_HIDDEN = 200
_CHUNK = 16_384


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except SourceError:
        raise
    # A damaged workbook can make zipfile or the XML parser raise almost anything.
    except Exception as error:
        raise SourceError(SourceFault.WORKBOOK) from error


class Workbook:
    """Tags are matched without their namespace, which is all that strict OOXML changes."""

    @_refusing_damage()
    def __init__(self, data: bytes, most_unpacked: int, locale: str | None) -> None:
        """With no `locale`, a date is written year first, however its cell shows it."""
        self._archive, self._locale = ZipFile(io.BytesIO(data)), locale
        self._most_unpacked, self._unpacked, self._elements = most_unpacked, 0, 0
        if "xl/workbook.xml" not in self._archive.namelist():
            raise SourceError(SourceFault.DOCUMENT)
        self._strings: list[str] = []
        self._unread_strings = self._each("xl/sharedStrings.xml", "si")
        targets = {
            link.get("Id"): normpath(join("/xl", link.get("Target", "")))[1:]
            for link in self._each("xl/_rels/workbook.xml.rels", "Relationship")
        }
        [book] = self._each("xl/workbook.xml", "workbook")
        sheets = book.findall("{*}sheets/{*}sheet")
        self._parts = {
            sheet.attrib["name"]: targets[next(v for k, v in sheet.items() if k.endswith("}id"))]
            for sheet in sheets
            if sheet.get("state", "visible") == "visible"
        }
        tabs = [int(view.get("activeTab", 0)) for view in book.iterfind(".//{*}workbookView")]
        self.active = sheets[min([*tabs, 0][0], len(sheets) - 1)].attrib["name"]
        self._is_1904 = any(_is_on(each, "date1904") for each in book.iterfind("{*}workbookPr"))

    @property
    def names(self) -> list[str]:
        """Those of the visible sheets."""
        return list(self._parts)

    def rows(self, name: str, *, hidden: bool = False) -> Iterator[tuple[int, dict[int, str]]]:
        """Each row that has any text: its number, and its cells by column number."""
        from openpyxl.utils import column_index_from_string

        with _refusing_damage():
            unseen: set[int] = set()
            for place, row in enumerate(self._each(self._parts[name], "row", "cols"), 1):
                if row.tag.endswith("cols"):
                    unseen = set() if hidden else _hidden_columns(row)
                    continue
                cells, number = {}, 0
                for cell in row if hidden or not _is_on(row, "hidden") else ():
                    letters = cell.get("r", "").rstrip("0123456789")
                    number = column_index_from_string(letters) if letters else number + 1
                    if len(cell) and number not in unseen and (text := one_line(self._text(cell))):
                        cells[number] = text
                if cells:
                    yield int(row.get("r", place)), cells

    def _text(self, cell: Element) -> str:
        value, kind = cell.findtext("{*}v", ""), cell.get("t", "n")
        if kind == "inlineStr":
            return _joined(cell.findall("{*}is")[0])
        if kind == "e" or not value:
            return ""
        if kind == "s":
            while int(value) >= len(self._strings):
                self._strings.append(_joined(next(self._unread_strings)))
            # Cells can share one long string, so the text could be far larger than the workbook.
            self._spend(len(self._strings[int(value)]))
            return self._strings[int(value)]
        if kind == "str":
            return value
        self._spend(0, _ELEMENTS_PER_NUMBER)
        code = self._formats[int(cell.get("s", 0))] if self._formats else "General"
        return as_shown(value, kind, code, self._locale, is_1904=self._is_1904)

    @cached_property
    def _formats(self) -> list[str]:
        """The number format of each style."""
        from openpyxl.styles.numbers import BUILTIN_FORMATS

        codes = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        for styles in self._each("xl/styles.xml", "styleSheet"):
            for each in styles.iterfind("{*}numFmts/*"):
                codes[each.attrib["numFmtId"]] = each.attrib["formatCode"]
            numbers = (each.get("numFmtId", "0") for each in styles.iterfind("{*}cellXfs/*"))
            return [codes.get(number, "General") for number in numbers]
        return []

    def _each(self, part: str, *tags: str) -> Iterator[Element]:
        """The elements with these tags, as a part is unpacked. A missing part has none."""
        if part not in self._archive.NameToInfo:
            return
        # zipfile cannot stop the other methods part of the way.
        if self._archive.getinfo(part).compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
            raise SourceError(SourceFault.WORKBOOK)
        parser: XMLPullParser[Element] = XMLPullParser()
        ending, before = tuple(f"}}{tag}" for tag in tags), b""
        with self._archive.open(part) as source:
            while chunk := source.read(_CHUNK):
                # No spreadsheet declares entities, which are how a little XML becomes a lot.
                if b"<!DOCTYPE" in (before[-20:] + chunk).replace(b"\0", b""):
                    raise SourceError(SourceFault.WORKBOOK)
                self._spend(len(chunk), elements=chunk.count(b"<") - chunk.count(b"</"))
                parser.feed(before := chunk)
                for *_, element in parser.read_events():
                    if isinstance(element, Element) and element.tag.endswith(ending):
                        yield element
        parser.close()

    def _spend(self, size: int, elements: int = 0) -> None:
        self._unpacked += size
        self._elements += elements
        if self._unpacked > self._most_unpacked or self._elements > MOST_ELEMENTS:
            raise SourceError(SourceFault.TOO_MUCH_UNPACKED, self._most_unpacked)


def _joined(string: Element) -> str:
    """The text of every run, but not of a phonetic guide, with escapes such as _x000D_ undone."""
    from openpyxl.utils.escape import unescape

    runs = [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]
    return unescape("".join(run.text or "" for run in runs))


def _hidden_columns(columns: Element) -> set[int]:
    hidden = [each.attrib for each in columns if _is_on(each, "hidden")][:_MOST_HIDDEN]
    spans = (range(int(each["min"]), int(each["max"]) + 1)[:_MOST_HIDDEN] for each in hidden)
    return {number for span in spans for number in span}


def _is_on(element: Element, attribute: str) -> bool:
    return element.get(attribute) in {"1", "true"}
