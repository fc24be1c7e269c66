"""A teacher says who a newcomer is, renames, merges and removes pupils, and moves results."""

import pytest

from tests.player import Player
from tests.sets.teacher import LIST, choose, href, listed, names, play, report, table, term, word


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


@pytest.mark.parametrize("typed", ["Ivy", "Ivy 🦊"])
def test_a_newcomers_work_follows_her_once_her_name_fits_a_pupil(
    app, class_page, made, link, typed
):
    play(Player(app), link, typed, 0)
    class_page.submit(roster="Ivy Stone")
    assert (
        word(Player(app).begin(link, typed))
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
    assert board.guess("hen").text(".lead") == "Who is there?"
    tablet.begin(link, "Zoe").guess("hen")
    assert word(Player(app).begin(link, "Zoe")) == "Word 3 of 3"
    play(tablet, link, "Ali", 0)
    assert [(name, marks["cat"]) for name, marks in table(report(made))] == [
        ("Zoë Müller", "1"),
        ("Ali Khan", "missed"),
    ]


@pytest.mark.parametrize("button", ["Yes, clear", "Move"])
def test_an_old_page_does_nothing_to_a_result_that_it_never_showed(app, made, link, button):
    play(Player(app), link, "Ali", 0)
    old = report(made).follow("Ali Khan")
    old.press("Yes, clear")
    play(Player(app), link, "Ali", 1)
    page = choose(old, button, "Zoë Müller") if button == "Move" else old.press(button)
    assert "out of date" in page.alert
    assert table(page) == [("Ali Khan", {"cat": "1", "hen": None, "fox": None})]


def test_the_old_page_of_a_merged_pupil_does_not_remove_the_other(class_page):
    old = class_page.follow("Sam Long")
    choose(old, "Merge", "Sam Lee")
    assert "Sam Lee" in listed(old.press("Yes, remove"))


def test_nobody_is_renamed_to_a_name_that_a_classmate_can_type(class_page):
    class_page.follow("Ali Khan").submit(name="Aly Kahn")
    assert "Two pupils are called" in class_page.follow("Sam Lee").submit(name="Ali Khan").alert


def test_a_result_that_is_moved_to_a_name_with_an_emoji_is_found_without_it(app, player):
    made = player.open("/sets").submit(words=LIST)
    play(Player(app), href(made, "#set-link"), "Kmi", 1)
    report(made).follow("Kmi").submit(name="Kim 🦊")
    assert word(Player(app).begin(href(made, "#set-link"), "Kim")) == "Word 2 of 3"


def test_with_no_class_a_pupil_is_her_name_and_a_result_is_moved_to_another(app, player):
    made = player.open("/sets").submit(words=LIST)
    link = href(made, "#set-link")
    play(Player(app), link, "Kmi", 1)
    page = report(made).follow("Kmi")
    assert "Type a name" in page.submit(name="").alert
    assert names(page.submit(name="Kim")) == ["Kim"]
    assert word(Player(app).begin(link, "KIM ❤️")) == "Word 2 of 3"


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
