"""Making a group, joining it, leaving it and coming back."""

import re

import pytest

from tests.devices import people as devices
from tests.groups.people import join, make_group, play, settings, totals
from tests.player import Player


def test_a_link_is_short_and_opening_it_joins_nothing_and_names_nobody(app, link, ana, sql):
    assert re.fullmatch(r"http://localhost/g/[a-z2-7]{16}", link)
    before, page = sql("SELECT * FROM wordle_store"), Player(app).open(link)
    assert (page.text("h1"), "Ana" in page.text()) == ("Office", False)
    assert "The group sees your name" in page.text()
    assert sql("SELECT * FROM wordle_store") == before


def test_joining_brings_this_weeks_results_and_not_the_last(app, link, clock):
    ben = Player(app)
    for day, guesses in [(8, 2), (9, 3), (10, 4)]:
        clock(f"2026-03-{day:02} 13:00")
        play(ben, guesses)
    page = ben.open(link).submit(name="Ben")
    assert (totals(page)["Ben"], page.text("#last-week")) == (7, None)


@pytest.mark.parametrize("name", ["Ana", " ANA ", "Aná", "A\u200bna", "\u202eAna", "ana."])
def test_two_members_cannot_have_one_name(app, link, ben, name):
    assert "has that name" in Player(app).open(link).submit(name=name).alert
    assert "has that name" in settings(ben, link).submit(name=name).alert


@pytest.mark.parametrize(
    ("name", "cause"), [("\u200d \u3164", "Type a name"), ("x" * 41, "40 char")]
)
def test_a_name_is_needed_and_bounded(app, link, name, cause):
    assert cause in Player(app).open(link).submit(name=name).alert


def test_names_and_titles_stay_text(app):
    ana, markup = Player(app), '<i id=x>"&amp;{0}'
    link = make_group(ana, title=markup, name=markup)
    pages = [play(ana, 2), ana.open(link), settings(ana, link), ana.open("/groups")]
    assert all(markup in page.text() and not page.html.find(id="x") for page in pages)
    assert totals(pages[1]) == {markup: 2}


@pytest.mark.parametrize("is_reply_lost", [False, True])
def test_sending_a_form_twice_makes_one_group_and_one_member(app, ana, is_reply_lost):
    def twice(page, **fields):
        jar = dict(page.player.client._cookies)
        page.submit(**fields)
        if is_reply_lost:
            page.player.client._cookies = jar
        return page.submit(**fields)

    link = twice(ana.open("/groups"), title="Office", name="Ana").text("#group-link")
    assert list(totals(twice(Player(app).open(link), name="Ben"))) == ["Ana", "Ben"]
    assert len(ana.open("/groups").html.select("#your-groups li")) == 1


def test_a_group_plays_its_own_language(app, ana):
    link = make_group(ana, prefix="/es")
    ben = join(app, link.replace("/es/", "/").upper().replace("/G/", "/g/") + ").", "Ben")
    play(ben, 2)
    ana.open("/es/daily").submit(action="give_up")
    assert totals(ben.open(link)) == {"Ana": 7, "Ben": 0}
    assert ben.open("/groups").follow("Office").path.startswith("/es/g/")


def test_five_groups_a_player(app, link):
    ben = Player(app)
    links = [make_group(ben, title=f"Club {n}") for n in range(5)]
    assert "5 groups at most" in ben.open("/groups").submit(title="More", name="B").alert
    assert "5 groups at most" in ben.open(link).submit(name="Ben").alert
    assert len(play(ben, 3).html.select("#standings a")) == 5
    settings(ben, links[0]).press("Yes, leave")
    join(app, link, "Ben", ben)


@pytest.mark.slow
def test_a_hundred_members(app, link, ana):
    for number in range(99):
        join(app, link, f"Member {number}")
    assert "full" in Player(app).open(link).submit(name="One more").alert
    assert len(totals(ana.open(link))) == 100


def test_a_new_name_keeps_her_results(link, ana, ben):
    play(ben, 3)
    settings(ben, link).submit(name="Benedict")
    assert totals(ana.open(link)) == {"Benedict": 3, "Ana": 0}


def test_leaving_deletes_her_results_and_the_last_to_leave_the_group(link, ana, ben, stored_kinds):
    play(ana, 3)
    question = settings(ana, link)
    assert "Ben will run the group" in question.text()
    assert "You have left" in question.press("Yes, leave").text("[role=status]")
    assert question.press("Yes, leave").path == "/groups"
    assert totals(ben.open(link)) == {"Ben": 0}
    assert "Delete the group" in settings(ben, link).text()
    settings(ben, link).press("Yes, leave")
    assert stored_kinds() == ["day", "deleted", "figures", "stamps"]


