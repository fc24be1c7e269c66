"""A list that is misread is never called ready, and a button beside each doubt mends it."""

import json

import pytest

from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import own_link, read, upload

CASES = json.loads((FIXTURES / "misread/expected.json").read_text("utf-8"))
#: What a teacher presses, in turn.
BUTTONS = {
    "clue-below.txt": ["For all of these: It belongs"],
    "list-with-and.txt": ["Play each word"],
    "page-heading.txt": ["Leave it out", "Yes, it is a heading"],
    "same-length-pairs.csv": ["The second column"],
    "speech-tag.txt": ["For all of these"],
    "two-line-definition.txt": ["It belongs", "Leave it out"],
    "wrapped-clue.txt": ["It belongs"],
}


@pytest.fixture
def form(player):
    return player.open("/sets")


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
@pytest.mark.parametrize("name", CASES)
def test_a_list_is_read_right_or_doubted_and_then_mended(bundled_app, name, ending):
    case, content = CASES[name], (FIXTURES / "misread" / name).read_bytes().replace(b"\n", ending)
    page = upload(Player(bundled_app).open("/sets"), content, language=case["language"])
    if name in BUTTONS:
        assert case["or_names"].lower() in page.text("#set-doubts").lower()
        assert "ready" not in page.text()
    for button in BUTTONS.get(name, []):
        page = page.press(button)
    words, clues = map(list, zip(*read(page), strict=True))
    assert (words, clues) == (case["words"], case.get("clues", clues))
    assert page.text("h1") == "Your word set is ready"


def test_a_mend_updates_the_set_and_joins_the_lines_in_the_box(form):
    page = form.submit(
        words="prey - it is hunted\npredator - it hunts other\nanimals\nden - a home"
    )
    after = page.press("It belongs")
    assert (
        after.fields()["words"]
        == "prey - it is hunted\npredator - it hunts other animals\nden - a home"
    )
    assert after.text(".address") == page.text(".address")


@pytest.mark.parametrize(
    ("words", "button", "entries"),
    [
        ("brave adj.\nrun v.\ncat n.", "For all", [("brave", ""), ("run", ""), ("cat", "")]),
        ("brave adj\nrun v\ncat n", "Play only", [("brave", ""), ("run", ""), ("cat", "")]),
        ("brave adj. - bold\nrun v. - race", "For all", [("brave", "bold"), ("run", "race")]),
        (
            "a dog perro\ncat gato\nhen gallina",
            "What follows",
            [("dog", "perro"), ("cat", "gato"), ("hen", "gallina")],
        ),
        (
            "go went\nsit sat\neat ate",
            "Play each",
            [(w, "") for w in ["go", "went", "sit", "sat", "eat", "ate"]],
        ),
        ("cold,warm", "The second", [("cold", "warm")]),
        ("🐱 cat\n🐶 dog\n☀️ sun", "For all", [("cat", "🐱"), ("dog", "🐶"), ("sun", "☀️")]),
        ("cat 🐱\ndog 🐶", "For all", [("cat", "🐱"), ("dog", "🐶")]),
        (
            "shy - quiet\ntimid - easily scared and\nlacking in any confidence",
            "It belongs",
            [("shy", "quiet"), ("timid", "easily scared and lacking in any confidence")],
        ),
        (
            'cat,"a small",1\npet\nowl,a bird,2\nbee,an insect,3',
            "It belongs",
            [("cat", "a small pet"), ("owl", "a bird"), ("bee", "an insect")],
        ),
    ],
)
def test_a_mend_fits_the_shape_of_the_list(form, words, button, entries):
    assert read(form.submit(words=words).press(button)) == entries


def test_a_mend_does_nothing_to_a_line_that_has_since_changed(form):
    page = form.submit(words="cat - purrs\nhen\nfox - barks")
    edited = "owl - hoots\ncat - purrs\nhen - clucks"
    assert page.press("Leave it out", words=edited).fields()["words"] == edited


@pytest.mark.parametrize(
    "mend", ["", "7", "[[1]]", '[["join", 1e999, ""]]', '[["join", 99, "hen"]]', "[" * 5000]
)
def test_a_mend_that_no_page_offered_does_nothing(form, mend):
    page = form.submit(words="cat - purrs\nhen\nfox - barks")
    assert read(page.submit(mend=mend, columns=mend)) == read(page)


def test_what_she_says_is_right_is_not_doubted_again(app, form):
    page = form.submit(words="cat\nice cream\nhen").press("It is right")
    assert (page.text("#set-doubts"), len(read(page))) == (None, 3)
    page = Player(app).open(own_link(page)).press("Update", words="cat\nice cream\nhen\nit clucks")
    assert ("ice cream" in page.text("#set-doubts"), "clucks" in page.text("#set-doubts")) == (
        False,
        True,
    )


def test_words_and_clues_are_swapped_with_one_button(form):
    page = form.submit(words="Name,Type\nBulbasaur,Grass\nSquirtle,Water\nPikachu,Light")
    assert ("bulbasaur", "Grass") in read(page.press("Swap"))


def test_a_repeated_cut_is_said_once_and_hides_no_other(bundled_app):
    words = "redondo/a\nalto/a\nbajo/a\nlento/a\ncasa/hogar"
    page = Player(bundled_app).open("/sets").submit(words=words, language="es")
    assert [" ".join(each.text.split()) for each in page.html.select("#set-doubts li > [id]")] == [
        "Line 1: redondo/a plays REDONDO (and 3 more like it)",
        "Line 5: casa/hogar plays CASA",
    ]
    page = page.press("It is right")
    assert ("redondo" in page.text("#set-doubts"), "hogar" in page.text("#set-doubts")) == (
        False,
        True,
    )
    assert page.press("It is right").text("#set-doubts") is None


@pytest.mark.parametrize(
    "words",
    [
        "otter\tit swims\tLutra lutra\nheron\tit wades\tArdea cinerea",
        "cat, horse, hen\nowl, fox, badger",
        "1. cat.\n2. horse.\n3. hen.",
        "well-known - famous\ndon’t - do not\ncat - it purrs",
        "ice cream\npolar bear\ncat",
        "cat\nsea horse\nhen",
        "cat - it purrs\nhen\nfox",
        "✅ cat\n✅ horse\n✅ hen",
        "cat, horse",
        "word,count\ncat,3\nhen,4",
    ],
)
def test_an_ordinary_list_has_no_doubt(bundled_app, words):
    assert Player(bundled_app).open("/sets").submit(words=words).text("#set-doubts") is None
