"""Requests that overlap lose nothing and undo nothing, on each database."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import Context

import pytest

from tests.devices.people import link, linked
from tests.groups import people
from tests.groups.people import join, make_group, settings, totals, weeks_won
from tests.player import Player
from tests.sets.teacher import LIST, choose, href, listed, names, play, report
from tests.store.texts import day, every_row
from wordle_web.store import Store


@pytest.fixture
def app(start, clock):
    return start()


@pytest.fixture
def meanwhile(monkeypatch):
    """`meanwhile(action)` runs it once, after the next request has read and before it writes."""

    def arrange(action):
        change = Store.change_many

        def act_first(*arguments):
            monkeypatch.setattr(Store, "change_many", change)
            Context().run(action)
            return change(*arguments)

        monkeypatch.setattr(Store, "change_many", act_first)

    return arrange


@pytest.fixture
def class_page(player):
    return player.open("/classes").submit(class_name="5B", roster="Ali\nZoë")


@pytest.fixture
def made(class_page):
    return class_page.follow("Make a word set").submit(words=LIST, title="Animals")


def titles(class_page):
    return [each.get_text() for each in class_page.again().html.select("#class-term thead a")]


def test_twelve_sets_added_at_once_are_all_listed_and_all_emptied_with_the_class(
    app, start, player, class_page, database
):
    tabs = [player.at(server) for server in (app, start()) for _ in range(6)]
    for tab in tabs:
        tab.client._cookies = dict(player.client._cookies)
    forms = [tab.open(class_page.path).follow("Make a word set") for tab in tabs]
    with ThreadPoolExecutor(12) as pool:
        made = list(pool.map(lambda n: forms[n].submit(words=LIST, title=n), range(12)))
        list(pool.map(lambda page: play(Player(app), href(page, "#set-link"), "Ali", 1), made))
    assert sorted(map(int, titles(class_page))) == list(range(12))
    class_page.press("Yes, delete the class")
    assert [row for row in every_row(database) if ".results." in row.record] == []


def test_adding_a_set_and_editing_the_pupils_both_stand(class_page, meanwhile):
    form = class_page.follow("Make a word set")
    meanwhile(lambda: class_page.submit(roster="Ali\nIvy"))
    form.submit(words=LIST, title="First")
    meanwhile(lambda: form.submit(words=LIST, title="Second"))
    page = class_page.again().submit(class_name="6B")
    assert (page.text("h1"), listed(page)) == ("6B", ["Ali", "Zoë", "Ivy"])
    assert titles(page) == ["Second", "First"]


def test_two_changes_to_a_class_both_stand(class_page, meanwhile):
    meanwhile(lambda: class_page.follow("Ali").submit(name="Aly"))
    assert listed(class_page.submit(roster="Kim")) == ["Aly", "Zoë", "Kim"]


@pytest.mark.parametrize("first", ["update", "give"])
def test_a_set_that_is_updated_while_it_is_given_is_the_same_in_each_class(
    player, made, meanwhile, first
):
    for name in ("5C", "5D"):
        player.open("/classes").submit(class_name=name, roster="Kim")
    page = made.again()
    actions = [lambda: page.press("Update", words="owl"), lambda: page.press("5C")]
    one, other = actions if first == "update" else actions[::-1]
    meanwhile(one)
    other()
    assert made.again().follow("5C").fields()["words"] == "owl"


def test_a_set_that_is_given_to_two_classes_at_once_is_one_set(player, made, meanwhile):
    for name in ("5C", "5D"):
        player.open("/classes").submit(class_name=name, roster="Kim")
    page = made.again()
    meanwhile(lambda: page.press("5C"))
    page.press("5D").press("Update", words="owl")
    assert [made.again().follow(name).fields()["words"] for name in ("5C", "5D")] == ["owl"] * 2


def test_of_two_edits_of_a_set_the_later_asks(made, meanwhile):
    meanwhile(lambda: made.press("Update", words="owl"))
    assert "another page" in made.press("Update", words="bee").alert
    assert made.again().fields()["words"] == "owl"


@pytest.mark.parametrize("change", ["add a set", "edit the pupils"])
def test_nothing_brings_a_deleted_class_back(class_page, meanwhile, change):
    form = class_page.follow("Make a word set")
    meanwhile(lambda: class_page.press("Yes, delete the class"))
    page = form.submit(words=LIST) if change == "add a set" else class_page.submit(roster="Ivy")
    assert "no longer has it" in page.alert
    assert "has been deleted" in class_page.again().text()


@pytest.mark.parametrize("path", ["/classes", "/sets", "/groups"])
def test_a_form_that_is_sent_again_brings_back_nothing_deleted(player, path):
    form = player.open(path)
    if path == "/groups":
        fields = {"title": "Office", "name": "Ana"}
        deleted = form.submit(**fields)
        deleted.follow("Group settings").press("Yes, delete")
    else:
        fields = {"roster": "Ali", "class_name": "5B", "words": LIST}
        form.submit(**fields)
        deleted = player.open("/sets").follow("5B")
        deleted.press("Yes, delete the class")
    refused = form.submit(**fields)
    assert "out of date" in refused.alert
    assert (refused.submit().alert, deleted.again().response.status_code) == (None, 404)


def test_nobody_joins_by_a_link_that_is_replaced_meanwhile(app, player, meanwhile):
    group = make_group(player)
    meanwhile(lambda: settings(player, group).press("Yes, replace"))
    assert Player(app).open(group).submit(name="Ben").response.status_code == 404
    assert list(totals(player.open(group))) == ["Ana"]


def test_a_set_that_is_added_while_its_class_is_deleted_keeps_no_results(
    app, class_page, made, meanwhile, database
):
    def add_and_play():
        second = class_page.follow("Make a word set").submit(words=LIST)
        play(Player(app), href(second, "#set-link"), "Ali", 1)

    meanwhile(add_and_play)
    class_page.press("Yes, delete the class")
    assert [row for row in every_row(database) if ".results." in row.record] == []


@pytest.mark.parametrize("button", ["Yes, delete the set", "Yes, delete them"])
def test_a_result_that_is_on_its_way_does_not_outlive_its_deletion(
    app, made, meanwhile, database, button
):
    board = play(Player(app), href(made, "#set-link"), "Ali", 1).press("Next")
    meanwhile(lambda: report(made).press(button))
    board.guess("hen")
    assert [row for row in every_row(database) if ".results." in row.record] == []


def test_moving_a_result_keeps_a_removal_made_meanwhile(app, made, meanwhile):
    ali = play(Player(app), href(made, "#set-link"), "Ali", 1).press("Next")
    play(Player(app), href(made, "#set-link"), "Zoë", 1)
    report(made).follow("5B").submit(roster="Ivy")
    alis, zoes = (report(made).follow(name) for name in ("Ali", "Zoë"))
    meanwhile(lambda: alis.press("Yes, clear"))
    choose(zoes, "Move", "Ivy")
    ali.guess("hen")
    assert names(report(made)) == ["Ivy"]


def test_two_tabs_give_a_class_one_revision(app, class_page, made, meanwhile):
    play(Player(app), href(made, "#set-link"), "Ali", 0)
    one, other = report(made), report(made)
    meanwhile(lambda: other.press("Make a set"))
    one.press("Make a set")
    assert titles(class_page) == ["Revision: Animals", "Animals"]


@pytest.mark.parametrize("way", ["join", "rename"])
def test_of_two_who_take_a_name_at_one_moment_only_one_has_it(app, player, meanwhile, way):
    group = make_group(player)
    ben = join(app, group, "Ben")
    page = Player(app).open(group) if way == "join" else settings(player, group)
    meanwhile(lambda: settings(ben, group).submit(name="Cy"))
    assert "has that name" in page.submit(name="Cy").alert
    assert list(totals(player.open(group))) == ["Ana", "Cy"]


def test_a_rename_does_not_bring_back_a_removed_member(app, player, meanwhile):
    group = make_group(player)
    page = settings(join(app, group, "Ben"), group)
    meanwhile(lambda: settings(player, group).follow("Ben").press("Yes, remove"))
    page.submit(name="Benedict")
    assert list(totals(player.open(group))) == ["Ana"]


def test_leaving_erases_nobody_elses_week_won(app, player, meanwhile, clock):
    group = make_group(player)
    question = settings(join(app, group, "Ben"), group)
    people.play(player, 2)

    def let_weeks_pass():
        for number in range(21, 40):
            clock(day(number))
            player.open(group)

    meanwhile(let_weeks_pass)
    question.press("Yes, leave")
    assert weeks_won(player.open(group)) == {"Ana": 1}


def test_a_move_does_not_link_a_device_again_that_was_unlinked_meanwhile(app, player, meanwhile):
    phone = link(player, Player(app))
    board = phone.open("/daily")
    meanwhile(lambda: player.open("/devices").press("Unlink"))
    board.guess("crane")
    assert (linked(player), linked(phone)) == (0, 0)


def test_a_device_that_joins_while_the_others_join_more_is_linked_to_all(app, player, meanwhile):
    phone, tablet, desktop = link(player, Player(app)), Player(app), Player(app)
    question = tablet.open(player.transfer_link())
    meanwhile(lambda: link(desktop, phone))
    question.press("Yes")
    assert [linked(each) for each in (player, phone, tablet, desktop)] == [3] * 4
