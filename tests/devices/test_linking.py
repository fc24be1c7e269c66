"""Making a link, and all that it brings to the device that takes it."""

import pytest

from tests.devices.people import link, linked, secret_of
from tests.groups.people import join, make_group, play, totals
from tests.player import Player
from wordle_web.devices import Device, DeviceRepository

pytestmark = pytest.mark.usefixtures("clock")


def test_opening_a_link_links_nothing_and_a_crawler_stores_nothing(app, laptop, sql):
    Player(app).open("/transfer")
    assert sql("SELECT * FROM wordle_store") == []
    laptop.open().guess("float")
    question = Player(app).open(laptop.transfer_link())
    assert (question.text("h1"), linked(laptop)) == ("Link these two browsers?", 0)


def test_all_that_the_first_device_has_arrives_although_it_never_comes_back(app, laptop, clock):
    groups = [make_group(laptop), make_group(laptop, title="Familia", prefix="/es")]
    laptop.open("/es/daily").submit(action="give_up")
    laptop.open("/es/").submit(action="give_up")
    clock("2026-03-03 13:00")
    laptop.open("/es/daily").guess("perro")
    phone = link(laptop, Player(app))
    assert phone.stats("daily", "/es") == phone.stats("practice", "/es") == (1, 0, 0, 0)
    assert len(phone.open("/es/daily").rows) == 1
    assert play(phone, 2).text("#standings") == "Office #1 of 1"
    assert [list(totals(phone.open(each))) for each in groups] == [["Ana"], ["Ana"]]


def test_a_later_link_brings_what_was_played_since_one_that_nobody_took(app, laptop, clock):
    laptop.open("/es/").submit(action="give_up")
    page = laptop.open("/transfer")
    clock("2026-03-02 13:00")
    laptop.open("/help")
    stored = DeviceRepository(app.extensions["wordle_web"].store).read(secret_of(laptop))
    assert list(stored.devices.values()) == [Device()]
    laptop.open("/es/daily").submit(action="give_up")
    phone = Player(app)
    phone.open(page.again().html.find(id="transfer-link")["href"]).press("Yes")
    assert phone.stats("daily", "/es") == phone.stats("practice", "/es") == (1, 0, 0, 0)


def test_a_link_that_could_not_bring_everything_does_not_claim_to_link(app, laptop, outage):
    laptop.open().guess("float")
    with outage():
        page = laptop.open("/transfer")
    assert "cannot link devices just now" in page.text()
    question = Player(app).open(page.html.find(id="transfer-link")["href"])
    assert "only copies stats" in question.text()
    assert "keep in step" in page.follow("Try again").text()


def test_the_codes_are_a_step_away_and_classes_are_said_to_stay_behind(app, laptop):
    page = laptop.open("/transfer")
    assert not page.html.select("main > textarea, main > form, main details[open]")
    assert "cut off" in page.submit(code="nonsense").text("main > form [role=alert]")
    for each in (page, Player(app).open(laptop.transfer_link())):
        assert "classes and word sets do not come along" in each.text()


def test_a_slow_request_from_before_a_link_was_made_empties_nothing(app, laptop, clock):
    make_group(laptop)
    laptop.open("/es/daily").submit(action="give_up")
    laptop.open("/transfer")
    clock("2026-03-02 13:00")
    other_tab = Player(app)
    other_tab.client._cookies = dict(laptop.client._cookies)
    address, phone = laptop.transfer_link(), Player(app)
    other_tab.open("/help")
    phone.open(address).press("Yes")
    assert phone.stats("daily", "/es")[0] == len(phone.open("/groups").html.select(".entries li"))
    assert phone.stats("daily", "/es")[0] == 1


def test_linking_keeps_a_zone_that_only_the_new_device_had_chosen(app, laptop, clock):
    clock("2026-03-02 20:00")
    phone = Player(app)
    phone.set(timezone="Pacific/Auckland")
    link(laptop, phone)
    assert [each.open("/daily").text("h1")[:8] for each in (phone, laptop)] == ["Daily 62"] * 2


def test_the_confirmation_names_other_languages_and_members_who_would_become_one(app, laptop):
    tablet = join(app, make_group(laptop), "Ben")
    laptop.open("/es/daily").submit(action="give_up")
    question = tablet.open(laptop.transfer_link())
    assert question.text("#also-coming").endswith(": Español")
    assert "In Office" in question.text(".merger")
    assert "merges Ben into Ana" in question.text(".merger")
    question.press("Yes")
    assert tablet.open(laptop.transfer_link()).text(".merger") is None
