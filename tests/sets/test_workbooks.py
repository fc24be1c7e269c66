"""A teacher's workbook is read as it looks. tests/fixtures/workbooks/ is LibreOffice 7.4's."""

import io
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Barrier, Event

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
        "christmas": "December 25, 2026",
        "half": "50%",
        "price": "4.5",
        "noon": "12:30 PM",
        "false": "not true",
        "lookup": "",
        "badger": "it digs at night",
        "thousand": "1000",
    }


def test_saved_by_libreoffice_in_german(send):
    assert dict(read(send((SAVED / "libreoffice-german.xlsx").read_bytes(), "/de"))) == {
        "weihnachten": "25. Dezember 2026",
        "hälfte": "50%",
        "preis": "4,5",
        "mittag": "12:30",
        "falsch": "nicht richtig",
        "suche": "",
        "dachs": "gräbt nachts",
        "komma": "1,5",
    }


def test_a_download_that_libreoffice_opened_as_one_column(send):
    assert read(send((SAVED / "libreoffice-one-column.csv").read_bytes())) == [
        *(("badger", "It digs, at night"), ("meadow", "grass; flowers"), ("candle", ""))
    ]


def test_dates_and_percentages_read_as_such_and_any_other_format_is_a_doubt(send):
    cells = {
        "christmas": (date(2026, 12, 25), "d-mmm", "December 25, 2026"),
        "half": (0.5, "0%", "50%"),
        "hastings": (1066, "General", "1066"),
        "sum": (0.1 + 0.2, "General", "0.3"),
        "lines": ("one_x000D_\ntwo", "General", "one two"),
        "quarter": (0.25, "# ?/4", "0.25"),
    }
    book = book_of(*((word, value) for word, (value, _code, _shown) in cells.items()))
    for row, (_value, code, _shown) in enumerate(cells.values(), 2):
        book.active.cell(row, 2).number_format = code
    page = send(book)
    assert read(page) == [(word, shown) for word, (_value, _code, shown) in cells.items()]
    assert [item.get_text().strip() for item in page.html.select("#set-doubts li")] == [
        "Line 7: 0.25 plays QUARTER"
    ]
    assert not page.submit(words=page.fields()["words"].replace("0.25", "1/4")).text("#set-doubts")


def test_a_truth_value_is_the_word_that_she_typed(send):
    assert read(send(book_of((False, "untrue")), language="es")) == [("falso", "untrue")]


def test_hidden_rows_and_columns_are_not_read(send):
    book = book_of(("badger", "digs"), ("meadow", "notes", "grass"))
    book.active.column_dimensions["B"].hidden = True
    book.active.row_dimensions[2].hidden = True
    assert read(send(book)) == [("meadow", "grass")]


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
    page = send(workbook(marks=[["pupil", n] for n in range(600)], words=[["badger"]]))
    assert "limit is 500" in page.alert
    assert read(page.submit(sheet="words")) == [("badger", "")]


def test_a_far_cell_is_neither_walked_to_nor_dropped_unsaid(send):
    book = book_of(("badger", "digs"))
    book.active["XFD1048576"] = "stray"
    page = send(book)
    assert (read(page), "stray" in page.text("#set-doubts")) == ([("badger", "digs")], True)


def test_a_damaged_workbook_says_so(send):
    assert "damaged" in send(edited(workbook(one=[["apple"]]), b"</sheetData>", b"")).alert


@pytest.mark.slow
def test_a_tiny_workbook_made_to_be_costly_is_refused_at_a_limit_and_costs_the_server_nothing(send):
    namespace = b'<worksheet xmlns:x="%s" ' % (b"x" * 1_000_000)
    attributes = b"".join(b' x:a%d=""' % n for n in range(700))
    content = edited(workbook(one=[["apple"]]), b"<worksheet ", namespace)
    content = edited(content, b"<sheetData>", b"<sheetData%s>" % attributes)
    send(b"apple")
    tracemalloc.start()
    alert = send(content).alert
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "limit is 300 MB of memory" in alert or "limit is 8 seconds" in alert
    assert peak < 5_000_000


def test_a_workbook_opens_under_a_server_that_is_itself_the_executable(send, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/uwsgi")
    assert read(send(book_of(("apple", "a fruit")))) == [("apple", "a fruit")]


def test_a_reader_that_cannot_run_blames_no_limit(send, monkeypatch, caplog):
    monkeypatch.setenv("PYTHONHASHSEED", "no number")
    assert send(book_of(("apple", "a fruit"))).alert.startswith("The site could not open")
    assert "A workbook was not opened" in caplog.text


def test_a_third_workbook_at_once_is_told_to_try_again_and_boards_do_not_wait(
    send, bundled_app, monkeypatch
):
    started, may_go_on, run = Barrier(3, timeout=30), Event(), subprocess.run

    def held_up(*arguments, **options):
        started.wait()
        may_go_on.wait(30)
        return run(*arguments, **options)

    content = workbook(one=[["apple"]])
    monkeypatch.setattr(subprocess, "run", held_up)
    with ThreadPoolExecutor(2) as pool:
        first_two = [pool.submit(send, content) for _ in range(2)]
        started.wait()
        assert "busy" in send(content).alert
        assert Player(bundled_app).open().status == "playing"
        may_go_on.set()
    assert [read(each.result()) for each in first_two] == [[("apple", "")]] * 2
