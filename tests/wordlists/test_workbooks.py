"""Excel workbooks, sound, damaged and oversized."""

import io
import zipfile

import openpyxl
import pytest

from tests.wordlists.reading import ENGLISH, parse, refused, riddles, words
from wordle_web.wordlists import Decision, Limits, SourceFault, Topic, Unit

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def edited(content, old, new, inside=SHEET):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source:
        assert old in source.read(inside)
        with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy:
            for name in source.namelist():
                part = source.read(name)
                copy.writestr(name, part.replace(old, new) if name == inside else part)
    return saved.getvalue()


def test_styles_are_not_loaded():
    content = edited(workbook(one=[["apple"]]), b"<fonts", b"<" * 100, "xl/styles.xml")
    assert words(content) == ["apple"]


def test_words_riddles_and_their_rows():
    rows = [
        ["Week 3"],
        [],
        [None, "Word", "Clue"],
        [None, "apple", '"Red",\nround'],
        [None, True, 1],
    ]
    found = parse(workbook(one=rows), ENGLISH)
    assert found.entries == [("apple", "apple", '"Red", round', 4), ("true", "true", "1", 5)]
    assert found.unit is Unit.ROW


def test_one_column_is_read_as_typed_lines():
    assert riddles(workbook(one=[['apple - a "Cox"'], ["horse"]])) == {
        "apple": 'a "Cox"',
        "horse": "",
    }


def test_the_first_visible_sheet_with_anything_is_read_and_named():
    found = parse(workbook(hidden=[["cat"]], empty=[], mine=[["apple"]], more=[["hen"]]), ENGLISH)
    assert (found.words, found.decisions) == (["apple"], [Decision(Topic.PART, text="mine")])


def test_a_cover_sheet_is_passed_over():
    content = workbook(cover=[["Our class"]], mine=[["apple"], ["horse"], ["zebra"]])
    assert words(content) == ["apple", "horse", "zebra"]


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_a_sheets_claimed_size_is_ignored(claim):
    content = edited(workbook(one=[["apple"], ["horse"]]), b"A1:A2", claim)
    assert words(content) == ["apple", "horse"]


@pytest.mark.slow
def test_a_row_beyond_excels_last_is_not_waited_for():
    assert words(edited(workbook(one=[["apple"], ["horse"]]), b'r="2"', b'r="9999999999"')) == [
        "apple"
    ]


def test_formatted_empty_rows_are_passed_over():
    empty = b"".join(b'<row r="%d" ht="9"><c r="A%d" s="0"/></row>' % (n, n) for n in range(2, 900))
    content = workbook(one=[["apple"], *[[]] * 898, ["horse"]])
    found = parse(edited(content, b'<row r="900"', empty + b'<row r="900"'), ENGLISH)
    assert [(entry.word, entry.place) for entry in found.entries] == [("apple", 1), ("horse", 900)]


def test_a_row_wider_than_excel_allows_is_refused():
    content = edited(workbook(one=[["apple"]]), b"</row>", b"<c/>" * 200_000 + b"</row>")
    assert refused(content).fault is SourceFault.WORKBOOK


def test_a_workbook_that_unpacks_large_is_refused():
    content = edited(workbook(one=[["apple"]]), b"<sheetData>", b"<sheetData>" + b" " * 2_000_000)
    error = refused(content, limits=Limits(50_000, 1_000_000, 100))
    assert (error.fault, error.number) == (SourceFault.TOO_MUCH_UNPACKED, 1_000_000)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"</sheetData>", b""), (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')],
)
def test_a_damaged_workbook_is_refused(old, new):
    assert refused(edited(workbook(one=[["apple"]]), old, new)).fault is SourceFault.WORKBOOK


def test_a_word_document_is_told_apart():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    assert refused(saved.getvalue()).fault is SourceFault.DOCUMENT
