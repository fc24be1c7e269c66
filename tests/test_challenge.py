import base64

import pytest

from tests.player import Player


@pytest.mark.parametrize("word", ["Zoë", "Siobhan", "hippopotamus"])
def test_a_friend_plays_any_word_under_the_chosen_rules(app, player, word):
    friend = Player(app)
    page = friend.open(player.challenge(word, level="hard", clue_rule="strict"))
    assert page.size == (4, len(word))
    assert "strict" in page.text("h1")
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
    assert not page.html.select("script")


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


def test_a_finished_game_offers_its_word(player):
    form = player.open().guess("float").follow("Challenge a friend with this word")
    assert form.fields()["word"] == "FLOAT"


def test_opening_a_link_changes_nothing(player):
    player.open(player.challenge("float")).guess("crane")
    cookie = player.cookie
    player.open(player.challenge("other"))
    assert player.cookie == cookie


def test_a_link_works_while_its_key_is_current_or_a_fallback(site, player, clock):
    link = player.challenge("float")
    clock("2046-01-01")
    rotated = site("float", SECRET_KEY="new", SECRET_KEY_FALLBACKS="test key")
    assert Player(rotated).open(link).status == "playing"
    assert Player(site("float", SECRET_KEY="new")).open(link).response.status_code == 404


def test_a_link_cut_off_anywhere_gets_a_friendly_page(player):
    token = player.challenge("float").rpartition("/")[2]
    for length in range(len(token)):
        page = player.open(f"/c/{token[:length]}")
        assert page.response.status_code == 404
        assert "cut off" in page.text()
