import re

import pytest

from tools.english import build
from tools.english.corrections import ALL_PARTS, CorrectionError, read_corrections
from tools.english.definitions import Definer, suffixed
from tools.english.wordnet import WordNet
from wordle_web.languages import bundled


@pytest.mark.parametrize("name", ["answers", "guesses", "daily", "blocklist"])
def test_lists_are_clean_and_sorted(name):
    words = bundled("en").read_words(name)
    assert list(words) == sorted(set(words))
    assert all(re.fullmatch("[a-z]{3,12}", word) for word in words)


def test_answers_are_guesses_and_none_is_blocked():
    answers = set(bundled("en").read_words("answers"))
    assert answers <= set(bundled("en").read_words("guesses"))
    assert answers.isdisjoint(bundled("en").read_words("blocklist"))
    assert {"embed", "began", "which"} <= answers
    assert answers.isdisjoint({"cats", "walked", "taller", "flies"})


def test_everyday_names_and_loans_are_guesses_but_not_answers():
    everyday = {"april", "monday", "friday", "latin", "muslim", "thai", "iraqi", "diwali", "wifi"}
    assert everyday <= set(bundled("en").read_words("guesses"))
    assert everyday.isdisjoint(bundled("en").read_words("answers"))


def test_first_names_are_not_guesses():
    names = {"david", "emily", "sofia", "oscar", "karen", "daniel", "muhammad"}
    assert names.isdisjoint(bundled("en").read_words("guesses"))


def shown(word):
    fields = bundled("en").definitions[word].split("\t")
    return list(zip(fields[::2], fields[1::2], strict=True))


def test_nearly_every_answer_is_defined_and_every_five_letter_one():
    answers = bundled("en").read_words("answers")
    undefined = set(answers) - set(bundled("en").definitions)
    assert len(undefined) < 0.01 * len(answers)
    assert [word for word in undefined if len(word) == 5] == []


def is_circular(word):
    _, meaning = shown(word)[0]
    forms = {word, *suffixed(word, "s", "es", "ed", "ing")}
    return not forms.isdisjoint(re.findall("[a-z]+", meaning.lower()))


def test_no_five_letter_answer_is_first_defined_by_itself():
    answers = bundled("en").read_words("answers")
    assert [word for word in answers if len(word) == 5 and is_circular(word)] == []


def test_no_word_has_more_than_two_definitions():
    for word in bundled("en").definitions:
        assert len(shown(word)) in (1, 2), word
        assert all(part in ALL_PARTS and meaning for part, meaning in shown(word)), word


@pytest.mark.parametrize(
    ("word", "definition"),
    [
        ("sulky", ("adjective", "sullen or moody")),
        ("dowdy", ("adjective", "dull and unfashionable in dress")),
        ("undue", ("adjective", "more than is reasonable or needed")),
        ("drown", ("verb", "die under water from being unable to breathe")),
        ("float", ("verb", "rest on top of a liquid without sinking, or drift in the air")),
    ],
)
def test_a_word_shows_only_the_sense_that_people_mean(word, definition):
    assert shown(word) == [definition]


def test_a_word_with_two_common_senses_shows_both():
    assert shown("crane") == [
        ("noun", "large long-necked wading bird of marshes and plains in many parts of the world"),
        ("noun", "a tall machine that lifts and moves heavy things"),
    ]


@pytest.fixture(scope="module")
def wordnet():
    if not all(path.exists() for path in build.PACKAGES):
        pytest.skip("needs Debian's SCOWL and WordNet")
    return WordNet(build.WORDNET)


@pytest.fixture(scope="module")
def definer(wordnet):
    return Definer(wordnet, build.read_scowl(build.FAMILIAR_LEVEL, build.ANSWER_SPELLINGS))


@pytest.mark.parametrize(
    ("word", "parts", "opening"),
    [
        ("tiger", ["noun"], "large feline"),
        ("leopard", ["noun"], "large feline"),
        ("dowdy", ["adjective"], "lacking in smartness"),
        ("shrimp", ["noun"], "small slender-bodied"),
        ("found", ["verb"], "a form of find"),
        ("cola", ["noun"], "carbonated drink"),
        ("dance", ["verb", "noun"], "move in a graceful"),
    ],
)
@pytest.mark.slow
def test_the_rule_alone(definer, word, parts, opening):
    definitions = definer.define(word)
    assert [part for part, _ in definitions] == parts
    assert definitions[0].meaning.startswith(opening)


@pytest.mark.slow
def test_a_correction_points_at_a_sense_or_gives_its_own(wordnet):
    text = "# A comment\n\nsulky: adjective 1\nfroze: verb 2 of freeze | pronoun my own words\n"
    assert read_corrections(text, {"sulky", "froze"}, wordnet) == {
        "sulky": [("adjective", "sullen or moody")],
        "froze": [("verb", "a form of freeze: change to ice"), ("pronoun", "my own words")],
    }


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("zzzzz: noun 1", "line 1: 'zzzzz' is not an answer"),
        ("crane noun 4", "is not an answer"),
        ("crane: noun 9", "has no sense noun 9"),
        ("crane: noun 1", "has no sense noun 1"),
        ("crane: pronoun 1", "has no sense pronoun 1"),
        ("crane: noun 4, 5", "has no sense noun 4, 5"),
        ("crane: verb 1 of freeze", "is not a form of the verb 'freeze'"),
        ("crane:", "needs a part of speech"),
        ("crane: noun", "needs a part of speech"),
        ("crane: a tall bird", "unknown part of speech"),
        ("crane: noun 4 | noun 5 | verb 1", "more than 2"),
        ("crane: noun 4 | noun 4", "the same definition twice"),
        ("crane: noun 4\ncrane: noun 5", "line 2: 'crane' is listed twice"),
        ("skunk: noun 3", "unfit for children"),
    ],
)
@pytest.mark.slow
def test_a_bad_correction_is_refused(wordnet, text, complaint):
    with pytest.raises(CorrectionError, match=complaint):
        read_corrections(text, {"crane", "skunk"}, wordnet)


@pytest.mark.slow
def test_the_builder_stops_at_a_bad_correction(wordnet, tmp_path, monkeypatch):
    (tmp_path / "skip.txt").touch()
    (tmp_path / "skip-capitalised.txt").touch()
    (tmp_path / "extra-guesses.txt").touch()
    (tmp_path / "corrections.txt").write_text("crane: noun 9\n")
    monkeypatch.setattr(build, "LISTS", tmp_path)
    monkeypatch.setattr("sys.argv", ["build_words.py", "--check"])
    with pytest.raises(SystemExit, match=r"corrections\.txt, line 1: 'crane' has no sense"):
        build.main()
