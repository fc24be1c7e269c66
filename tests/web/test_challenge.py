import base64

import pytest

from tests.keys import KEY, NEW
from tests.player import Player
from wordle_web.game import Rules
from wordle_web.state import Challenge, formats


@pytest.mark.parametrize("word", ["Zoë", "Siobhan", "hippopotamus"])
def test_a_friend_plays_any_word_under_the_chosen_rules(app, player, word):
    friend = Player(app)
    page = friend.open(player.challenge(word, level="hard", clue_rule="strict"))
    assert page.size == (4, len(word))
    assert "Strict" in page.text("h1")
    assert page.guess(word).status == "won"
    assert friend.stats("practice") == friend.stats("daily") == (0, 0, 0, 0)


def test_the_link_hides_the_word(player):
    token = player.challenge("siobhan").rpartition("/")[2]
    assert b"siobhan" not in base64.urlsafe_b64decode(token + "==").lower()
    assert "siobhan" not in player.open(f"/c/{token}").response.text.lower()


def test_the_clue_stays_text(player):
    clue = '<script>alert("hi")</script> {{ 7*7 }} &amp; 🎂'
    page = player.open(player.challenge("float", clue=clue))
    assert page.text("#clue bdi") == clue
    assert not page.html.select("main script")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"word": ""}, "Type a word"),
        ({"word": "ab"}, "too short"),
        ({"word": "a" * 13}, "too long"),
        ({"word": "r2d2"}, "only the letters"),
        ({"word": "BITCH"}, "blocked"),
        ({"word": "float", "clue": "x" * 101}, "100 characters"),
    ],
)
def test_a_refused_challenge_keeps_what_was_typed(player, fields, cause):
    page = player.open("/challenge").submit(**fields)
    assert cause in page.alert
    assert fields.items() <= page.fields().items()


def test_a_finished_game_offers_its_word_and_rules(player):
    rules = {"level": "hard", "clue_rule": "reuse", "any_letters": "y"}
    form = player.new_game(**rules).guess("float").follow("Challenge a friend with this word")
    assert (rules | {"word": "FLOAT"}).items() <= form.fields().items()


def test_opening_a_link_changes_nothing(player):
    player.open(player.challenge("float")).guess("crane")
    cookie = player.cookie
    player.open(player.challenge("other"))
    assert player.cookie == cookie


def test_a_link_works_while_its_key_is_current_or_a_fallback(site, player, clock):
    link = player.challenge("float")
    clock("2046-01-01")
    rotated = site("float", SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=KEY)
    assert Player(rotated).open(link).status == "playing"
    assert Player(site("float", SECRET_KEY=NEW)).open(link).response.status_code == 404


def test_a_link_cut_off_anywhere_gets_a_friendly_page(player):
    token = player.challenge("float").rpartition("/")[2]
    for length in range(0, len(token), 3):
        page = player.open(f"/c/{token[:length]}")
        assert page.response.status_code == 404
        assert "cut off" in page.text()


@pytest.mark.parametrize("word", ["emily", "peter"], ids=["unlisted", "listed"])
def test_a_word_that_the_maker_typed_takes_any_letters(player, word):
    assert len(player.open(player.challenge(word)).guess("david").rows) == 1


def test_the_maker_can_ask_for_real_words_and_is_told_when_that_cannot_be(player):
    link = player.challenge("peter", any_letters="")
    assert "not in the word list" in player.open(link).guess("david").alert
    ready = player.open("/challenge").submit(word="emily", any_letters="")
    assert "not in the dictionary" in ready.text(".warning")
    assert len(ready.follow("Open").guess("david").rows) == 1


def test_passing_on_a_games_word_keeps_that_games_rules(player):
    form = player.open().guess("float").follow("Challenge a friend with this word")
    assert "not in the word list" in form.submit().follow("Open").guess("david").alert


def test_the_reveal_keeps_the_makers_spelling(player):
    assert player.open(player.challenge("Zoë")).guess("zoe").text("#answer") == "ZOË"


def test_no_token_ends_in_a_character_that_chat_apps_drop(app):
    sealer, challenge = app.extensions["wordle_web"].sealer, Challenge("siobhan", "Irish", Rules())
    made = [formats.CHALLENGE.dumps(challenge, sealer) for _ in range(1000)]
    assert len(made[0]) % 4 == 0, "only a token with no padding can end in any character"
    assert all(token[-1].isalnum() for token in made)


@pytest.mark.parametrize("stray", [".", ")", "/", ").", "%22"])
def test_a_link_opens_the_same_game_with_a_stray_ending(player, stray):
    link = player.challenge("float")
    player.open(link).guess("crane")
    assert player.open(link + stray).guess("float").rows == ["crane --Y--", "float GGGGG"]


@pytest.mark.parametrize(
    ("ending", "said"), [("float", "You won this in 2 guesses"), ("", "You lost this one")]
)
def test_a_result_outlasts_the_next_challenge(player, ending, said):
    first = player.challenge("float")
    page = player.open(first).guess("crane")
    page.guess(ending) if ending else page.press("Give up")
    player.open(player.challenge("other")).guess("other")
    assert said in player.open(first).text("#news")
    player.open(first).guess("float")
    player.open(player.challenge("other")).guess("other")
    assert said in player.open(first).text("#news")


@pytest.mark.parametrize("word", ["zoe", "float", "hippopotamus"])
def test_new_game_after_a_challenge_is_never_an_error(player, word):
    result = player.open(player.challenge(word, level="hard")).guess(word)
    assert result.press("New game").guess("crane").size == (4, 5)
    warning = result.press("New game")
    assert (warning.alert, warning.fields()["level"]) == (None, "hard")
    assert "counts as a loss" in warning.text("[role=status]")
    assert warning.press("Give it up").rows == []
