"""A pupil is one person, whatever she types and whichever device she picks up."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import (
    LIST,
    href,
    names,
    play,
    report,
    spreadsheet,
    table,
    term,
    word,
)


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        *(
            (each, "Zoë Müller")
            for each in ("zoe", "MULLER, Zoe", "Zoe Mueller", "Zoë 🦄", "Zoe M.")
        ),
        *((each, "Jörg O’Dea") for each in ("Joerg", "O Dea", "odea", "jorg o'dea", "Jörg❤️")),
        *((each, "Sam Lee") for each in ("Lee", "samlee", "Lee S")),
    ],
)
def test_a_name_that_fits_only_one_pupil_is_she_and_is_greeted_as_typed(
    app, made, link, typed, pupil
):
    board = Player(app).open(link).submit(name=typed)
    assert board.text("#whose bdi") == typed
    board.guess("cat")
    assert names(report(made)) == [pupil]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Sam", "Type more"),
        ("sam l", "Type more"),
        ("Zo", "not on"),
        ("O", "not on"),
        ("Ali Lee", "not on"),
        ("🙂", "not on"),
    ],
)
def test_a_name_that_fits_several_or_none_is_asked_about_and_shows_no_other(
    app, link, typed, cause
):
    page = Player(app).open(link).submit(name=typed)
    assert (cause in page.alert, page.fields()["name"]) == (True, typed)
    assert not re.search("Long|Khan|Müller|Dea", page.response.text)
    assert ("newcomer" in page.text()) == (cause == "not on")
    assert bool(page.submit(newcomer="y").alert) == (cause == "Type more")


def test_a_whole_name_is_enough_although_it_is_part_of_another(app, class_page, made, link):
    class_page.submit(roster="Sam")
    play(Player(app), link, "sam", 1)
    assert names(report(made)) == ["Sam"]


def test_the_link_always_asks_and_each_pupil_at_a_tablet_keeps_her_guesses(app, link):
    tablet = Player(app)
    alis = tablet.begin(link, "Ali").guess("aaa")
    question = tablet.open(link)
    assert (question.text(".lead"), "Ali" in question.text()) == ("Who is there?", False)
    assert question.submit(name="Zoe").guess("bbb").rows == ["bbb ---"]
    assert [each.text(".lead") for each in (alis.again(), alis.guess("cat"))] == [
        "Who is there?"
    ] * 2
    assert tablet.begin(link, "Khan").rows == ["aaa -G-"]


def test_a_whole_class_shares_a_tablet(app, player):
    pupils = [f"Pupil {letter}" for letter in "ABCDEFGHIJ"]
    made, tablet = player.open("/sets").submit(words=LIST, roster="\n".join(pupils)), Player(app)
    for name in pupils:
        play(tablet, href(made, "#set-link"), name, 1).press("Next").guess("aaa")
    assert names(report(made)) == pupils
    assert word(tablet.begin(href(made, "#set-link"), "Pupil A")) == "Word 2 of 3"


@pytest.mark.parametrize("is_same_device", [True, False])
@pytest.mark.parametrize("guesses", [(0, 2), (0, 2, 1)])
def test_typing_a_name_shows_how_far_she_is_and_nothing_that_she_did(
    app, link, is_same_device, guesses
):
    tablet = Player(app)
    play(tablet, link, "Ali", *guesses)
    page = (tablet if is_same_device else Player(app)).begin(link, "Ali Khan")
    summary = page.follow("Summary")
    said = "Played earlier: 2 of 3." if len(guesses) == 2 else "You have finished this set."
    assert summary.text(".lead") == said
    for each in (page, summary, page.player.open(f"{link}/review")):
        assert not re.search(r"\b(cat|hen|fox|missed|found|Retry)\b", each.text(), re.IGNORECASE)


def test_next_pupil_leaves_nothing_for_back(app, link):
    summary = play(Player(app), link, "Ali", 0, 1, 1).press("Next")
    assert summary.press("Next pupil").text(".lead") == "Who is there?"
    assert summary.again().text(".lead") == "Who is there?"
    assert not re.search("CAT|purrs", summary.press("Retry").text())


def test_she_goes_on_at_another_device_and_has_one_mark_everywhere(app, class_page, made, link):
    tablet = play(Player(app), link, "Ali", 1).press("Next")
    phone = Player(app).begin(link, "khan")
    assert word(phone) == "Word 2 of 3"
    phone.press("Give up").press("Next").guess("aaa", "fox")
    # The tablet was left at the word that she has since missed.
    assert tablet.guess("hen").press("Next").text("#sent")
    assert table(report(made)) == [("Ali Khan", {"hen": "missed", "fox": "2", "cat": "1"})]
    assert report(made).text("[data-pupil] td") == "2"
    assert term(class_page.again())["Ali Khan"] == ["2/3"]
    for page in (report(made), class_page.again()):
        assert [row[1] for row in spreadsheet(page.press("Download")) if row[0] == "Ali Khan"] == [
            2
        ]


def test_two_devices_that_begin_at_once_make_one_result(app, made, link):
    one, other = (Player(app).begin(link, name) for name in ("Ali", "Khan"))
    one.press("Give up"), other.guess("cat")
    page = report(made)
    assert (table(page)[0][1]["cat"], page.text("#uncounted")) == ("missed", None)


def test_every_device_deals_her_the_same_few_words(app, class_page):
    words = "\n".join(f"word{letter} - {letter}" for letter in "abcdefghijklmnopqrst")
    made = class_page.follow("Make a word set").submit(words=words, order="shuffled", count="3")
    clues = [Player(app).begin(href(made, "#set-link"), "Ali").text("#clue") for _ in range(5)]
    assert len(set(clues)) == 1


def test_after_a_mended_typo_she_plays_only_that_word(app, made, link):
    play(Player(app), link, "Ali", 0, 1, 1)
    made.press("Update", words=LIST.replace("cat", "cot"))
    summary = Player(app).begin(link, "Ali").guess("cot").press("Next")
    assert (summary.text(".lead"), summary.text("#earlier")) == (
        "1 of 1 word found.",
        "Played earlier: 2 of 3.",
    )
    assert report(made).text(".lead") == "1 pupil has finished."


def test_neither_a_retry_nor_a_review_shows_the_next_pupil_an_answer(app, link):
    tablet = Player(app)
    play(tablet, link, "Zoe", 0)
    tablet.open(link)
    assert tablet.open(f"{link}/review").text(".lead") == "Who is there?"
    play(tablet, link, "Ali", 0, 1, 1).press("Next").press("Retry").guess("aaa")
    page = tablet.begin(link, "Khan")
    assert (page.text(".lead"), "CAT" in page.text()) == ("You have finished this set.", False)


@pytest.mark.parametrize("door", ["#set-link", "#class-link"])
def test_her_pages_close_when_another_pupil_gives_a_name_anywhere(app, class_page, link, door):
    later = class_page.follow("Make a word set").submit(words=LIST)
    other, tablet = href(later if door == "#set-link" else class_page, door), Player(app)
    summary = play(tablet, link, "Ali", 0).follow("Summary")
    tablet.open(other).submit(name="Khan")
    assert "CAT" in summary.again().text()
    tablet.open(other).submit(name="Zoe")
    assert summary.again().text(".lead") == "Who is there?"
