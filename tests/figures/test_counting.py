"""How everyone did in a daily: what is counted, who is told, and what the store keeps."""

from threading import Event

import pytest

from tests.devices.people import link
from tests.figures.crowd import NINE, ask, crowd
from tests.groups.people import play
from tests.player import Player
from wordle_web.figures import FigureRepository
from wordle_web.store import Store


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path, LANGUAGES="es")


def spread(page):
    return [" ".join(li.get_text().split()) for li in page.html.select("#day-figures li")]


def test_the_tenth_to_finish_sees_the_figures_with_her_own_bar_marked(app, player):
    crowd(app, NINE[:-1])
    assert play(Player(app), 7).text("#day-figures") is None
    assert ask(app).json["error"]["code"] == "too_few_players"
    Player(app).open("/daily").guess("crane")
    page = play(player, 3)
    assert page.html.find(id="day-figures")["data-played"] == "10"
    said = "10 played it here, with an average of 4.0 guesses. You beat 6 of them."
    assert page.text("#day-figures p") == said
    assert spread(page)[1:] == [
        *("2 guesses: 1", "3 guesses: 3 You", "4 guesses: 4"),
        *("5 guesses: 0", "6 guesses: 1", "Lost: 1"),
    ]
    assert ask(app).json == {
        **{"date": "2026-03-02", "language": "en", "begun": 11, "played": 10, "won": 9},
        **{"wins": [0, 1, 3, 4, 0, 1], "average": 4.0},
    }


def test_no_page_has_them_before_she_has_finished(app, player):
    crowd(app, [*NINE, 3])
    board = player.open("/daily")
    for page in (board, board.guess("crane"), player.open("/stats"), player.open("/archive")):
        assert not page.html.select("#day-figures, #against-everyone")


def test_a_past_daily_shows_them_and_only_dailies_in_their_time_count(app, player, clock):
    crowd(app, [*NINE, 3])
    late = Player(app).open("/daily").guess("crane")
    clock("2026-03-20")
    late.guess("float")
    player.open().guess("float")
    player.open("/es/daily/2026-03-02").submit(action="give_up")
    assert spread(play(player, 7, day=2))[-1] == "Lost: 1 You"
    assert (ask(app).json["played"], ask(app, language="es").status_code) == (10, 404)


@pytest.mark.parametrize("guesses", [["float"], ["crane", "float"]])
def test_a_move_that_is_sent_twice_counts_once_on_any_server(app, site, tmp_path, player, guesses):
    crowd(app)
    other_server, page = site("float", DATA=tmp_path), player.open("/daily")
    for word in guesses:
        jar = dict(player.client._cookies)
        page.guess(word)
        player.client._cookies = jar
        page.player = player.at(other_server)
        page = page.guess(word)
        page.player = player
    figures = ask(other_server).json
    assert (figures["begun"], figures["played"]) == (10, 10)


@pytest.mark.parametrize("meets_an_outage", [False, True])
def test_a_game_on_two_linked_devices_counts_once(app, player, outage, meets_an_outage):
    crowd(app)
    phone = link(player, Player(app))
    if meets_an_outage:
        with outage():
            play(player, 2), play(phone, 3)
    else:
        player.open("/daily").guess("crane")
        phone.open("/daily").guess("float")
    figures = ask(app).json
    assert (figures["begun"], figures["played"], figures["wins"][1]) == (10, 10, 2)


def test_after_a_few_days_the_store_has_only_counts(app, clock, sql):
    def sizes():
        return sql("SELECT length(record) FROM wordle_store WHERE record LIKE '2.stamps.%'")

    crowd(app, [1])
    of_one_player = sizes()
    crowd(app)
    clock("2026-03-06 13:00")
    crowd(app, [1])
    assert (sizes(), ask(app).json["played"]) == (of_one_player, 10)


def test_a_finish_is_one_write_and_results_share_one_read_a_minute(
    app, site, tmp_path, player, clock, monkeypatch
):
    crowd(app)
    page, calls = player.open("/daily").guess("crane"), []

    def noting(name):
        method = getattr(Store, name)
        return lambda store, topics, *rest: (
            topics and calls.append(name),
            method(store, topics, *rest),
        )[1]

    for name in ("read_many", "change_many"):
        monkeypatch.setattr(Store, name, noting(name))
    page = page.guess("moist", "float").again().again()
    assert calls == ["change_many"]
    crowd(site("float", DATA=tmp_path), [1])
    calls.clear()
    assert page.again().text("#day-figures b") == "10"
    clock("2026-03-02 12:01")
    assert (page.again().again().text("#day-figures b"), calls) == ("11", ["read_many"])


def test_a_store_that_hangs_holds_up_no_game_and_they_are_counted_afterwards(app, monkeypatch):
    is_back, count = Event(), FigureRepository.count
    monkeypatch.setattr("wordle_web.figures.scoreboard.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(FigureRepository, "count", lambda *each: is_back.wait(60) and count(*each))
    crowd(app, [*NINE, 3])
    assert not is_back.is_set()
    is_back.set()
    assert ask(app).json["played"] == 10


def test_in_an_outage_the_api_gives_its_last_copy_or_says_so(app, site, tmp_path, outage, clock):
    crowd(app, [*NINE, 3])
    restarted = site("float", DATA=tmp_path)
    clock("2026-03-02 13:00")
    with outage():
        assert (ask(app).json["played"], ask(restarted).status_code) == (10, 503)


@pytest.mark.parametrize("settings", [{"DATABASE": "none"}, {"DISABLE": "figures"}], ids=str)
def test_a_site_may_keep_none(site, clock, settings):
    app = site("float", **settings)
    crowd(app, [*NINE, 3])
    assert play(Player(app), 2).text("#day-figures") is None
    assert ask(app).json["error"]["code"] == "no_figures"
    assert "how many begin" not in Player(app).open("/help").text()


@pytest.mark.parametrize("day", ["2026-03-04", "2025-12-31", "20260302", "today"])
def test_the_api_takes_only_a_day_that_has_begun(app, day):
    assert (ask(app, day).status_code, ask(app, day).json["error"]["code"]) == (404, "unknown_day")


def test_any_request_sends_on_what_met_an_outage(app, outage, monkeypatch):
    with outage():
        crowd(app, [3])
        ask(app)
    is_sent = Event()
    monkeypatch.setattr(FigureRepository, "count", lambda *_: is_sent.set() or {})
    app.test_client().get("/healthz")
    assert is_sent.wait(60)


def test_a_daily_whose_guesses_are_gone_still_leads_to_its_figures(app, player, clock):
    crowd(app)
    for day in range(2, 8):
        clock(f"2026-03-0{day} 13:00")
        play(player, 2)
    assert "2 guesses: 2 You" in spread(player.open("/daily/2026-03-02").follow("How everyone did"))
    assert Player(app).open("/daily/2026-03-02/review").text("#day-figures") is None
