"""A class's one address, its page, and the sets that it shares with others."""

import re

import pytest

from tests.player import Player
from tests.sets.classes.conftest import ROSTER
from tests.sets.teacher import LIST, href, names, play, read, report, spreadsheet, table, term
from tests.store.texts import day


@pytest.fixture
def address(class_page):
    return href(class_page, "a#class-link")


def titles(page):
    return [each.get_text() for each in page.html.select("#open-sets bdi")]


def test_one_address_asks_who_is_there_and_lists_the_open_sets(app, class_page, address, clock):
    assert "No set is open" in Player(app).open(address).text()
    class_page.follow("Make a word set").submit(words=LIST, title="Animals")
    clock(day(7))
    class_page.follow("Make a word set").submit(words="sol\nluna", language="es")
    door = Player(app).open(address)
    assert (door.text(".lead"), titles(door)) == ("Who is there?", ["Word set", "Animals"])
    assert not re.search(r"Khan|\bsol\b", door.response.text)
    assert "Type more" in door.submit(name="Sam").alert
    summary = door.submit(name="ali").press("Word set").guess("sol").follow("Summary")
    sets = summary.press("Your class’s sets")
    assert [" ".join(each.text.split()) for each in sets.html.select("#open-sets button")] == [
        "Word set 9 Mar 2026 · 1 of 2 played",
        "Animals 2 Mar 2026 · 0 of 3 played",
    ]
    page = class_page.again()
    assert (href(page, "a#class-link"), term(page)["Ali Khan"]) == (address, ["1/2", "\u2013"])
    assert page.text("#class-term thead a") == "9 Mar 2026 · sol, luna…"
    assert "until at least 13 Apr 2027" in page.text("#kept-until")
    assert Player(app).open(f"{address}/poster").text(".address") == address


def test_a_newcomer_is_asked_only_once(app, made, address):
    sets = Player(app).open(address).submit(name="Ivy").press("Go on as a newcomer")
    sets.press("Animals").guess("cat")
    assert names(report(made)) == ["Ivy"]


@pytest.mark.parametrize("where", ["class", "set"])
def test_a_closed_set_is_not_listed_or_played_and_keeps_what_was_on_its_way(
    app, class_page, made, link, address, outage, where
):
    board = Player(app).begin(link, "Ali")
    with outage():
        board = board.guess("cat").press("Next")
    closed = (class_page.again() if where == "class" else made).press("Close")
    assert titles(Player(app).open(address)) == []
    for page in (board.guess("hen"), Player(app).open(link)):
        assert (page.response.status_code, "has closed this set" in page.text()) == (200, True)
    assert table(report(made)) == [("Ali Khan", {"cat": "1", "hen": None, "fox": None})]
    closed.press("Open again")
    assert (titles(Player(app).open(address)), board.guess("hen").status) == (["Animals"], "won")


def test_the_address_goes_on_through_an_outage(app, made, address, outage):
    Player(app).open(address).submit(name="Zoe").press("Animals")
    with outage():
        board = Player(app).open(address).submit(name="Ali").press("Animals").guess("cat")
    board.press("Next")
    assert names(report(made)) == ["Ali Khan"]


def test_a_code_can_be_typed_at_j_and_again_when_it_is_wrong(app, link, address):
    box = Player(app).open("/j")
    assert "Type the code" in box.submit(code=" ").alert
    wrong = box.submit(code=link[-7:].lower())
    assert (wrong.response.status_code, wrong.fields()["code"]) == (404, link[-7:])
    assert wrong.submit(code=f" {link[-8:-4].lower()} {link[-4:]}").text("h1") == "Animals"
    assert box.submit(code=f"{address}/").text("h1") == "5B"
    assert Player(app).open("/J").text("h1") == Player(app).open("/j/").text("h1") == box.text("h1")


def test_a_young_class_taps_first_names_only_once_its_teacher_says_so(
    app, class_page, made, link, address
):
    assert "Zoë" not in Player(app).open(address).response.text
    assert "Anyone with the class’s address" in class_page.text()
    shown = class_page.submit(tap_names="y").text("#names-shown")
    assert shown == "Ali · Jörg · Sam Le · Sam Lo · Zoë"
    for each in (address, link):
        door = Player(app).open(each)
        assert not re.search("Khan|Müller|Long|Dea", str(door.html.body))
        assert " · ".join(b.text for b in door.html.select("#names-to-tap button")) == shown
    Player(app).open(address).press("Sam Lo").press("Animals").guess("cat")
    assert names(report(made)) == ["Sam Long"]
    class_page.again().submit(tap_names=None)
    assert "Zoë" not in Player(app).open(link).response.text


@pytest.mark.parametrize("name", ["5B", ""])
def test_making_a_class_going_back_and_making_it_again_gives_one(player, name):
    pages = [player.open("/classes").submit(class_name=name, roster=ROSTER) for _ in range(2)]
    player.open("/sets").submit(words=LIST, class_name=name, roster=ROSTER)
    assert href(pages[0], "#class-link") == href(pages[1], "#class-link")
    assert len(player.open("/sets").html.select("#your-sets .chips b")) == 1


def test_a_deleted_classs_address_says_so(app, class_page, address):
    class_page.press("Yes, delete the class")
    assert "no longer has it" in Player(app).open(address).alert


