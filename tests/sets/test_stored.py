"""With a store: a short link, and results that arrive by themselves."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import LIST, href, names, play, read, report, spreadsheet, table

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
    tablet.open(f"{link}/summary")
    assert sql("SELECT * FROM wordle_store") == before
    assert tablet.open(link).submit(name="Ali").text("h1")[:11] == "Word 1 of 3"


def test_a_whole_class_on_one_tablet_and_none_sees_anothers_result(app, made, link):
    tablet, pupils = Player(app), [f"Pupil {letter}" for letter in "ABCDEFGHIJ"]
    for name in pupils:
        assert not re.search("Pupil [A-J]|FOX|no room", tablet.open(link).text())
        play(tablet, link, name, 1, 1, 1)
    assert names(report(made)) == pupils
    assert tablet.open(link).submit(name="Pupil A").rows == []


def test_of_two_goes_the_first_counts_until_it_is_removed(app, made, link):
    first = Player(app)
    play(first, link, "Ali Khan", 0)
    play(Player(app), link, "ali khan", 1, 1, 1)
    first.open(link).press("Next").press("Give up")
    page = report(made)
    assert page.text("#hardest tr:nth-child(2) td") == "1 of 1"
    assert page.text("#class-report .again th") == "Ali Khan go 2, counted for new words only"
    assert (page.text(".lead"), page.text("#not-finished")) == ("1 pupil has finished.", None)
    rows = page.follow("Assign or remove")
    page = rows.press("Remove", **{rows.html.select("[type=checkbox]")[1]["name"]: "y"})
    assert table(page) == [("Ali Khan", {"cat": "1", "hen": "1", "fox": "1"})]
    assert first.open(f"{link}/summary").text(".lead") == "Who is there?"
    assert len(table(report(made))) == 1


def test_a_name_that_is_not_on_the_list_is_assigned_with_a_suggestion(app, made, link):
    pupil = Player(app)
    play(pupil, link, "Ali", 1)
    play(Player(app), link, "Zoey", 1)
    assert report(made).text("#not-listed").endswith(": Ali · Zoey")
    rows = report(made).follow("Assign or remove")
    alis, zoeys = rows.html.select("input[type=text]")
    assert (alis["value"], zoeys["value"]) == ("Ali Khan", "")
    assert "40 characters" in rows.submit(**{zoeys["name"]: "z" * 41}).alert
    assert rows.press("Remove").text("#not-listed").endswith(": Ali · Zoey")
    rows.submit(**{zoeys["name"]: "zoe muller"})
    pupil.open(f"{link}/who").submit(name="Ali Khan").press("Next").guess("hen")
    assert names(report(made)) == ["Zoë Müller", "Ali Khan"]
    assert report(made).text("#not-handed-in") == "Not started: =Max"


def test_an_update_keeps_the_link_and_the_results_of_the_words_that_remain(app, made, link):
    pupil = Player(app)
    play(pupil, link, "Ali", 2, 0, 1).press("Next")
    updated = made.press("Update", words="owl\nhen - it lays\ncat")
    assert (href(updated, "#set-link"), updated.text("[role=status]")) == (
        link,
        "The set is updated.",
    )
    pupil.open(link).submit(name="Ali").guess("owl")
    assert table(report(made)) == [("Ali", {"hen": "missed", "cat": "2", "owl": "1"})]
    updated.press("Update", words=LIST)
    assert table(report(made)) == [("Ali", {"hen": "missed", "cat": "2", "fox": "1"})]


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
    page = Player(app).open(made.text("#own-link"))
    assert (page.fields()["words"], "r2d2" in page.text("#set-doubts")) == (words, True)


def test_sending_the_form_twice_makes_one_set_and_one_class(player):
    form = player.open("/sets")
    made = [form.submit(words=LIST, roster=ROSTER) for _ in range(2)]
    assert href(made[0], "#set-link") == href(made[1], "#set-link")
    listed = [a.get_text() for a in player.open("/sets").html.select("#your-sets li a")]
    assert listed == ["Class 1", "Add a class", "cat, hen, fox… · Class 1"]


def test_a_class_over_a_term(app, player, made, link):
    play(Player(app), link, "Ali Khan", 1, 0, 2)
    play(Player(app), link, "Visitor\uffff", 0)
    revision = report(made).press("Make a set")
    assert (revision.text("h1"), len(read(revision))) == ("Revision: Animals", 2)
    assert report(made).press("Make a set").text(".address") == revision.text(".address")
    week_2 = player.open("/sets").follow("5B").follow("Make a word set").submit(words=LIST)
    play(Player(app), href(week_2, "#set-link"), "Ali Khan", 1, 0, 0)
    term = report(made).follow("5B")
    assert term.html.select("[data-pupil]")[1].get_text(" ") == "Ali Khan 1/3 \u2013 2/3"
    assert term.text("#hardest tr:nth-child(2)") == "hen2 of 2"
    assert [row[:4] for row in spreadsheet(term.press("Download"))] == [
        ["Name", "Animals (3)", "Revision: Animals (2)", "Word set (3)"],
        ["Zoë Müller", None, None, None],
        ["Ali Khan", 2, None, 1],
        ["=Max", None, None, None],
        ["Visitor", 0, None, None],
    ]


def test_one_step_gives_the_set_to_another_class(app, player, made, link):
    player.open("/sets").follow("Add a class").submit(class_name="5C", roster="Kim, Lee")
    play(Player(app), link, "Ali Khan", 1)
    copy = made.again().press("5C")
    assert (href(copy, "#set-link") != link, read(copy)) == (True, read(made))
    assert (table(report(copy)), report(copy).text("#not-handed-in")) == (
        [],
        "Not started: Kim · Lee",
    )
    assert names(report(made)) == ["Ali Khan"]
    assert (copy.text(".card h2"), href(copy.press("5B"), "#set-link")) == ("For 5C", link)
    assert copy.follow("Show the poster").text("h1") == "Animals · 5C"


def test_an_update_never_takes_results_out_of_their_class(app, made, link):
    play(Player(app), link, "Ali Khan", 1)
    assert "make a new set" in made.press("Update", roster="Kim").alert
    assert "make a new set" in made.press("Update", school_class="").alert


def test_an_older_tab_asks_before_it_undoes_a_change(player, made):
    for _ in range(2):
        assert made.press("Update", words=f"{LIST}\nowl").alert is None
    asked = made.press("Update", title="Pets")
    assert ("another page" in asked.alert, len(read(made.again()))) == (True, 4)
    assert len(read(asked.press("Update"))) == 3
    one, other = (player.open("/sets").follow("5B") for _ in range(2))
    one.submit(roster=f"{ROSTER}\nKim")
    assert "another page" in other.submit(class_name="6B").alert
    assert other.again().text("form summary") == "4 pupils"


def test_an_older_report_cannot_move_a_set_out_of_its_class(player):
    page = report(player.open("/sets").submit(words=LIST))
    page.submit(roster="Kim", class_name="7A")
    assert page.submit(roster="Lee", class_name="8B").text(".subtitle") == "7A"


def test_after_forget_me_an_open_tab_does_nothing(player, made, link):
    page, own = report(made), made.text("#own-link")
    term = page.follow("5B")
    assert "classes and word sets" in player.open("/forget").text(".warning")
    player.open("/forget").press("Yes")
    assert "out of date" in term.press("Yes, delete the class").alert
    assert "out of date" in page.press("Yes, delete the set").alert
    assert player.open(own).text(".card h2") == "For 5B"


def test_a_row_that_was_given_to_another_pupil_is_not_resumed_by_its_typed_name(app, made, link):
    tablet = Player(app)
    play(tablet, link, "Ali Khan", 1)
    rows = report(made).follow("Assign or remove")
    rows.submit(**{rows.html.select_one("input[type=text]")["name"]: "Zoë Müller"})
    assert tablet.open(f"{link}/who").submit(name="Ali Khan").rows == []
    assert tablet.open(f"{link}/who").submit(name="Zoe Muller").status == "won"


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
    assert stored_kinds() == ["class", "deleted"]
    assert "has been deleted" in made.press("Update").alert
    assert "no set yet" in player.open("/sets").follow("5B").text()


def test_once_a_pupil_has_been_through_the_set_the_next_sees_nothing_of_hers(app, made, link):
    tablet = Player(app)
    summary = play(tablet, link, "Ali Khan", 0, 1, 1).press("Next")
    summary.press("Retry")
    assert tablet.open(link).text(".lead") == "Who is there?"
    summary = tablet.open(link).submit(name="Ali Khan").guess("cat").press("Next")
    assert summary.press("Next pupil").text(".lead") == "Who is there?"
    assert not re.search("Ali|FOX", summary.again().text())


def test_a_lost_reply_takes_nothing_out_of_the_report(app, made, link):
    pupil = Player(app)
    board, jar = play(pupil, link, "Ali", 1).press("Next"), dict(pupil.client._cookies)
    board.guess("hen")
    pupil.client._cookies = jar
    pupil.open(f"{link}/summary")
    assert table(report(made))[0][1]["hen"] == "1"


def test_a_class_can_be_added_at_the_report_and_its_list_changed(app, player):
    made = player.open("/sets").submit(words=LIST)
    play(Player(app), href(made, "#set-link"), "Kim", 1)
    page = report(made).submit(roster="Kim\nLee")
    assert page.text("#not-handed-in") == "Not started: Lee"
    page.follow("Class 1").submit(roster="Kim", class_name="6A")
    assert "6A" in report(made).text(".subtitle")
    assert report(made).text("#not-handed-in") == "Everyone on the list has started."


@pytest.mark.parametrize(
    "roster",
    [
        "1. Zoë Müller\r\n2. Ali Khan\r\n\r\n",
        "Surname\tFirst name\tClass\nMüller\tZoë\t5B\nKhan\tAli\t5B",
        "\ufeffName\n- Müller, Zoë\n- Khan, Ali",
        "Zoë Müller, Ali Khan",
        "Müller, Zoë; Khan, Ali",
        "Pupil name\tParent name\nZoë Müller\tJo Müller\nAli Khan\tSam Khan",
        "Last\tFirst\nMüller\tZoë\nKhan\tAli",
        "Class 7A register\nName\tGender\tForm\nZoë Müller\tF\t7A\nAli Khan\tM\t7A",
        "N°;Nom;Prénom\n1;Müller;Zoë\n2;Khan;Ali",
        "Apellidos y nombre\nMüller, Zoë zm@example.org\nKhan, Al\u0131",
        "•\tZøë Müłler\n•\tAli Khan",
        "Zoë Müller <zm@example.org>; Ali Khan <ak@example.org>",
        'id,name\n101,"Zoë Müller"\n102,"Ali Khan"',
    ],
)
def test_a_roster_as_teachers_paste_it(app, player, roster):
    made = player.open("/sets").submit(words=LIST, roster=roster)
    for name in ("zoe muller", "Ali Khan"):
        play(Player(app), href(made, "#set-link"), name, 1)
    assert not report(made).html.select("#not-listed, #not-handed-in bdi")


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Sam\nAli\nsam", "Two pupils are called sam"),
        ("Ali\n" + "x" * 41, "40 characters"),
        ("\n".join(f"Pupil {n}" for n in range(501)), "500 pupils"),
        (" ", "Paste the pupils"),
    ],
    ids=["twice", "long", "many", "none"],
)
def test_a_bad_roster_is_named_and_nothing_is_lost(player, roster, cause):
    page = player.open("/sets").submit(words=LIST, roster=roster, class_name="5B")
    assert cause in page.alert
    assert (page.fields()["words"], page.fields()["roster"]) == (LIST, roster)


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
    assert stored_kinds() == ["deleted" if what == "class" else "class", "set", "set"]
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


def test_a_change_to_a_class_or_a_set_waits_in_its_form_through_an_outage(made, link, outage):
    school_class = report(made).follow("5B")
    with outage():
        pupils = school_class.press("Save", roster="Ali Khan\nIvy")
        words = made.press("Update this set", words="owl - it hoots")
        assert ["Nothing is lost" in page.alert for page in (pupils, words)] == [True, True]
    assert pupils.press("Save").fields()["roster"].split() == ["Ali", "Khan", "Ivy"]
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
    listed = [a.get_text() for a in teacher.open("/sets").html.select("#your-sets .entries a")]
    assert (listed[:2], len(listed) == 60) == (["Week 55", "Week 59"], has_store)
    assert max(map(len, teacher.cookies.values())) < 3200
    teacher.open("/forget").press("Yes")
    assert teacher.open("/sets").text("#your-sets") is None


def test_after_forget_me_back_shows_no_results_but_her_own_link_does(app, player, made, link):
    play(Player(app), link, "Ali Khan", 1)
    address, back = f"{made.text('#own-link')}/report", {"Referer": "http://localhost/sets"}
    assert names(player.request("GET", address, headers=back)) == ["Ali Khan"]
    player.open("/forget").press("Yes")
    assert player.request("GET", address, headers=back).path == "/sets"
    assert names(player.open(address)) == ["Ali Khan"]


def test_a_misspelt_name_gets_a_suggestion(app, made, link):
    play(Player(app), link, "Ali Kahn", 1)
    assert "Ali Khan" in report(made).follow("Assign or remove").fields().values()
