"""An editor changes her calendar on a running site, and nobody sees a word before its day."""

import time
from threading import Event

import pytest
from werkzeug import Response

from tests.daily.editor import CSV, editors_link
from tests.daily.test_schedule import answer_on
from tests.player import Player
from tests.processes import serving
from wordle_web import StartupError


def test_a_calendar_needs_a_zone(site, sheet):
    with pytest.raises(StartupError, match="WORDLE_TIMEZONE: a calendar needs"):
        site(CALENDAR=sheet)


def test_no_address_setting_or_api_call_opens_a_date_before_it_begins_in_the_zone(start, clock):
    app = start()
    player, api = Player(app), app.test_client()
    clock("2027-03-02 04:59")
    player.set(timezone="Pacific/Kiritimati")
    player.client.set_cookie("wordle-zone", "Pacific/Kiritimati")
    result = player.open("/daily").guess("holly")
    assert (result.status, "Next puzzle in 1 minute." in result.text()) == ("won", True)
    for page in (result, player.open("/archive")):
        assert "2027-03-02" not in page.response.text
    for path in ("/daily/2027-03-02", "/daily/2027-03-02/review"):
        assert player.open(path).response.status_code == 404
    assert api.post("/api/games", json={"date": "2027-03-02"}).status_code in (400, 422)
    clock("2027-03-02 05:00")
    assert player.open("/daily").guess("bunker").status == "won"
    assert answer_on(app, "2027-03-02") == "bunker"


def test_the_schedule_never_deals_a_word_that_has_a_day_to_come(start, sheet):
    sheet.write_text("2027-03-09,holly")
    app = start("holly float crane moist bulky")
    assert "holly" not in {answer_on(app, f"2027-02-{day}") for day in range(14, 29)}


def test_a_note_takes_the_place_of_the_dictionarys_meaning_after_the_game(start, clock):
    clock("2027-03-02 12:00")
    board = Player(start()).open("/daily")
    assert "See" not in board.text()
    result = board.guess("bunker")
    assert (result.text(".definitions"), "hazard" in result.text()) == ("See <page> 4", False)


def test_a_note_in_the_last_column_may_have_commas(start, sheet):
    sheet.write_text("date,word,clue,note\n2027-03-01,holly,Red,Ouch, says the baker")
    result = Player(start()).open("/daily").guess("holly")
    assert result.text(".definitions") == "Ouch, says the baker"


def test_a_phrase_is_played_as_in_a_set(start, sheet):
    sheet.write_text("2027-03-01,Mince pie")
    board = Player(start()).open("/daily")
    assert (board.size, board.text("#shape")) == ((6, 8), "Letters: 5, 3")
    assert board.guess("mince pie").text("#answer") == "MINCE PIE"


def test_her_page_shows_fourteen_days_and_deals_none(start, sheet, tmp_path):
    page = Player(start(DATA=tmp_path / "data")).open(editors_link(sheet))
    words = [word.get_text() for word in page.html.select("#coming-days b")]
    assert words == ["HOLLY", "BUNKER", *["FLOAT"] * 12]
    assert "Last read on 1 Mar 2027 at 07:00 (America/New_York)" in page.text("#last-read")
    assert page.response.headers["Cache-Control"] == "no-store"


def test_only_her_link_opens_it(start, sheet, app, tmp_path):
    (tmp_path / "other.csv").write_text(CSV)
    link, player = editors_link(sheet), Player(start())
    challenge = player.challenge("holly").replace("/c/", "/e/")
    for each in (link[:-1], challenge, editors_link(tmp_path / "other.csv")):
        assert player.open(each).response.status_code == 404
    assert Player(app).open(link).response.status_code == 404


def test_a_begun_game_has_its_clue_on_a_worker_that_has_not_seen_its_word(start, sheet, clock):
    one, other = [start(DATA=sheet.parent / "data") for _ in "ab"]
    Player(other).open("/daily")
    sheet.write_text("date,word,clue\n2027-03-01,mince pie,Baked")
    clock("2027-03-01 12:01")
    player = Player(one)
    player.open(editors_link(sheet))
    player.open("/daily").guess("aardvark")
    board = player.at(other).open("/daily")
    assert (board.text("#clue"), board.guess("mince pie").status) == ("Clue: Baked", "won")


