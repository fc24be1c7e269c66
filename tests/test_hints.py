"""The coach as players meet it."""

import subprocess
import sys

import pytest

from tests.player import Player
from tests.processes import ROOT


@pytest.fixture(scope="module")
def rhymes(site):
    return site("batch catch hatch latch match patch watch")


def test_a_hint_comes_in_steps_and_shows_in_the_share_block(rhymes):
    player = Player(rhymes)
    page = player.open().guess("fjord").press("Hint")
    assert "7 answers are still possible" in page.text("#hint")
    assert "Try" not in page.text("#hint")
    page.press("Suggest")
    page = page.press("Suggest")
    assert "The best word that could be the answer is" in page.text("#hint")
    assert player.open().text("#hint") == page.text("#hint")
    page = page.guess(page.text("#hint b"))
    assert (len(page.rows), page.text("#hint")) == (2, None)
    assert "X/6 💡 2 hints" in page.press("Give up").share


@pytest.mark.parametrize("rule", ["free", "reuse", "strict"])
def test_following_the_hints_wins(bundled_app, rule):
    page = Player(bundled_app).open("/daily/2026-01-01")
    page.player.set(daily_clue_rule=rule)
    while page.status == "playing":
        page = page.press("Hint").press("Suggest")
        page = page.guess(page.text("#hint b"))
        assert page.alert is None
    assert page.status == "won"


def test_a_hint_keeps_a_half_entered_word(player):
    page = player.open().submit(key="f").press("Hint", guess="l")
    assert page.tapped == "fl"
    assert "1 hint" in page.guess("oat").share


def test_a_challenge_draws_on_the_whole_dictionary_and_says_when_nothing_fits(player):
    page = player.open(player.challenge("xqzvk", any_letters="y")).press("Hint")
    assert int(page.text("#hint b").split()[0].replace(",", "")) > 11_000
    page = page.guess("xqzvv").press("Hint")
    assert "No word" in page.text("#hint")
    assert "did not find" in page.guess("xqzvk").follow("Review").text("#coach")


def test_the_review_waits_for_the_end(player):
    player.open().guess("crane")
    page = player.open("/review")
    assert (page.path, page.status) == ("/", "playing")


def test_the_review_shows_each_row_and_the_coachs_own_game(bundled_app):
    page = Player(bundled_app).open("/daily/2026-01-01").guess("fuzzy", "crane").press("Give up")
    answer = page.text("#answer")
    review = page.follow("Review")
    assert len(review.html.select(".review .chart")) == 2
    for figure in ("Answers before 2,035", "FUZZY leaves, on average", "Coach’s", "Answers after"):  # noqa: RUF001
        assert figure in review.text(".review")
    assert review.html.select("#coach .row")[-1].get_text() == answer


@pytest.mark.parametrize("path", ["/", "/daily", "/daily/2026-01-01", "cat", "hippopotamus"])
def test_every_kind_of_game_has_a_review_even_with_no_guess(player, path):
    page = player.open(path if path[0] == "/" else player.challenge(path))
    assert "no guesses" in page.press("Give up").follow("Review").text()


def test_numpy_is_loaded_only_when_the_coach_is_asked():
    script = """
import sys
from tests.player import Player
from wordle_web import create_app
page = Player(create_app({"SECRET_KEY": "key"})).open().guess("qajaq", "fuzzy")
print("numpy" in sys.modules)
page.press("Hint").press("Suggest")
print("numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.split() == ["False", "True"]
