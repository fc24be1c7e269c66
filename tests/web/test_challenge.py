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
        ({"word": "a-bitch"}, "blocked"),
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


def test_no_token_has_characters_that_chat_apps_drop(app, clock):
    clock("2026-12-18 09:30")
    sealer, challenge = app.extensions["wordle_web"].sealer, Challenge("siobhan", "Irish", Rules())
    made = [formats.CHALLENGE.dumps(challenge, sealer) for _ in range(1000)]
    assert len(made[0]) % 4 == 0, "only a token with no padding can end in any character"
    assert all(token[-1].isalnum() and "__" not in token for token in made)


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
    for _ in range(2):
        for _ in range(3):
            player.open(player.challenge("other")).guess("other")
        assert said in player.open(first).text("#news")
        again = player.open(first).guess("float")
        assert f"1/6\nPlayed again. The first try was {'2' if ending else 'X'}/6." in again.share


@pytest.mark.parametrize("word", ["zoe", "float", "hippopotamus"])
def test_new_game_after_a_challenge_is_never_an_error(player, word):
    result = player.open(player.challenge(word, level="hard")).guess(word)
    assert result.press("New game").guess("crane").size == (4, 5)
    warning = result.press("New game")
    assert (warning.alert, warning.fields()["level"]) == (None, "hard")
    assert "counts as a loss" in warning.text("[role=status]")
    assert warning.press("Give it up").rows == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Anne-Marie", "ANNE-MARIE"),
        ("O'Neil", "O'NEIL"),
        (" Mary  Jane! ", "MARY JANE"),
        ("Zoë", "ZOË"),
    ],
)
def test_a_name_is_taken_as_a_set_would_and_passed_on_as_written(player, name, shown):
    result = player.open(player.challenge(name)).guess(shown)
    assert result.text("#answer") == shown
    form = result.follow("Challenge a friend with this word")
    assert form.fields()["word"] == shown
    player.open("/forget").press("Yes")
    assert form.again().fields()["word"] == ""


@pytest.mark.parametrize(("word", "prefix"), [("cat", ""), ("chocolate", ""), ("bonjour", "/fr")])
def test_a_word_of_a_length_with_no_dictionary_is_not_called_unknown(bundled_app, word, prefix):
    player = Player(bundled_app)
    player.set(interface="en")
    ready = player.open(f"{prefix}/challenge").submit(word=word, any_letters="")
    assert f"no dictionary of {len(word)}-letter words" in ready.text(".warning")


def test_three_are_kept_and_a_fourth_warns_even_in_a_tab_that_was_already_open(player):
    links = [player.challenge("float") for _ in range(5)]
    tab = player.open(links[4])
    player.open(links[0]).guess("crane")
    player.open(links[1]).guess("float")
    for link in links[2:4]:
        player.open(link).guess("crane")
    warned = tab.guess("moist")
    assert ("the oldest is given up" in warned.text("#news"), warned.rows) == (True, [])
    assert [len(player.open(link).rows) for link in links] == [1, 0, 1, 1, 0]
    assert len(warned.submit().rows) == 1
    assert "The first try was X/6" in player.open(links[0]).guess("float").share


def test_a_friend_with_another_language_gets_its_instructions_and_stays(bundled_app):
    friend = Player(bundled_app, headers={"Accept-Language": "es"})
    board = friend.open(Player(bundled_app).challenge("float"))
    assert "Jugar en español" not in board.text()
    result = board.follow("Instrucciones en español").guess("crane", "float")
    assert (result.status, result.html.html["lang"]) == ("won", "es")
    assert "interface" not in result.share
    review = friend.open(result.html.select_one("#result .button")["href"])
    assert (review.html.html["lang"], len(review.html.select(".verdict"))) == ("es", 2)


def test_a_revealed_letter_is_in_what_you_know_and_in_the_review(player):
    page = player.open(player.challenge("pizza")).guess("moult").press("Hint").press("Reveal")
    assert page.text("#known bdi") == "P _ _ _ _"
    first, second = page.guess("pizza").follow("Review").html.select(".review")[:2]
    assert "hint" not in first.get_text()
    assert second.select_one(".revealed").get_text() == "A hint showed that the 1st letter is P."


def test_with_one_word_left_a_guess_that_cannot_be_it_is_not_praised(player):
    page = player.open(player.challenge("float")).guess("flota", "crumb", "float")
    row = page.follow("Review").html.select(".review")[1]
    assert row.select_one("[data-score=skill]").get_text() == "0"
    assert row.select_one(".verdict").get_text().startswith("It did not fit")


def test_a_phrase_is_not_defined_as_the_word_that_its_letters_spell(bundled_app):
    player = Player(bundled_app)
    for word, is_defined in [("notable", True), ("no table", False)]:
        result = player.open(player.challenge(word)).guess(word)
        assert bool(result.text(".definitions")) == is_defined