def test_a_class_over_a_term(app, class_page, made, link):
    play(Player(app), link, "Ali Khan", 1, 0, 2)
    play(Player(app), link, "=Visitor\uffff", 0)
    revision = report(made).press("Make a set")
    assert (revision.text("h1"), len(read(revision))) == ("Revision: Animals", 2)
    assert report(made).press("Make a set").text(".address") == revision.text(".address")
    week_2 = class_page.follow("Make a word set").submit(words=LIST, title="Again")
    play(Player(app), href(week_2, "#set-link"), "Ali Khan", 1, 0, 0)
    page = class_page.again()
    assert term(page)["Ali Khan"] == ["1/3", "\u2013", "2/3"]
    assert page.text("#hardest tr:nth-child(2)") == "hen2 of 2"
    rows = [row[:4] for row in spreadsheet(page.press("Download"))]
    assert (rows[0], rows[2], rows[-1]) == (
        ["Name", "Animals (3)", "Revision: Animals (2)", "Again (3)"],
        ["Ali Khan", 2, None, 1],
        ["=Visitor", 0, None, None],
    )


def test_pages_show_a_term_at_a_time_and_the_download_has_all(app, class_page, address):
    for week in range(15):
        class_page.follow("Make a word set").submit(words=LIST, title=week)
    page, door = class_page.again(), Player(app).open(address)
    assert len(term(page)["Ali Khan"]) == len(titles(door)) == 13
    earlier = page.follow("Earlier sets")
    assert [each.text for each in earlier.html.select("#class-term thead a")] == ["1", "0"]
    assert term(earlier.follow("Later sets")) == term(page)
    assert (
        titles(door.follow("Earlier"))
        == titles(door.submit(name="Ali").press("Earlier"))
        == ["1", "0"]
    )
    assert spreadsheet(page.press("Download"))[0][1:16] == [f"{week} (3)" for week in range(15)]


@pytest.fixture
def shared(player, made):
    player.open("/classes").submit(class_name="5C", roster="Kim Roy\nAli Khan")
    return made.again().press("5C")


def test_one_set_serves_two_classes_each_with_its_own_link_and_results(
    app, player, made, link, shared
):
    play(Player(app), link, "Ali Khan", 1)
    assert (href(shared, "#set-link") != link, read(shared)) == (True, read(made))
    assert (shared.text(".card h2"), table(report(shared))) == ("For 5C", [])
    assert shared.follow("Show the poster").text("h1") == "Animals · 5C"
    assert player.open("/sets").text("#your-sets .entries") == "Animals · 5B, 5C"


def test_an_update_reaches_every_class_and_giving_it_again_makes_no_copy(
    app, player, made, link, shared
):
    player.open("/classes").submit(class_name="5D", roster="Lee")
    stale = made.again()
    third = stale.press("5D")
    updated = shared.press("Update", words=LIST.replace("cat", "cot"))
    assert "for every class" in updated.text("[role=status]")
    for each in (made, shared, third):
        assert Player(app).begin(href(each, "#set-link"), "Lee").guess("cot").status == "won"
    assert href(stale.press("5D"), "#set-link") == href(third, "#set-link")
    assert len(term(player.open("/sets").follow("5D"))["Lee"]) == 1


def test_an_update_with_another_class_chosen_adds_that_class(app, made, link):
    play(Player(app), link, "Ali Khan", 1)
    given = made.press("Update", roster="Kim", class_name="5C")
    assert (given.text(".card h2"), names(report(given))) == ("For 5C", [])
    assert names(report(made.press("Update", school_class=""))) == ["Ali Khan"]


def test_a_set_is_taken_from_one_class_or_deleted_for_all(app, player, made, link, shared):
    def statuses():
        links = link, href(shared, "#set-link")
        return [Player(app).open(each).response.status_code for each in links]

    left = report(made).press("Yes, take it away")
    assert (left.text(".card h2"), statuses()) == ("For 5C", [404, 200])
    again = left.press("5B")
    report(again).press("Yes, delete the set")
    assert (statuses(), player.open("/sets").text("#your-sets .entries")) == ([404, 404], None)


def test_a_set_with_no_class_keeps_its_link_unless_others_have_played_it(app, player, class_page):
    unused, used = (player.open("/sets").submit(words=LIST, title=n) for n in range(2))
    play(Player(app), href(used, "#set-link"), "Kim", 1)
    assert href(unused.press("5B"), "#set-link") == href(unused, "#set-link")
    assert (names(report(used.press("5B"))), names(report(used))) == ([], ["Kim"])


def test_nobody_else_can_give_her_class_a_set(app, made):
    stranger = Player(app)
    stranger.open("/classes").submit(roster="Kim")
    page = stranger.open("/sets").submit(words=LIST).submit(for_class=made.fields()["school_class"])
    assert page.response.status_code == 404


def test_an_update_that_would_hide_most_marks_of_any_class_asks_first(app, made, shared):
    play(Player(app), href(shared, "#set-link"), "Kim", 1, 1, 1)
    asked = made.press("Update", words="cat\nowl\nbee")
    assert ("2 of the set’s 3 marks" in asked.alert, read(made.again())) == (True, read(made))
    assert asked.press("Update", words="ant").alert
    assert href(asked.press("Make a new set"), "#set-link") != href(made, "#set-link")
    assert [word for word, _clue in read(asked.press("Update"))] == ["cat", "owl", "bee"]
