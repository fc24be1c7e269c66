import re

import pytest

from wordle_web.words.bundled import read_definitions, read_words


@pytest.mark.parametrize("name", ["answers", "guesses", "daily", "blocklist"])
def test_lists_are_clean_and_sorted(name):
    words = read_words(name)
    assert list(words) == sorted(set(words))
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)


def test_answers_are_guesses_and_none_is_blocked():
    answers = set(read_words("answers"))
    assert answers <= set(read_words("guesses"))
    assert answers.isdisjoint(read_words("blocklist"))
    assert {"embed", "began", "which"} <= answers
    assert answers.isdisjoint({"cats", "walked", "taller", "flies"})


def test_nearly_every_answer_is_defined_for_each_part_of_speech():
    definitions = read_definitions()
    assert len(definitions) > 0.99 * len(read_words("answers"))
    assert set(definitions["crane"].split("\t")[::2]) == {"noun", "verb"}
