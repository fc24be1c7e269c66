"""What an editor learns of her readers."""

import csv

import pytest

from tests.daily.editor import editors_link
from tests.figures.crowd import NINE, crowd
from tests.player import Player


@pytest.fixture
def calendar(tmp_path, clock):
    (tmp_path / "days.csv").write_text("date,word\n2026-03-02,float\n2026-03-04,secret\n")
    return tmp_path / "days.csv"


@pytest.fixture
def page(site, calendar, clock, tmp_path):
    app = site("float", CALENDAR=calendar, TIMEZONE="UTC", DATA=tmp_path)
    crowd(app, [*NINE, 2])
    clock("2026-03-03 12:00")
    crowd(app)
    return Player(app).open(editors_link(calendar))


def test_her_page_has_the_last_30_days_as_a_chart_and_a_table(page):
    rows = [" ".join(row.stripped_strings) for row in page.html.select("#past-days tr")[1:]]
    assert rows[:2] == ["FLOAT 3 March fewer than 10", "FLOAT 2 March 10 90% 3.90"]
    assert (len(rows), len(page.html.select("#past-days .plot"))) == (30, 2)


@pytest.mark.parametrize(("browser", "mark", "average"), [("en", ",", "3.9"), ("de", ";", "3,9")])
def test_the_table_downloads_as_her_spreadsheet_expects(page, browser, mark, average):
    address = page.html.select_one("#past-days [download]")["href"]
    reply = page.player.client.get(address, headers={"Accept-Language": browser})
    rows = list(csv.reader(reply.text.splitlines(), delimiter=mark))
    assert rows[-2:] == [
        ["2026-03-02", "FLOAT", "10", "90", average, "10"],
        ["2026-03-03", "FLOAT", "", "", "", ""],
    ]
    assert page.player.open(address.replace("/e/g", "/e/h")).response.status_code == 404


def test_an_outage_leaves_her_the_coming_words(page, site, calendar, tmp_path, outage):
    page.player = Player(site("float", CALENDAR=calendar, TIMEZONE="UTC", DATA=tmp_path))
    with outage():
        text = page.again().text()
    assert ("SECRET" in text, "cannot be shown just now" in text) == (True, True)
