"""A slip in a calendar costs only its row, across restarts and workers."""

import re
from unittest.mock import Mock, patch

import pytest

from tests.daily.editor import CSV, editors_link
from tests.daily.test_schedule import answer_on
from tests.player import Player
from wordle_web.store import Store, StoreDownError


def test_the_last_good_copy_plays_while_the_table_cannot_be_read(start, sheet, clock, tmp_path):
    link, app = editors_link(sheet), start(DATA=tmp_path / "data")
    sheet.write_text("Loading...")
    clock("2027-03-02 12:00")
    assert "last good copy is in use" in Player(app).open(link).text("#calendar-faults")
    restarted = start(DATA=tmp_path / "data")
    assert answer_on(restarted, "2027-03-02") == answer_on(app, "2027-03-02") == "bunker"
    sheet.write_text(CSV.replace("bunker", "robin"))
    clock("2027-03-02 12:01")
    assert Player(app).open(link).text("#calendar-faults") is None
    assert answer_on(app, "2027-03-02") == "robin"


@pytest.mark.parametrize("newest_first", [False, True])
@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    "slip",
    [
        *("2027-03-2O,ivy", "2027-03-2O,fir", "#REF!,#REF!", "2027-03-25,ivy"),
        *("2027-03-20,Loading...", "2027-03-20,fir,#N/A", "2027-03-20,x"),
        *("2026-03-20,ivy", "2025-03-20,ivy"),
    ],
)
def test_a_slip_costs_only_its_row(start, sheet, clock, tmp_path, slip, restarts, newest_first):
    def save(*rows):
        sheet.write_text("\n".join(["date,word,clue", *rows[:: -1 if newest_first else 1]]))

    save("2027-03-02,holly", "2027-03-10,yew", "2027-03-20,ivy,It climbs", "2027-03-25,oak")
    link, app = editors_link(sheet), start(DATA=tmp_path / "data")
    save("2027-03-02,robin", "2027-03-10,yew", slip, "2027-03-25,oak")
    clock("2027-03-02 12:00")
    app = start(DATA=tmp_path / "data") if restarts else app
    page = Player(app).open(link)
    assert "Every other row is in use" in page.text("#calendar-faults")
    row = " ".join(page.html.select_one("#coming-days tr:has(.error)").get_text().split())
    assert re.match("Sat 20 March IVY Clue: It climbs line .* keeps its last good word", row)
    clock("2027-03-25 12:00")
    words = [answer_on(app, f"2027-03-{day}") for day in ("02", "20", "25")]
    assert words == ["robin", "ivy", "oak"]


def test_a_deleted_row_is_not_kept_for_a_slip_elsewhere(start, sheet, clock):
    app = start()
    sheet.write_text(CSV.replace("note\n", "note\nsoon,ivy\n").partition("2027-03-02")[0])
    clock("2027-03-02 12:00")
    Player(app).open(editors_link(sheet))
    assert answer_on(app, "2027-03-02") == "float"


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("03-05,ivy 03-06,robin 02-10,yew", "03-05,ivy 03-O6,robin 02-10,yew"),
        ("03-06,robin 03-07,yew 03-09,robin", "#REF!,robin 03-07,yew #REF!,robin"),
        ("03-04,ivy 03-05,yew 03-06,robin", "03-04,ivy #REF!,"),
    ],
    ids=["unsorted", "repeated word", "failed import"],
)
def test_a_date_that_goes_with_a_slip_keeps_its_word(start, sheet, clock, good, bad):
    def save(rows):
        sheet.write_text(re.sub(r"(^| )(?=0)", "\n2027-", rows).replace(" ", "\n"))

    save(good)
    app = start(FIRST_DAY="2027-03-01")
    save(bad)
    clock("2027-03-06 12:00")
    assert Player(app).open(editors_link(sheet)).text("#calendar-faults")
    assert answer_on(app, "2027-03-06") == "robin"


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("others", ["", "14/03/2027,oak"])
@pytest.mark.parametrize("last", ["03/13/2027,yew", "13/03/20277,yew", ""])
def test_day_and_month_keep_their_order_when_the_row_that_settled_it_goes(
    start, sheet, clock, last, others, restarts
):
    sheet.write_text(f"01/03/2027,holly\n02/03/2027,ivy\n04/03/2027,fir\n13/03/2027,yew\n{others}")
    link, app = editors_link(sheet), start(DATA=sheet.parent / "data")
    sheet.write_text(f"01/03/2027,holly\n02/03/2027,robin\n04/03/2027,fir\n{last}\n{others}")
    app = start(DATA=sheet.parent / "data") if restarts else app
    page = Player(app).open(link)
    words = [word.get_text() for word in page.html.select("#coming-days b")]
    assert words[:4] == ["HOLLY", "ROBIN", "FLOAT", "FIR"]
    assert words[12] == ("YEW" if last else "FLOAT")
    assert re.findall(r"line \d+", page.text("#calendar-faults") or "") == ["line 4"] * bool(last)


