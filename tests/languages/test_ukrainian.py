"""Ukrainian words with an apostrophe, which are stored without it."""
# ruff: noqa: RUF001

import pytest

from tests.player import Player
from wordle_web.languages import Lexicon, bundled


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon.of(bundled("uk"))


# The six-letter ones have seven characters, and the apostrophe of "любов'ю" comes from a suffix.
@pytest.mark.parametrize("spelling", ["сім'я", "м'який", "об'єкт", "пам'ять", "любов'ю", "б'ють"])
def test_a_word_with_an_apostrophe_is_a_guess_but_not_an_answer(lexicon, spelling):
    word = spelling.replace("'", "")
    assert word in lexicon.guesses[len(word)]
    assert not lexicon.is_answer(word)


def test_an_apostrophe_does_not_make_a_word_long_enough(lexicon):
    assert not lexicon.is_listed("імя")


@pytest.mark.parametrize("name", ["answers", "guesses"])
def test_no_apostrophe_is_stored(name):
    assert set("'\u2019\u02bc").isdisjoint(bundled("uk").read_text(f"{name}.txt"))


@pytest.mark.parametrize("mark", "'’ʼ‘`")
def test_any_apostrophe_can_be_typed_and_no_key_is_in_english(bundled_app, mark):
    player = Player(bundled_app)
    page = player.open(player.challenge("мякий", "/uk"))
    assert page.text(".key.wide") == "Ввід"
    assert page.guess(f"м{mark}який").status == "won"
