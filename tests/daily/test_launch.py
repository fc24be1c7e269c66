"""A site's own first day, and the daily as its home page."""

import pytest

from tests.player import Player

pytestmark = pytest.mark.usefixtures("clock")


def test_launch_day_is_puzzle_1_with_no_archive_before_it(site):
    player = Player(site("float", FIRST_DAY="2026-02-28"))
    result = player.open("/daily").guess("float")
    assert result.text("h1").startswith("Daily 3 2 Mar")
    assert result.share.startswith("Wordle Web 3 1/6")
    february = player.open("/archive").follow("← Feb")
    assert [a.span.get_text() for a in february.html.select(".calendar a")] == [
        "28 February, puzzle 1"
    ]
    assert not february.html.select("[rel=prev]")
    assert len(february.html.select("main nav a")) == 2
    for path in ("/daily/2026-02-27", "/archive?month=2026-01"):
        assert player.open(path).response.status_code == 404


def test_a_first_day_moves_no_word_and_no_streak(site, bundled_app, clock):
    player = Player(bundled_app)
    answer = Player(bundled_app).open("/daily").press("Give up").text("#answer")
    player.open("/daily").guess(answer)
    for first_day, title in (("2026-03-02", "Daily 1 "), ("2025-03-02", "Daily 366 ")):
        app = site(FIRST_DAY=first_day)
        assert Player(app).open("/daily").guess(answer).status == "won"
        assert player.at(app).open("/daily").text("h1").startswith(title)
        assert player.at(app).stats("daily") == (1, 1, 1, 1)
    assert (
        Player(app).open("/daily/2025-12-31").press("Give up").text("h1").startswith("Archive 305")
    )


def test_before_launch_there_is_no_puzzle_to_see(site):
    player = Player(site("float", FIRST_DAY="2026-04-01"))
    for path in ("/daily", "/archive", "/daily/2026-04-01", "/daily/2026-03-02"):
        assert "The first puzzle is on 1 Apr 2026" in player.open(path).text()
    assert player.open("/stats").response.status_code == 200
    assert player.open().guess("float").status == "won"


def test_stats_brought_before_launch_go_on_with_puzzle_1(site, clock):
    player = Player(site("float", FIRST_DAY="2026-04-01"))
    figures = {"played": "5", "wins3": "5", "streak": "5", "best_streak": "5"}
    player.open("/stats/bring").submit(**figures).press("Yes")
    clock("2026-04-01 12:00")
    player.open("/daily").guess("float")
    assert player.stats("daily") == (6, 6, 6, 6)


@pytest.mark.parametrize("prefix", ["", "/es"])
def test_the_daily_can_be_home_and_practice_stays_reachable(site, prefix):
    player = Player(site("float", HOME="daily", LANGUAGES="es"))
    home = player.open(f"{prefix}/")
    assert (home.path, home.html.select_one(".brand")["href"]) == (f"{prefix}/daily",) * 2
    practice = player.open(home.html.select_one("header nav a")["href"])
    result = practice.submit(action="give_up")
    assert (result.path, result.status) == (f"{prefix}/practice", "lost")
    assert player.open(result.html.select_one("#result .button")["href"]).text("#summary")


def test_practice_has_its_own_address_on_any_site(player):
    assert player.open("/practice").guess("crane").path == "/"