def test_a_removed_member_posts_no_more_and_a_new_link_keeps_her_out(app, link, ana, ben):
    cy = join(app, link, "Cy")
    settings(ana, link).follow("Ben").press("Yes, remove")
    new = settings(ana, link).press("Yes, replace").text("#group-link")
    assert play(ben, 2).text("#standings") is None
    assert ben.open(link).response.status_code == 404
    page = cy.open(link)
    assert (page.text("#group-link"), list(totals(page))) == (new, ["Ana", "Cy"])
    assert new != link


@pytest.mark.parametrize("button", ["Yes, delete", "Yes, replace", "Yes, remove"])
def test_only_the_owner_can(app, link, ana, ben, button):
    bens_page, cy = settings(ana, link).follow("Ben"), join(app, link, "Cy")
    owners_page = bens_page if "remove" in button else settings(ana, link)
    action = owners_page.html.find(string=re.compile(button)).find_parent("form")["action"]
    assert "out of date" in cy.request("POST", action, data=settings(cy, link).fields()).alert
    page = ana.open(link)
    assert (page.text("#group-link"), len(totals(page))) == (link, 3)
    assert cy.open(bens_page.path).text("h1") == "Group settings"
    assert Player(app).open(bens_page.path).text("h1") == "Office"


def test_deleting_the_group_leaves_nothing(link, ana, ben, stored_kinds):
    question = settings(ana, link)
    assert question.press("Yes, delete").path == question.press("Yes, delete").path == "/groups"
    assert stored_kinds() == ["deleted"]
    assert "deleted" in ben.open(link).text()
    assert play(ben, 2).text("#standings") is None


@pytest.mark.parametrize("is_from_the_maker", [False, True])
def test_a_way_back_in_where_a_posted_result_stands(app, link, ana, ben, is_from_the_maker):
    page = settings(ana, link).follow("Ben") if is_from_the_maker else settings(ben, link)
    play(ben, 5)
    ben.open("/forget").press("Yes")
    question = ben.open(page.text("#own-link"))
    assert (question.text(".lead"), totals(ben.open(link))) == ("Are you Ben?", {})
    assert "You are Ben here" in question.press("Yes").text()
    play(ben, 1)
    assert totals(ana.open(link)) == {"Ben": 5, "Ana": 0}


def test_the_maker_comes_back_as_the_maker(app, link, ana, ben):
    again = Player(app)
    again.open(settings(ana, link).text("#own-link")).press("Yes")
    assert "Delete the group" in settings(again, link).text()


def test_an_own_link_takes_nobody_elses_place_and_ends_with_its_member(app, link, ana, ben):
    own = settings(ben, link).text("#own-link")
    assert "in the group as Ana" in ana.open(own).alert
    settings(ben, link).press("Yes, leave")
    join(app, link, "Ben", ben)
    assert Player(app).open(own).response.status_code == 404


def test_an_own_link_says_which_earlier_dailies_it_would_post(app, link, ben):
    tablet = Player(app)
    play(tablet, 7)
    assert tablet.open(settings(ben, link).text("#own-link")).text(".warning").endswith("2 March")


def test_names_that_differ_in_a_vowel_mark_or_a_symbol_are_two(app, link, ana):
    names = ["राम", "रमा", "かき", "かぎ", "Sam 🐱", "Sam 🐶"]
    for name in names:
        join(app, link, name)
    assert list(totals(ana.open(link))) == ["Ana", *names]


def test_linked_devices_are_one_member(app, link, ana, ben):
    phone = devices.link(ben, Player(app))
    play(phone, 3)
    assert totals(ana.open(link)) == {"Ben": 3, "Ana": 0}
    settings(phone, link).press("Yes, leave")
    assert [each.open("/groups").text("#your-groups") for each in (ben, phone)] == [None, None]


def test_a_group_joined_on_a_device_that_is_then_forgotten_stays_with_the_other(app, link):
    laptop = Player(app)
    phone = join(app, link, "Ben", devices.link(laptop, Player(app)))
    phone.open("/forget").press("Yes")
    assert "You are Ben here" in laptop.open(link).text()


def test_two_members_whose_devices_are_linked_become_the_first(app, link, ana, ben, clock):
    phone = join(app, link, "Ben’s phone")
    play(ben, 3)
    clock("2026-03-03 13:00")
    play(phone, 4)
    own = settings(phone, link).text("#own-link")
    devices.link(ben, phone)
    assert totals(ana.open(link)) == {"Ben": 7, "Ana": 7}
    assert Player(app).open(own).text(".lead") == "Are you Ben?"


@pytest.mark.parametrize("has_store", [False, True])
def test_groups_need_a_store_and_can_be_disabled(site, tmp_path, has_store):
    player = Player(
        site(
            "float",
            **{"DATA": tmp_path, "DISABLE": "groups"} if has_store else {"DATABASE": "none"},
        )
    )
    assert player.open("/groups").response.status_code == 404
    for page in (play(player, 1), player.open("/help"), player.open("/stats")):
        assert not page.html.select("[href*=group]")
