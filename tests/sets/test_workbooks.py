"""A teacher's workbook is read as it looks. tests/fixtures/workbooks/ is LibreOffice 7.4's."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest

from tests.player import Player
from tests.processes import ROOT
from tests.sets.teacher import read, upload
from tests.wordlists.test_workbooks import edited, workbook

SAVED = ROOT / "tests" / "fixtures" / "workbooks"


@pytest.fixture
def send(bundled_app):
    def send(content, prefix="", **fields):
        if isinstance(content, openpyxl.Workbook):
            content.save(file := io.BytesIO())
            content = file.getvalue()
        return upload(Player(bundled_app).open(f"{prefix}/sets"), content, "a.xlsx", **fields)

    return send


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in [("Word", "Clue"), *rows]:
        book.active.append(row)
    return book


def test_saved_by_libreoffice_in_english(send):
    assert dict(read(send((SAVED / "libreoffice-english.xlsx").read_bytes()))) == {
        "christmas": "12/25/26",
        "half": "50.00%",
        "price": "$4.50",
        "noon": "12:30:00 PM",
        "false": "not true",
        "lookup": "",
        "badger": "it digs at night",
        "thousand": "1000",
    }


def test_saved_by_libreoffice_in_german(send):
    assert dict(read(send((SAVED / "libreoffice-german.xlsx").read_bytes(), "/de"))) == {
        "weihnachten": "25.12.26",
        "hälfte": "50,00\xa0%",
        "preis": "4,5",
        "mittag": "12:30:00",
        "falsch": "nicht richtig",
        "suche": "",
        "dachs": "gräbt nachts",
        "komma": "1,5",
    }


def test_a_download_that_libreoffice_opened_as_one_column(send):
    assert read(send((SAVED / "libreoffice-one-column.csv").read_bytes())) == [
        *(("badger", "It digs, at night"), ("meadow", "grass; flowers"), ("candle", ""))
    ]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (date(2026, 12, 25), "d-mmm", "25-Dec"),
        (date(2026, 12, 25), "dddd, mmmm d", "Friday, December 25"),
        (date(2026, 12, 25), "mm-dd-yy", "12/25/26"),
        (0.5, "0%", "50%"),
        (1.5, "[h]:mm", "36:00"),
        (1.5, "# ?/?", "1 1/2"),
        (1234.5, '#,##0.00 "kg"', "1,234.50 kg"),
        (1066, "General", "1066"),
        (0.1 + 0.2, "General", "0.3"),
        (1e300, "d-mmm", "1e+300"),
        ("one_x000D_\ntwo", "General", "one two"),
        ("#N/A", "General", ""),
    ],
)
def test_a_clue_keeps_its_format(send, value, code, shown):
    book = book_of(("badger", value))
    book.active["B2"].number_format = code
    assert read(send(book)) == [("badger", shown)]


def test_a_truth_value_is_the_word_that_she_typed(send):
    assert read(send(book_of((False, "untrue")), language="es")) == [("falso", "untrue")]


def test_hidden_rows_and_columns_are_not_read(send):
    book = book_of(("badger", "digs"), ("meadow", "notes", "grass"))
    book.active.column_dimensions["B"].hidden = True
    book.active.row_dimensions[2].hidden = True
    assert read(send(book)) == [("meadow", "grass")]


def test_strict_ooxml(send):
    strict = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(one=[["badger"]]))) as usual,
        zipfile.ZipFile(strict, "w") as copy,
    ):
        for name in usual.namelist():
            part = usual.read(name)
            for area in (b"spreadsheetml", b"officeDocument"):
                part = part.replace(
                    b"schemas.openxmlformats.org/%s/2006" % area, b"purl.oclc.org/ooxml/%s" % area
                )
            copy.writestr(name, part)
    assert read(send(strict.getvalue())) == [("badger", "")]


def test_the_active_sheet_is_read_and_she_can_choose_any_other(send):
    book = openpyxl.Workbook()
    for letter in "abcde":
        book.create_sheet(f"Week {letter}").append([f"word{letter}"])
    book.active = 2
    page = send(book)
    assert read(page) == [("wordb", "")]
    assert read(page.submit(sheet="Week e")) == [("worde", "")]


def test_the_summary_that_numbers_adds_is_no_list(send):
    note = (
        "This document was exported from Numbers. Each table was converted to an Excel worksheet."
    )
    content = workbook(**{"Export Summary": [[note], ["Sheet"], ["Table"]], "Mine": [["badger"]]})
    assert read(send(content)) == [("badger", "")]


def test_a_sheet_that_is_too_long_still_lets_her_choose_another(send):
    page = send(workbook(marks=[["pupil", n] for n in range(2000)], words=[["badger"]]))
    assert "limit is 500" in page.alert
    assert len(page.response.data) < 50_000
    assert read(page.submit(sheet="words")) == [("badger", "")]


def test_a_far_cell_is_neither_walked_to_nor_dropped_unsaid(send):
    book = book_of(("badger", "digs"))
    book.active["XFD1048576"] = "stray"
    page = send(book)
    assert (read(page), "stray" in page.text("#set-skipped")) == ([("badger", "digs")], True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"</row>", b"<c/>" * 300_000 + b"</row>", "too large"),
        (b"<sheetData>", b"<sheetData>" + b" " * 6_000_000, "too large"),
        (b"</sheetData>", b"", "damaged"),
        (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet', "damaged"),
    ],
    ids=["elements", "bytes", "cut", "entities"],
)
def test_a_workbook_that_cannot_be_read_says_why(send, old, new, cause):
    assert cause in send(edited(workbook(one=[["apple"]]), old, new)).alert
