"""The coach as players meet it."""

import re
import subprocess
import sys
from statistics import mean

import pytest

from tests.player import Player
from tests.processes import ROOT
from wordle_web.languages import bundled


@pytest.mark.usefixtures("clock")
def test_a_hint_comes_in_steps_and_shows_in_the_share_block(bundled_app):
    player = Player(bundled_app)
    page = player.open("/daily/2026-01-01").guess("fuzzy").press("Hint")
    assert re.match(r"[\d,]+ answers are still possible", page.text("#hint"))
    assert page.text("#suggestion") is None
    page.press("Suggest")
    page = page.press("Suggest")
    assert player.open("/daily/2026-01-01").text("#hint") == page.text("#hint")
    page = page.guess(page.text("#suggestion"))
    assert (len(page.rows), page.text("#hint")) == (2, None)
    assert "X/6 💡 2 hints" in page.press("Give up").share


@pytest.mark.parametrize("rule", ["free", "reuse", "strict"])
def test_following_the_hints_wins(bundled_app, rule):
    player = Player(bundled_app)
    player.set(daily_clue_rule=rule)
    page = player.open("/daily/2026-01-01")
    while page.status == "playing":
        page = page.press("Hint").press("Suggest")
        assert page.text("#suggestion").lower() in bundled("en").read_words("answers")
        page = page.guess(page.text("#suggestion"))
        assert page.alert is None
    assert page.status == "won"


def test_a_short_list_reveals_a_letter_and_never_the_word(player):
    page = player.open().guess("fjord").press("Hint")
    assert page.text("#hint").startswith("1 answer is still possible")
    page.press("Reveal a letter")
    page = page.press("Reveal a letter")
    assert page.text("#hint") == "The 2nd letter is L."
    assert "float" not in page.response.text.lower()
    page = page.guess("crane")
    assert page.text("#hint") == "The 2nd letter is L."
    page = page.guess("gloat").press("Hint")
    assert "Reveal a letter" not in page.text()
    assert "2 hints" in page.guess("float").share


def test_a_challenge_never_calls_the_coachs_word_the_answer(player):
    page = player.open(player.challenge("float")).guess("bloat").press("Hint")
    assert "may be one it does not know" in page.text("#hint")
    page = player.open(player.challenge("emily")).guess("tares", "doily").press("Hint")
    assert page.text("#hint").startswith("The coach can show you one letter")
    page = page.press("Reveal a letter")
    assert (page.text("#hint"), page.text("#suggestion")) == ("The 1st letter is E.", None)
    assert "💡 1 hint" in page.guess("emily").share


@pytest.mark.parametrize("word", ["chocolate", "float"])
def test_a_hint_that_gave_nothing_is_not_counted(player, word):
    page = player.open(player.challenge(word)).press("Hint")
    assert (
        page.text("#hint")
        == "The coach can show you one letter of the word. For more help, press “Reveal a letter”."
    )
    assert "hint" not in page.guess(word).share


def test_a_hint_is_free_once_every_letter_has_been_seen(player):
    page = player.open(player.challenge("peter")).press("Hint").press("Reveal a letter")
    page = page.guess("meter").press("Hint")
    assert "You have already seen every letter" in page.text("#hint")
    assert page.guess("peter").share.startswith("Wordle Web challenge 2/6 💡 1 hint\n")


@pytest.mark.parametrize("make", [Player.challenge, Player.word_set])
def test_the_coach_counts_only_words_with_the_letters_that_it_revealed(player, make):
    link = make(player, "pizza")
    page = player.begin(link).guess("crane").press("Hint").press("Reveal")
    page = page.guess("salsa").press("Hint")
    assert ". The coach knows 7 words that fit" in page.text("#hint")
    page.guess("meter", "pizza")
    review = player.open(f"{link}/review")
    first, second, third, _ = review.html.select(".review:not(#coach)")
    after_first, before_second = (
        int(row.select_one(".narrowing").get_text().split()[place].replace(",", ""))
        for row, place in ((first, 2), (second, 0))
    )
    assert after_first > 10 * before_second, "the letter counts from the turn that it was shown"
    assert all(word[0] == "P" for word in second.select_one(".left b").get_text().split())
    assert int(third.select_one("[data-score=skill]").get_text()) < 79


def test_the_review_does_not_praise_a_guess_that_overlooks_a_revealed_letter(player):
    page = player.open(player.challenge("peter")).press("Hint").press("Reveal a letter")
    review = page.guess("meter", "peter").follow("Review")
    assert review.text(".verdict").startswith("It could not be the answer, but it tried new")


def test_the_coach_spells_its_words_as_the_reveal_does(bundled_app):
    page = Player(bundled_app).open("/pt/daily/2026-01-01").submit(action="count")
    page = page.submit(action="suggest")
    assert page.text("#suggestion") == "TERÇO"
    review = page.guess("xampu").submit(action="give_up").follow("Análise")
    assert "TERÇO" in review.text(".verdict")


def test_the_review_leads_with_the_games_skill_and_luck(bundled_app):
    page = Player(bundled_app).open("/daily/2026-01-01")
    while page.status == "playing":
        page = page.press("Hint").press("Suggest")
        page = page.guess(page.text("#suggestion"))
    review = page.follow("Review")
    skills, lucks = (
        [int(score.get_text()) for score in review.html.select(f"[data-score={name}]")]
        for name in ("skill", "luck")
    )
    assert skills == [99] * (1 + len(page.rows))
    assert lucks[0] == round(mean(lucks[1:]))
    assert page.text("#answer") in review.html.select(".left")[-1].get_text()
    assert "shorter list" not in review.text()


def test_the_review_of_a_name_has_no_counts(player):
    review = player.open(player.challenge("emily")).guess("tares", "emily").follow("Review")
    assert not review.html.select(".narrowing, .chart, [data-score]")
    assert "did not find" in review.text("#coach")


def test_the_review_waits_for_the_end(player):
    player.open().guess("crane")
    page = player.open("/review")
    assert (page.path, page.status) == ("/", "playing")


def test_the_review_shows_each_row_and_the_coachs_own_game(bundled_app):
    page = Player(bundled_app).open("/daily/2026-01-01").guess("fuzzy", "crane").press("Give up")
    answer = page.text("#answer")
    review = page.follow("Review")
    assert review.text("#summary").startswith("You gave up after 2 guesses.")
    assert re.fullmatch(r"2,035 → [\d,]+ words left", review.text(".narrowing"))
    assert len(review.html.select(".review details:not([open]) .chart")) == 2
    for figure in ("Words before 2,035", "FUZZY leaves, on average", "Coach’s", "Words after"):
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
app = create_app({"SECRET_KEY": "key" * 11})
page = Player(app).open("/daily/2026-01-01").guess("qajaq", "fuzzy")
print("numpy" in sys.modules)
page.press("Hint").press("Suggest")
print("numpy" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.split() == ["False", "True"]
