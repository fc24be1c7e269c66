"""Who runs a group, their own links, and what those who are out of it are told."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.devices import people as devices
from tests.groups.people import join, make_group, play, settings, totals, weeks_won
from tests.player import Player
from wordle_web.groups.repository import GroupRepository


def test_the_maker_has_her_own_link_before_her_until_she_says_that_she_has_it(link, ana, ben):
    assert (bool(ana.open(link).text("#own-link")), ben.open(link).text("#own-link")) == (
        True,
        None,
    )
    assert ana.open(link).press("I have kept").text("#own-link") is None


def test_a_second_person_runs_the_group_and_lets_the_maker_back_in(app, link, ana, ben):
    cy = join(app, link, "Cy")
    assert settings(ana, link).follow("Cy").press("Yes, let").text("#owners").endswith("Ana, Cy")
    assert "I have kept my link" in cy.open(link).text()
    again = Player(app)
    again.open(settings(cy, link).follow("Ana").text("#own-link")).press("Yes")
    question = settings(again, link)
    assert "Cy will run the group" in question.text()
    question.press("Yes, leave")
    assert settings(ben, link).text("#owners").endswith(": Cy")


def test_at_most_two_run_a_group_and_one_can_take_it_back(app, link, ana, ben):
    join(app, link, "Cy")
    for name in ("Cy", "Ben"):
        page = settings(ana, link).follow(name).press("Yes, let")
    assert page.text("#owners").endswith(": Ana, Ben")
    bens_page = settings(ben, link).follow("Ana")
    assert page.follow("Ben").press("Yes, run it alone").text("#owners").endswith(": Ana")
    assert "out of date" in bens_page.press("Yes, run it alone").alert


def test_of_two_who_take_the_group_back_at_once_the_first_has_it(link, ana, ben, monkeypatch):
    anas_page = settings(ana, link).follow("Ben").press("Yes, let").follow("Ben")
    bens_page, change = settings(ben, link).follow("Ana"), GroupRepository.change

    def after_ana(*arguments):
        monkeypatch.setattr(GroupRepository, "change", change)
        with ThreadPoolExecutor() as pool:
            pool.submit(anas_page.press, "Yes, run it alone").result()
        return change(*arguments)

    monkeypatch.setattr(GroupRepository, "change", after_ana)
    assert bens_page.press("Yes, run it alone").text("#owners").endswith(": Ana")


@pytest.mark.parametrize("is_reply_lost", [False, True])
def test_a_new_own_link_shuts_out_whoever_had_the_old(app, link, ana, ben, clock, is_reply_lost):
    play(ana, 2)
    for day in range(9, 31):
        clock(f"2026-03-{day:02} 13:00")
        ana.open(link)
    play(ana, 3)
    page, intruder, phone = settings(ana, link), Player(app), devices.link(ana, Player(app))
    intruder.open(page.text("#own-link")).press("Yes")
    jar = dict(ana.client._cookies)
    new = page.press("Yes, give me").text("#own-link")
    if is_reply_lost:
        ana.client._cookies = jar
    assert "was replaced" in intruder.open(link).text("#ending")
    assert Player(app).open(page.text("#own-link")).response.status_code == 404
    assert Player(app).open(new).text(".lead") == "Are you Ana?"
    for device in (ana, phone):
        page = device.open(link)
        assert (totals(page), weeks_won(page)) == ({"Ana": 3, "Ben": 0}, {"Ana": 1})
        assert device.open("/groups").text(".ended") is None
    assert settings(ben, link).text("#owners").endswith(": Ana")


@pytest.mark.parametrize("ending", ["removed you", "been deleted"])
def test_she_is_told_once_why_a_group_has_gone(app, link, ana, ben, ending):
    devices.link(Player(app), ben)
    page = settings(ana, link)
    page.follow("Ben").press("Yes, remove") if "you" in ending else page.press("Yes, delete")
    for page in (play(ben, 3), ben.open("/groups")):
        assert (page.text(".ended b"), ending in page.text(".ended")) == ("Office", True)
    assert page.press("OK").text(".ended") is ben.open("/daily").text(".ended") is None
    assert ending in ben.open(link).text()


def test_one_who_was_removed_is_told_at_a_new_link_and_may_be_let_in_again(app, link, ana, ben):
    settings(ana, link).follow("Ben").press("Yes, remove")
    new = settings(ana, link).press("Yes, replace").text("#group-link")
    assert all("removed you" in ben.open(each).text() for each in (link, new))
    assert join(app, new, "Ben", ben).open("/groups").text(".ended") is None


def test_one_who_left_is_told_nothing_on_her_other_device(app, link, ben):
    phone = devices.link(ben, Player(app))
    settings(ben, link).press("Yes, leave")
    assert (phone.open("/groups").text(".ended"), phone.open(link).text("#ending")) == (None, None)


def test_a_long_title_is_cut_in_the_cookie(app, ana):
    link = make_group(ana, title="The Thursday Night Quiz Team")
    ben = join(app, link, "Ben")
    settings(ana, link).press("Yes, delete")
    assert ben.open("/groups").text(".ended b") == "The Thursday Night…"
