"""With a store: a short link, and results that arrive by themselves."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import (
    LIST,
    href,
    listed,
    names,
    own_link,
    play,
    read,
    report,
    table,
)

ROSTER = "Zoë Müller\nAli Khan\n=Max"


@pytest.fixture
def app(site, tmp_path):
    return site("float", DATA=tmp_path, LANGUAGES="es")


@pytest.fixture
def made(player):
    form = player.open("/sets")
    return form.submit(words=LIST, title="Animals", class_name="5B", roster=ROSTER)


@pytest.fixture
def link(made):
    return href(made, "#set-link")


def test_the_link_is_short_and_forgiving_and_opening_it_stores_nothing(app, link, sql):
    code = re.fullmatch("http://localhost/j/([CDFHJKMNPRTWXY347]{8})", link)[1]
    before = sql("SELECT * FROM wordle_store")
    for path in (f"/j/{code.lower()}", f"/J/{code[:4]}-{code[4:]}.", f"/j/{code}/", f"/s/{code}"):
        page = Player(app).open(path)
        assert (page.text("h1"), "Your teacher will see" in page.text()) == ("Animals", True)
    assert Player(app).open(f"/j/{code[:7]}").response.status_code == 404
    assert sql("SELECT * FROM wordle_store") == before


def test_a_set_of_any_size_and_language_has_a_short_link(app, player):
    clue = "una pista muy larga " * 9
    words = "\n".join(f"ñu{a}{b} - {a}{b} {clue}" for a in "abcdefghijkl" for b in "abcdefghij")
    made = player.open("/sets").submit(words=words, language="es")
    link = href(made, "#set-link")
    assert (len(link), len(read(made)), "dense" in made.text()) == (27, 120, False)
    assert Player(app).open(link).submit(name="Ana").guess("ñuaa").status == "won"
    assert Player(app).open(f"{link}/poster").text(".address") == link


def test_each_finished_word_arrives_and_the_report_knows_who_is_missing(app, made, link):
    play(Player(app), link, "muller, ZOE", 1, 0)
    page = report(made)
    assert table(page) == [("Zoë Müller", {"hen": "missed", "cat": "1", "fox": None})]
    assert page.text("#not-handed-in") == "Not started: Ali Khan · =Max"
    assert page.text("#not-finished") == "Not finished: Zoë Müller"
    summary = play(Player(app), link, "Ali Khan", 2, 1, 3).press("Next")
    assert (summary.text("#hand-in-code"), "nothing to hand in" in summary.text()) == (None, True)
    assert "Zoë" not in summary.response.text
    assert report(made).text(".lead") == "1 pupil has finished."


def test_a_retry_changes_no_result(app, made, link):
    play(Player(app), link, "Ali", 0, 1, 1).press("Next").press("Retry").guess("cat").press("Next")
    assert table(report(made))[0][1]["cat"] == "missed"


def test_practice_stores_nothing_and_the_next_pupil_is_asked_her_name(app, link, sql):
    before, tablet = sql("SELECT * FROM wordle_store"), Player(app)
    page = tablet.open(link).press("Practise").guess("cat").press("Next")
    assert (page.text("h1")[:11], "nothing is sent" in page.text()) == ("Word 2 of 3", True)
    page.follow("Summary")
    assert sql("SELECT * FROM wordle_store") == before
    assert tablet.open(link).submit(name="Ali").text("h1")[:11] == "Word 1 of 3"


def test_an_update_keeps_the_link_and_the_results_of_the_words_that_remain(app, made, link):
    pupil = Player(app)
    play(pupil, link, "Ali", 2, 0, 1).press("Next")
    updated = made.press("Update", words="owl\nhen - it lays\ncat")
    assert (href(updated, "#set-link"), updated.text("[role=status]")) == (
        link,
        "The set is updated.",
    )
    pupil.open(link).submit(name="Ali").guess("owl")
    assert table(report(made)) == [("Ali Khan", {"hen": "missed", "cat": "2", "owl": "1"})]
    updated.press("Update", words=LIST)
    assert table(report(made)) == [("Ali Khan", {"hen": "missed", "cat": "2", "fox": "1"})]


def test_enter_asks_whether_to_update_and_a_question_keeps_her_choice(made, link):
    page = made.submit(title="Friday", intent="unsaid")
    assert ("Choose below" in page.alert, page.fields()["title"]) == (True, "Friday")
    asked = page.press("Update", words=f"{LIST}\npiñata")
    assert href(asked.press("Make the link anyway"), "#set-link") == link
    asked = page.press("Make a new set", words=f"{LIST}\npiñata")
    assert href(asked.press("Make the link anyway"), "#set-link") != link


def test_her_link_shows_the_list_as_she_wrote_it_with_its_doubts(app, player):
    words = "# Week 3\nclue,word\nit purrs,cat\nodd,r2d2"
    made = player.open("/sets").submit(words=words)
    assert made.path.startswith("/t/")
    page = Player(app).open(own_link(made))
    assert (page.fields()["words"], "r2d2" in page.text("#set-doubts")) == (words, True)


def test_sending_the_form_twice_makes_one_set_and_one_class(player, clock):
    form = player.open("/sets")
    made = [form.submit(words=LIST, roster=ROSTER) for _ in range(2)]
    assert href(made[0], "#set-link") == href(made[1], "#set-link")
    shown = [a.get_text() for a in player.open("/sets").html.select("#your-sets li a")]
    assert shown == ["Class 1", "Add a class", "2 Mar 2026 · cat, hen, fox… · Class 1"]


def test_an_older_tab_asks_before_it_undoes_a_change(made):
    for _ in range(2):
        assert made.press("Update", words=f"{LIST}\nowl").alert is None
    asked = made.press("Update", title="Pets")
    assert ("another page" in asked.alert, len(read(made.again()))) == (True, 4)
    assert len(read(asked.press("Update"))) == 3


def test_an_older_report_cannot_move_a_set_out_of_its_class(player):
    page = report(player.open("/sets").submit(words=LIST))
    page.submit(roster="Kim", class_name="7A")
    page.submit(roster="Lee", class_name="8B")
    assert page.again().text(".subtitle") == "7A"


def test_after_forget_me_an_open_tab_does_nothing(player, made, link):
    page, own = report(made), own_link(made)
    term = page.follow("5B")
    assert "classes and word sets" in player.open("/forget").text(".warning")
    player.open("/forget").press("Yes")
    assert "out of date" in term.press("Yes, delete the class").alert
    assert "out of date" in page.press("Yes, delete the set").alert
    assert player.open(own).text(".card h2") == "For 5B"


def test_a_set_in_a_withdrawn_language_leaves_its_class_whole(site, tmp_path, player, made):
    player.open("/sets").submit(
        words="sol", language="es", school_class=made.fields()["school_class"]
    )
    player.open("/es/groups").submit(title="Oficina", name="Ana")
    teacher = player.at(site("float", DATA=tmp_path))
    assert len(teacher.open("/sets").follow("5B").html.select("#class-term thead a")) == 1
    assert teacher.open("/groups").response.status_code == 200


def test_a_deleted_set_leaves_nothing(app, player, made, link, stored_kinds):
    play(Player(app), link, "Ali Khan", 1)
    page = report(made)
    for _ in range(2):
        assert page.press("Yes, delete the set").text("#your-sets .entries") is None
    gone = Player(app).open(link)
    assert (gone.response.status_code, "no longer has it" in gone.text()) == (404, True)
    assert stored_kinds() == ["address", "class", "deleted"]
    assert "has been deleted" in made.press("Update").alert
    assert "no set yet" in player.open("/sets").follow("5B").text()


def test_a_lost_reply_takes_nothing_out_of_the_report(app, made, link):
    pupil = Player(app)
    board, jar = play(pupil, link, "Ali", 1).press("Next"), dict(pupil.client._cookies)
    board.guess("hen")
    pupil.client._cookies = jar
    board.follow("Summary")
    assert table(report(made))[0][1]["hen"] == "1"


def test_a_class_can_be_added_at_the_report_and_its_list_changed(app, player):
    made = player.open("/sets").submit(words=LIST)
    play(Player(app), href(made, "#set-link"), "Kim", 1)
    assert "Choose a class" in report(made).press("Give the set").alert
    page = report(made).submit(roster="Kim\nLee")
    assert page.text("#not-handed-in") == "Not started: Lee"
    page.follow("Class 1").submit(class_name="6A").follow("Lee").press("Yes, remove")
    assert "6A" in report(made).text(".subtitle")
    assert report(made).text("#not-handed-in") == "Everyone on the list has started."


def test_nobody_else_can_put_a_set_in_her_class(app, made):
    class_id = made.fields()["school_class"]
    assert Player(app).open("/sets").submit(words=LIST, school_class=class_id).alert


@pytest.mark.parametrize("what", ["set", "results of the class", "class"])
def test_deleted_results_are_gone_and_are_not_sent_again(app, made, link, stored_kinds, what):
    pupil = Player(app)
    board = play(pupil, link, "Ali Khan", 1).press("Next")
    # A browser that has bookmarked none of the class's sets.
    page = report(made) if what == "set" else Player(app).open(report(made).follow("5B").path)
    button = "Yes, delete the class" if what == "class" else "Yes, delete them"
    assert "deleted" in page.press(button).text("[role=status]")
    assert page.press(button).response.status_code == 200
    assert board.guess("hen").text(".lead") == "Who is there?"
    assert table(report(made)) == []
    # The set has gained a row of corrections, which has no name in it.
    assert stored_kinds() == [
        *(["deleted"] * 2 if what == "class" else ["address", "class"]),
        "set",
        "set",
    ]
    assert ("Ali" in report(made).text()) == (what != "class")


def test_a_lesson_goes_on_through_an_outage_and_nothing_is_lost(app, player, made, link, outage):
    tablet, other = Player(app), player.word_set("owl")
    with outage():
        assert tablet.open(link).response.status_code == 503
    tablet.open(link)
    with outage():
        summary = play(tablet, link, "Ali Khan", 1, 0, 1).press("Next")
        assert "does not have all of this yet" in summary.alert
        play(tablet, link, "=Max", 2)
        form = player.open("/sets").submit(words=LIST)
        assert ("Nothing is lost" in form.alert, form.fields()["words"]) == (True, LIST)
    tablet.open(other)
    assert names(report(made)) == ["Ali Khan", "=Max"]
    assert href(form.submit(), "#set-link")


def test_the_poster_keeps_its_address_and_goes_on_counting_after_an_outage(app, link, outage):
    poster = Player(app).open(f"{link}/poster")
    with outage():
        during = poster.again()
    assert (during.text(".address"), during.response.headers["Refresh"]) == (link, "10")


def test_a_change_to_a_class_or_a_set_waits_in_its_form_through_an_outage(made, link, outage):
    school_class = report(made).follow("5B")
    with outage():
        pupils = school_class.press("Add to the class", roster="Ali Khan\nIvy")
        words = made.press("Update this set", words="owl - it hoots")
        assert ["Nothing is lost" in page.alert for page in (pupils, words)] == [True, True]
    assert listed(pupils.press("Save")) == [*ROSTER.splitlines(), "Ivy"]
    updated = words.press("Update this set")
    assert (href(updated, "#set-link"), updated.fields()["words"]) == (link, "owl - it hoots")


def test_wrong_codes_are_limited_but_not_for_a_pupil_who_has_begun(app, link, clock):
    board = Player(app).open(link).submit(name="Ali")
    guesser = app.test_client()
    assert {guesser.get("/s/CCCCCCCC").status_code for _ in range(1200)} == {404}
    assert "Try again in 1 minute" in Player(app).open(link).text()
    assert board.guess("cat").status == "won"
    clock("2026-03-02 12:02")
    assert Player(app).open(link).text("h1") == "Animals"


@pytest.mark.parametrize("has_store", [False, True])
def test_this_browser_lists_its_latest_sets_until_it_is_forgotten(site, app, has_store):
    teacher = Player(app if has_store else site("float", DATABASE="none"))
    for week in range(60):
        teacher.open("/sets").submit(words=LIST, title=f"Week {week}")
    assert read(teacher.open("/sets").follow("Week 55"))
    shown = [a.get_text() for a in teacher.open("/sets").html.select("#your-sets .entries a")]
    assert (shown[:2], len(shown) == 60) == (["Week 55", "Week 59"], has_store)
    assert max(map(len, teacher.cookies.values())) < 3200
    teacher.open("/forget").press("Yes")
    assert teacher.open("/sets").text("#your-sets") is None


def test_after_forget_me_back_shows_no_results_but_her_own_link_does(app, player, made, link):
    play(Player(app), link, "Ali Khan", 1)
    address, back = f"{own_link(made)}/report", {"Referer": "http://localhost/sets"}
    assert names(player.request("GET", address, headers=back)) == ["Ali Khan"]
    player.open("/forget").press("Yes")
    assert player.request("GET", address, headers=back).path == "/sets"
    assert names(player.open(address)) == ["Ali Khan"]