@pytest.mark.parametrize("restarts", [False, True])
def test_a_begun_game_keeps_its_clue_and_gap_when_the_word_changes(start, sheet, clock, restarts):
    sheet.write_text("date,word,clue,note\n2027-03-01,mince pie,Baked,Recipe on page 2")
    app = start(DATA=sheet.parent / "data")
    player = Player(app)
    player.open("/daily").guess("aardvark")
    sheet.write_text("date,word,clue\n2027-03-01,robin,A bird")
    clock("2027-03-01 12:10")
    Player(app).open(editors_link(sheet))
    assert Player(app).open("/daily").text("#clue") == "Clue: A bird"
    board = player.at(start(DATA=sheet.parent / "data") if restarts else app).open("/daily")
    assert (board.text("#clue"), board.text("#shape")) == ("Clue: Baked", "Letters: 5, 3")
    assert board.guess("mince pie").text(".definitions") == "Recipe on page 2"


def test_a_word_that_comes_back_has_its_new_clue(start, sheet):
    def play(row):
        sheet.write_text(f"date,word,clue\n2027-03-01,{row}")
        player = Player(app := start(DATA=sheet.parent / "data"))
        player.open("/daily").guess("crane")
        return player, app

    play("holly,Old")
    earlier, _app = play("robin,A bird")
    later, app = play("holly,New")
    assert earlier.at(app).open("/daily").text("#clue") == "Clue: A bird"
    assert later.open("/daily").text("#clue") == "Clue: New"


def test_only_https_addresses_in_a_note_are_links(start, sheet):
    note = (
        "See https://example.org/a?b=1&c=2. (Or https://example.org/Holly_(tree)!) Not <a href=x>, "
        "[https://example.org/b]. HTTPS://EXAMPLE.ORG/C\u2014wow, "
        "www.example.org, http://example.org, al@example.org or javascript:alert(1)"
    )
    sheet.write_text(f"date\tword\tnote\n2027-03-01\tholly\t{note}")
    result = Player(start()).open("/daily").guess("holly")
    links = [a["href"] for a in result.html.select(".definitions a")]
    assert links == [
        *("https://example.org/a?b=1&c=2", "https://example.org/Holly_(tree)"),
        *("https://example.org/b", "HTTPS://EXAMPLE.ORG/C"),
    ]
    assert result.text(".definitions") == note


def test_a_date_before_the_first_day_is_reported(start, sheet, caplog):
    page = Player(start(FIRST_DAY="2027-03-02")).open(editors_link(sheet))
    for said in (caplog.text, page.text("#calendar-remarks")):
        assert "line 2 (2027-03-01): before the first day" in said


def test_players_get_an_edit_from_a_slow_source_and_do_not_wait_for_it(start, clock):
    published, answering = [CSV], Event()

    def spreadsheet(environ, start_response):
        assert answering.wait(30)
        return Response(published[-1], mimetype="text/csv")(environ, start_response)

    answering.set()
    with serving(spreadsheet) as url:
        app = start(CALENDAR=url)
        answering.clear()
        published.append(CSV.replace("holly", "robin"))
        clock("2027-03-01 12:05")
        assert answer_on(app, "2027-03-01") == "holly"
        answering.set()
        for _ in range(200):
            if (word := answer_on(app, "2027-03-01")) != "holly":
                break
            time.sleep(0.05)
        assert word == "robin"


def test_a_word_that_is_put_off_after_it_was_dealt_is_marked(start, sheet, tmp_path, clock):
    link, app = editors_link(sheet), start(DATA=tmp_path / "data")
    assert answer_on(app, "2027-03-01") == "holly"
    sheet.write_text(CSV.replace("03-01", "03-09"))
    clock("2027-03-02 12:00")
    assert Player(app).open(link).text("#coming-days .warning") == "It is also the word of 1 March."


def test_a_calendar_that_has_not_changed_leaves_the_database_alone(
    start, sheet, clock, monkeypatch
):
    app, calls = start(), []
    site = app.extensions["wordle_web"]
    change = site.store.change
    monkeypatch.setattr(site.store, "change", lambda *given: calls.append(change(*given)))
    for minute, text, count in [(10, CSV, 0), (20, CSV + "2027-03-09,robin,,", 1), (30, "", 1)]:
        sheet.write_text(text or sheet.read_text())
        clock(f"2027-03-01 12:{minute}")
        site.calendar.days()
        # The calendar's own watcher may have begun this reading.
        site.calendar._reader.join()
        assert (len(calls), site.calendar.read_at.minute) == (count, minute)


@pytest.mark.parametrize("status", [200, 404])
def test_a_published_sheets_address_is_not_logged(start, caplog, status):
    with serving(Response(CSV, status)) as url:
        caplog.set_level("ERROR", "werkzeug")
        caplog.set_level("INFO", "wordle_web")
        try:
            start(CALENDAR=f"{url}/spreadsheets/d/e/2PACX-Qz9/pub?output=csv")
            said = caplog.text
        except StartupError as error:
            said = str(error)
    assert (f"WORDLE_CALENDAR: {url}/...: " in said, "Qz9" in said) == (True, False)
