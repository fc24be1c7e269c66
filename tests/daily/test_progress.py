"""How a player has been doing, on her stats."""

from datetime import date, timedelta

import pytest

from tests.devices.people import link
from tests.figures.crowd import NINE, crowd
from tests.groups.people import play
from tests.player import Player
from tests.records import plant
from wordle_web.coach import Coach
from wordle_web.game import Day, History, Scores, Stats


@pytest.fixture
def app(site, clock):
    return site("float gloat bloat crane moist")


def table(player, selector):
    rows = player.open("/stats").html.select(f"{selector} tr")[1:]
    return [[cell.get_text() for cell in row.select("th, td")] for row in rows]


def finish(player, *guesses):
    page = player.open("/daily").guess(*guesses)
    return page.press("Give up") if page.status == "playing" else page


def scores_of(review):
    return [review.text(f"[data-score={name}]") for name in ("skill", "luck")]


def test_her_average_is_set_against_everyones_on_the_days_that_have_figures(site, clock):
    app = site("float")
    player = Player(app)
    crowd(app, NINE)
    for day, guesses in [(2, 3), (3, 7), (5, 2)]:
        clock(f"2026-03-0{day} 13:00")
        play(player, guesses)
    page = player.open("/stats")
    assert page.text("#progress [data-stat=average]") == "4.00"
    assert page.text("#against-everyone").endswith("was 3.00 and everyone’s was 4.00.")
    days = [["5 March", "2", "\u2013"], ["3 March", "lost", "\u2013"], ["2 March", "3", "4.00"]]
    assert table(player, "#progress") == days


def test_a_review_keeps_its_scores_and_a_finish_reviews_nothing(app, player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(Coach, "review")
        result = finish(player, "bulky", "wharf")
    assert table(player, "#scores") == []
    review = result.follow("Review")
    assert table(player, "#scores") == [["2 March", *scores_of(review)]]
    assert "Set-Cookie" not in review.again().response.headers


def test_only_the_game_that_counted_has_scores(app, player, clock):
    player.open("/daily/2026-02-01").guess("bulky", "wharf").press("Give up").follow("Review")
    player.open("/").guess("bulky", "wharf").press("Give up").follow("Review")
    finish(player).follow("Review")
    assert table(player, "#scores") == []


def test_scores_follow_linked_devices_and_the_try_that_stands(app, player, clock):
    phone, tablet = link(player, Player(app)), Player(app)
    review = finish(player, "bulky", "wharf").follow("Review")
    assert table(phone, "#scores") == [["2 March", *scores_of(review)]]
    finish(tablet, review.text("#summary + p b"))
    link(phone, tablet)
    assert table(player, "#scores") == []


def test_the_last_30_dailies_and_90_reviews_with_their_trend(app, player):
    days = {n: Day(4, True, Scores(60 if n < 52 else 80, 50)) for n in range(-50, 61)}
    plant(player, stats=Stats(history=History() | History(days=days)))
    finish(player, "bulky").follow("Review")
    page, rows = player.open("/stats"), table(player, "#scores")
    assert (len(rows), rows[0][1], len(table(player, "#progress table:not(#scores)"))) == (
        90,
        "\u2013",
        30,
    )
    assert rows[-1][0].split()[0] == str((date(2026, 3, 2) - timedelta(days=89)).day)
    assert page.text("div:has(> [data-trend=skill])") == "Skill80 was 60"
    assert page.text("[data-stat=recent-average]") == "4.10"


def test_a_review_whose_guesses_are_gone_says_so_and_keeps_its_scores(app, player, clock):
    review = finish(player, "bulky", "wharf").follow("Review")
    for day in range(3, 7):
        clock(f"2026-03-0{day} 13:00")
        finish(player)
    page = review.again()
    assert (page.html.find(id="board"), "are gone" in page.text("#no-review")) == (None, True)
    assert "You lost this one. Skill: {} Luck: {}".format(*scores_of(review)) in page.text()


@pytest.mark.parametrize("path", ["/review", "/daily/2026-01-05/review", "challenge"])
def test_no_review_of_a_game_that_is_not_here_opens_a_board(player, path):
    page = player.open(path if path[0] == "/" else f"{player.challenge('float')}/review")
    assert page.text("#no-review").startswith("There is nothing to review")
    assert page.follow("Go to the game").status == "playing"


def test_an_archive_win_looks_and_sounds_different_in_the_calendar(site, clock):
    player = Player(site("float"))
    clock("2026-03-05 13:00")
    play(player, 2), play(player, 2, day=1)
    late, counted = player.open("/archive").html.select("[data-state=won]")
    assert (late.get("class"), counted.get("class")) == (["late"], None)
    assert ["in the archive" in each.get_text() for each in (late, counted)] == [True, False]
