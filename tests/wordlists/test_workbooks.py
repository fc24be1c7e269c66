"""Excel workbooks, sound, damaged and oversized."""

import io
import zipfile

import openpyxl
import pytest

from tests.wordlists.reading import hosted, refused, riddles, words
from wordle_web.wordlists.facts import HOST_LIMITS, SourceFault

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


def test_words_riddles_and_their_rows():
    rows = [
        ["Week 3"],
        [],
        [None, "Word", "Clue"],
        [None, "apple", '"Red",\nround'],
        [None, True, 1],
    ]
    assert hosted(workbook(one=rows)).entries == [
        *(("apple", "apple", '"Red", round', "", 4, ""), ("true", "true", "1", "", 5, ""))
    ]


def test_one_column_is_read_as_typed_lines():
    assert riddles(hosted(workbook(one=[['apple - a "Cox"'], ["horse"]]))) == {
        "apple": 'a "Cox"',
        "horse": "",
    }


def test_the_first_visible_sheet_with_anything_is_read_and_named():
    found = hosted(workbook(hidden=[["cat"]], empty=[], mine=[["apple"]], more=[["hen"]]))
    assert (found.words, found.sheet) == (["apple"], "mine")


def test_a_cover_sheet_is_passed_over():
    content = workbook(cover=[["Our class"]], mine=[["apple"], ["horse"], ["zebra"]])
    assert words(content) == ["apple", "horse", "zebra"]


def test_a_sheets_claimed_size_is_ignored():
    content = edited(workbook(one=[["apple"], ["horse"]]), b"A1:A2", b"A1:A1")
    assert words(content) == ["apple", "horse"]


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"</sheetData>", b""), (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')],
)
def test_a_damaged_workbook_is_refused(old, new):
    assert (
        refused(edited(workbook(one=[["apple"]]), old, new)).fault is SourceFault.WORKBOOK_DAMAGED
    )


def test_a_workbook_that_is_not_open_in_time_is_refused():
    error = refused(workbook(one=[["apple"]]), limits=HOST_LIMITS._replace(most_seconds=0))
    assert error.fault is SourceFault.WORKBOOK_TOO_SLOW


def test_a_word_document_is_told_apart():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    assert refused(saved.getvalue()).fault is SourceFault.DOCUMENT