def test_a_word_may_be_put_off_for_a_year_or_come_every_year(start, sheet):
    sheet.write_text("2026-03-02,ivy\n2027-03-01,holly\n2027-03-02,ivy")
    app = start()
    sheet.write_text("2026-03-02,ivy\n2028-03-01,holly")
    page = Player(app).open(editors_link(sheet))
    assert page.text("#calendar-faults") is None
    assert {word.get_text() for word in page.html.select("#coming-days b")} == {"FLOAT"}


@pytest.mark.parametrize("bad", [CSV.replace("bunker", "Loading..."), "Loading..."])
def test_a_worker_that_missed_an_edit_takes_what_another_saw(start, sheet, clock, tmp_path, bad):
    sheet.write_text(CSV + "2027-03-03,ivy")
    link, (one, other) = editors_link(sheet), [start(DATA=tmp_path / "data") for _ in "ab"]
    edited = CSV.replace("bunker", "robin") + "2027-03-09,ivy"
    for minute, (worker, text) in enumerate([(other, bad), (one, edited), (other, bad)], 1):
        sheet.write_text(text)
        clock(f"2027-03-01 12:0{minute}")
        days = Player(worker).open(link).html.select("#coming-days b")
    assert [day.get_text() for day in days[:3]] == ["HOLLY", "ROBIN", "FLOAT"]


HEADED = "date,word,clue\n2027-03-01,holly,Prickly\n2027-03-02,ivy,It climbs\n2027-03-03,yew,Dark"
WITH_WEEKDAYS = "Mon,2027-03-01,holly\nTue,2027-03-02,ivy\nWed,2027-03-03,yew"
WITH_SPONSORS = (
    "date,word,sponsor,clue\n2027-03-01,holly,Acme,Prickly\n"
    "2027-03-02,ivy,Brook,It climbs\n2027-03-03,yew,Acme,Dark"
)


@pytest.mark.parametrize(
    ("good", "was", "slip"),
    [
        (HEADED, ",ivy", ",,ivy"),
        (WITH_WEEKDAYS, "Tue,", "Teu,"),
        (WITH_WEEKDAYS, "2027-03-02", "2026-03-02"),
        (WITH_SPONSORS, "Brook", "Brook, unpaid"),
        (WITH_SPONSORS, "Brook", "Brook,unpaid"),
    ],
)
def test_a_slip_in_a_rows_shape_is_a_fault_of_that_row(start, sheet, good, was, slip):
    sheet.write_text(good)
    app = start(FIRST_DAY="2027-03-01")
    sheet.write_text(good.replace(was, slip))
    page = Player(app).open(editors_link(sheet))
    assert [day.get_text() for day in page.html.select("#coming-days b")[:3]] == [
        "HOLLY",
        "IVY",
        "YEW",
    ]
    assert "IVY" in page.text("#coming-days tr:has(.error)")
    assert "Clue: unpaid" not in page.text("#coming-days")


@pytest.mark.parametrize(
    "text",
    [
        HEADED.replace("Prickly", '"Prickly').replace("Dark", 'Dark"').replace(",", ", "),
        'word,clue,date\nholly,"Prickly,2027-03-01\nivy,It climbs,2027-03-02\nyew,Dark",2027-03-03',
        HEADED.partition("\n")[2].replace("Prickly", "Cut on 24 December 2026"),
        HEADED.replace("It climbs", "It\x02climbs"),
    ],
    ids=["quotes among spaces", "quotes before dates", "date in a clue", "control character"],
)
def test_odd_text_in_a_clue_costs_no_other_day(start, sheet, text):
    sheet.write_text(HEADED)
    app = start()
    sheet.write_text(text.replace("yew", "oak"))
    page = Player(app).open(editors_link(sheet))
    assert [day.get_text() for day in page.html.select("#coming-days b")[:3]] == [
        "HOLLY",
        "IVY",
        "OAK",
    ]
    assert "ivy" not in page.text("#coming-days tr:has(b)").lower()


def test_a_line_that_was_taken_for_a_heading_is_named(start, sheet):
    sheet.write_text(f"Spring words\n{HEADED}")
    assert "Skipped as headings: line 1" in Player(start()).open(editors_link(sheet)).text()


@pytest.mark.parametrize("failing", [["read", "change"], ["read"]], ids=["down", "waking up"])
def test_a_restart_with_the_store_down_finds_the_last_good_word_later(
    failing, start, sheet, clock, tmp_path
):
    sheet.write_text(HEADED)
    start(DATA=tmp_path)
    sheet.write_text(HEADED.replace("ivy", "Loading..."))
    clock("2027-03-01 13:00")
    down = Mock(side_effect=StoreDownError)
    with patch.multiple(Store, **dict.fromkeys(failing, down)):
        app = start(DATA=tmp_path)
    clock("2027-03-01 14:00")
    assert "IVY" in Player(app).open(editors_link(sheet)).text("#coming-days tr:has(.error)")
