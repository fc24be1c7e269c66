"""A pupil is one person, whatever she types and whichever device she picks up."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import LIST, choose, href, names, play, report, spreadsheet, table, term

ROSTER = "Zoë Müller\nAli Khan\nSam Lee\nSam Long\nJörg O’Dea"


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path, LANGUAGES="es")


@pytest.fixture
def class_page(player):
    return player.open("/classes").submit(class_name="5B", roster=ROSTER)


@pytest.fixture
def made(class_page):
    return class_page.follow("Make a word set").submit(words=LIST, title="Animals")


@pytest.fixture
def link(made):
    return href(made, "#set-link")


def word(page):
    return page.text("h1")[:11]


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


def test_a_newcomer_is_a_pupil_for_good_once_the_teacher_says_so(app, class_page, made, link):
    later = class_page.follow("Make a word set").submit(words=LIST)
    for each in (made, later):
        play(Player(app), href(each, "#set-link"), "Ali Kahn", 1)
    assert report(made).text("#not-listed").endswith(": Ali Kahn")
    page = report(made).follow("Ali Kahn")
    assert "Choose a pupil" in page.press("It is", pupil="").alert
    assert names(page.press("It is")) == names(report(later)) == ["Ali Khan"]
    assert word(Player(app).open(link).submit(name="kahn")) == "Word 2 of 3"
    class_page.follow("Ali Khan").press("That is someone else")
    assert names(report(later)) == ["Ali Kahn"]


def test_a_newcomer_can_be_added_to_the_list(app, made, link):
    play(Player(app), link, "Ivy", 1)
    page = report(made).follow("Ivy").press("Add as a new pupil")
    assert (names(page), page.text("#not-listed")) == (["Ivy"], None)


def test_a_newcomers_work_follows_her_once_her_name_fits_a_pupil(app, class_page, made, link):
    play(Player(app), link, "Ivy", 0)
    class_page.submit(roster="Ivy Stone")
    assert (
        word(Player(app).begin(link, "Ivy"))
        == word(Player(app).begin(link, "Stone"))
        == "Word 2 of 3"
    )
    assert names(report(made)) == ["Ivy Stone"]


def test_a_renamed_pupil_keeps_her_term_and_gains_what_she_did_as_a_newcomer(
    app, class_page, made, link
):
    board = play(Player(app), link, "Ali", 1).press("Next")
    later = class_page.follow("Make a word set").submit(words=LIST)
    play(Player(app), href(later, "#set-link"), "Aly Kahn", 1, 1)
    page = class_page.follow("Ali Khan")
    assert "Two pupils are called sam lee" in page.submit(name="sam lee").alert
    page.submit(name="Aly Kahn")
    board.guess("hen").press("Next").guess("fox")
    marks = term(class_page.again())
    assert (marks["Aly Kahn"], len(marks)) == (["2/3", "3/3"], 5)


def test_two_pupils_are_merged_with_the_results_of_both(app, class_page, made, link, clock):
    play(Player(app), link, "Sam Long", 0)
    clock("2026-03-02 12:05")
    play(Player(app), link, "Sam Lee", 1, 1)
    marks = term(choose(class_page.follow("Sam Long"), "Merge", "Sam Lee"))
    assert (marks["Sam Lee"], "Sam Long" in marks) == (["1/3"], False)
    assert report(made).text("#uncounted [data-go] th") == "Sam Lee"
    assert word(Player(app).begin(link, "Sam Long")) == "Word 3 of 3"


def test_a_removed_pupil_leaves_nothing(app, class_page, made, link, stored_kinds):
    board = play(Player(app), link, "Ali", 1).press("Next")
    page = class_page.follow("Ali Khan")
    for _ in range(2):
        assert "Ali" not in page.press("Yes, remove").text()
    assert board.guess("hen").text(".lead") == "Who is there?"
    assert ("results" in stored_kinds(), table(report(made))) == (False, [])


def test_a_cleared_pupil_starts_again_and_is_not_dropped_into_a_classmates_game(app, made, link):
    tablet = Player(app)
    tablet.begin(link, "Zoe").guess("aaa")
    board = play(tablet, link, "Ali", 0).press("Next")
    assert "can start again" in report(made).follow("Ali Khan").press("Yes, clear").text()
    assert [each.text(".lead") for each in (board.again(), board.guess("hen"))] == [
        "Who is there?"
    ] * 2
    play(tablet, link, "Ali", 2)
    assert table(report(made)) == [("Ali Khan", {"cat": "2", "hen": None, "fox": None})]


def test_work_under_the_wrong_name_is_moved_and_both_go_on_with_their_own(app, made, link):
    tablet = Player(app)
    board = play(tablet, link, "Ali", 1).press("Next")
    choose(report(made).follow("Ali Khan"), "Move", "Zoë Müller")
    board.guess("hen")
    assert word(Player(app).begin(link, "Zoe")) == "Word 3 of 3"
    play(tablet, link, "Ali", 0)
    assert [(name, marks["cat"]) for name, marks in table(report(made))] == [
        ("Zoë Müller", "1"),
        ("Ali Khan", "missed"),
    ]


def test_with_no_class_a_pupil_is_her_name_and_a_result_is_moved_to_another(app, player):
    made = player.open("/sets").submit(words=LIST)
    link = href(made, "#set-link")
    play(Player(app), link, "Kmi", 1)
    page = report(made).follow("Kmi")
    assert "Type a name" in page.submit(name="").alert
    assert names(page.submit(name="Kim")) == ["Kim"]
    assert word(Player(app).begin(link, "KIM ❤️")) == "Word 2 of 3"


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


def test_a_newcomer_who_is_added_during_her_first_word_has_one_result(app, class_page, made, link):
    tablet = Player(app)
    tablet.begin(link, "Ivy").guess("aaa")
    class_page.submit(roster="Ivy Stone")
    assert len(tablet.begin(link, "Ivy").guess("cat").rows) == 2
    assert word(Player(app).begin(link, "Stone")) == "Word 2 of 3"


def test_a_pupil_who_is_renamed_meanwhile_goes_on_and_one_who_is_removed_is_asked(
    app, class_page, link
):
    summary = play(Player(app), link, "Ali", 1).follow("Summary")
    class_page.follow("Ali Khan").submit(name="Aly Khan")
    assert "1 of 3 played" in summary.press("Your class’s sets").text()
    class_page.again().follow("Aly Khan").press("Yes, remove")
    assert "not on the class’s list" in summary.press("Your class’s sets").alert


def test_a_part_name_that_the_teacher_has_given_to_one_of_two_stays_hers(app, player, class_page):
    made = player.open("/sets").submit(words=LIST)
    link = href(made, "#set-link")
    play(Player(app), link, "Sam", 1)
    page = report(made).submit(school_class=made.html.find("option", string="5B")["value"])
    choose(page.follow("Sam"), "It is", "Sam Long")
    assert word(Player(app).open(link).submit(name="sam")) == "Word 2 of 3"


def test_a_longer_name_does_not_leave_its_old_part_to_a_classmate(app, class_page, link):
    class_page.follow("Sam Lee").submit(name="Samantha Lee")
    assert "Type more" in Player(app).open(link).submit(name="Sam").alert


def test_a_merge_of_a_renamed_pupil_can_be_taken_back(app, class_page, made, link):
    play(Player(app), link, "Sam Long", 1)
    page = class_page.follow("Sam Long").submit(name="Sammy Long").follow("Sammy Long")
    choose(page, "Merge", "Sam Lee").follow("Sam Lee").press("That is someone else")
    assert names(report(made)) == ["Sam Long"]


def test_a_pupil_who_is_removed_during_her_first_word_does_not_come_back(
    app, class_page, made, link
):
    board = Player(app).begin(link, "Ali")
    class_page.follow("Ali Khan").press("Yes, remove")
    assert (board.guess("cat").text(".lead"), names(report(made))) == ("Who is there?", [])
