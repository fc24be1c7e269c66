"""Linked devices keep in step through the store."""

import random

import pytest

from tests.devices.people import link, linked, secret_of
from tests.player import Player
from wordle_web.devices import DeviceRepository

pytestmark = pytest.mark.usefixtures("clock")


def test_a_zone_that_one_device_learns_later_is_shared_and_follows_her(laptop, phone, clock):
    clock("2026-03-03 01:00")
    for zone, title in [("America/New_York", "Daily 61"), ("Europe/Paris", "Daily 62")]:
        phone.client.set_cookie("wordle-zone", zone)
        phone.open("/help")
        assert laptop.open("/daily").text("h1").startswith(title)
        assert laptop.open("/es/daily").text("#no-zone") is None
    laptop.set(timezone="America/Chicago")
    phone.client.delete_cookie("wordle-zone")
    assert phone.open("/daily").text("h1").startswith("Daily 61")


def test_a_linked_player_is_not_told_that_her_stats_are_nowhere_else(app, laptop, phone):
    for path in ("/settings", "/stats"):
        assert "nowhere else" in Player(app).open(path).text()
        assert "also kept on this site" in phone.open(path).text()
        assert "nowhere else" not in phone.open(path).text()


@pytest.mark.parametrize("prefix", ["", "/es"])
def test_forget_me_first_sends_a_game_that_met_an_outage(laptop, phone, outage, prefix):
    question = phone.open("/forget")
    with outage():
        phone.open(f"{prefix}/daily").submit(action="give_up")
        warning = question.press("Yes")
        assert "they are lost" in warning.alert == phone.open("/forget").alert
    assert "has forgotten" in warning.follow("Try again").press("Yes").text("[role=status]")
    assert (laptop.stats("daily", prefix)[0], phone.cookies.keys()) == (1, {"wordle"})


def test_forget_me_works_in_an_outage_once_she_has_been_warned(phone, outage):
    with outage():
        phone.open("/daily").guess("float")
        phone.open("/forget").press("Yes")
    assert (phone.stats("daily")[0], phone.cookies.keys()) == (0, {"wordle"})


def test_a_daily_goes_on_from_one_to_the_other_and_no_turn_is_spent_twice(laptop, phone):
    left_open = laptop.open("/daily").guess("crane")
    assert len(phone.open("/daily").guess("moist").rows) == 2
    page = left_open.guess("bulky")
    assert ("out of date" in page.alert, len(page.rows)) == (True, 2)
    assert page.guess("float").share == phone.open("/daily").share
    assert laptop.stats("daily") == phone.stats("daily") == (1, 1, 1, 1)
    assert "linked to 1 other" in laptop.open("/stats").text("#linked")
    assert "Safari, iPhone" in laptop.open("/devices").text("#devices")


def test_every_language_keeps_in_step_and_the_maker_may_come_back_much_later(laptop, phone, clock):
    phone.open("/es/daily").submit(action="give_up")
    clock("2026-04-01")
    assert laptop.stats("daily", "/es") == (1, 0, 0, 0)


def test_random_play_on_three_devices_is_that_of_one(app, laptop, phone, clock):
    chance, alone = random.Random(3), Player(app)
    devices = [laptop, phone, link(phone, Player(app))]
    for day in range(2, 16):
        clock(f"2026-03-{day:02} 12:00")
        words = chance.choice([[], ["float"], ["crane", "float"], ["moist", "bulky", "float"]])
        for word in words:
            for player in (alone, chance.choice(devices)):
                player.open("/daily").guess(word)
        for player in (alone, chance.choice(devices)):
            player.new_game().guess("float")
    wanted = [alone.open("/stats").text(".cards")]
    assert [each.open("/stats").text(".cards") for each in devices] == wanted * 3


def test_two_pairs_become_one_and_linking_twice_changes_nothing(app, laptop, phone):
    tablet = Player(app)
    desktop = link(tablet, Player(app))
    laptop.open("/daily").guess("float")
    for _ in range(2):
        link(tablet, phone)
    desktop.open().guess("float")
    for each in (laptop, phone, tablet, desktop):
        assert (linked(each), each.stats("daily")[0], each.stats("practice")[0]) == (3, 1, 1)


@pytest.mark.parametrize("way", ["Unlink", "forget"])
def test_one_that_leaves_passes_on_its_last_results_and_gets_no_more(app, laptop, phone, way):
    phone.open("/es/daily").submit(action="give_up")
    phone.open().guess("float")
    if way == "forget":
        phone.open("/forget").press("Yes")
    else:
        laptop.open("/devices").press("Unlink")
    laptop.open("/daily").guess("float")
    assert (laptop.stats("practice")[0], laptop.stats("daily", "/es")[0]) == (1, 1)
    assert (phone.stats("daily")[0], phone.stats("practice")[0]) == (0, way == "Unlink")
    assert linked(laptop) == linked(phone) == laptop.stats("practice", "/es")[0] == 0
    stored = DeviceRepository(app.extensions["wordle_web"].store).read(secret_of(laptop))
    assert [each for each in stored.devices.values() if each.played or each.label] == []


@pytest.mark.parametrize(
    ("button", "left"),
    [("Unlink all", [0, 0, 0]), ("Unlink only", [0, 1, 1]), ("Unlink", [1, 0, 1])],
)
def test_unlinking_one_or_all(app, laptop, phone, button, left):
    tablet = link(laptop, Player(app))
    page = laptop.open("/devices")
    if button == "Unlink":
        name = page.html.find(string="Safari, iPhone").find_next("button")["value"]
        page.submit(unlink=name)
    else:
        page.press(button)
    assert [linked(each) for each in (laptop, phone, tablet)] == left


def test_an_old_code_or_that_of_a_forgotten_browser_gives_no_lasting_access(
    app, laptop, phone, clock
):
    old = laptop.transfer_code()
    clock("2026-03-02 12:31")
    left_behind = phone.transfer_link()
    phone.open("/forget").press("Yes")
    stranger = Player(app)
    assert "only copies stats" in stranger.open("/transfer").submit(code=old).text()
    stranger.transfer(old)
    assert "It has run out" in stranger.open(left_behind).text()
    assert linked(stranger) == linked(laptop) == 0


@pytest.mark.parametrize("way", ["Unlink", "forget"])
def test_back_does_not_link_a_shared_tablet_again(app, laptop, way):
    tablet = Player(app)
    question = tablet.open(laptop.transfer_link())
    question.press("Yes")
    tablet.open("/forget").press("Yes") if way == "forget" else laptop.open("/devices").press(way)
    assert "It has run out" in question.again().text()
    assert linked(laptop) == linked(tablet) == 0
    assert linked(link(laptop, tablet)) == 1


@pytest.mark.parametrize("maker", ["the one that left", "the one that stayed"])
def test_an_old_link_stays_dead_when_the_others_join_more_devices(app, laptop, phone, maker, clock):
    old = (laptop if "stayed" in maker else phone).transfer_link()
    clock("2026-03-02 12:05")
    laptop.open("/devices").press("Unlink")
    clock("2026-03-02 12:10")
    tablet = link(Player(app), laptop)
    assert "It has run out" in Player(app).open(old).text()
    assert (linked(tablet), linked(phone)) == (1, 0)


def test_a_reply_that_is_lost_to_a_double_click_changes_nothing(app, laptop, phone):
    tablet = Player(app)
    for player, path, button, count in [
        (tablet, laptop.transfer_link(), "Yes", 2),
        (laptop, "/devices", "Unlink", 1),
    ]:
        page, before = player.open(path), dict(player.client._cookies)
        page.press(button)
        player.client._cookies = before
        page.press(button)
        assert linked(laptop) == count


def test_links_that_cross_make_one_set_of_devices(app, laptop):
    phone, tablet = Player(app), Player(app)
    phones, laptops = phone.transfer_link(), laptop.transfer_link()
    for taker, address in [(phone, laptops), (laptop, phones), (tablet, phones)]:
        taker.open(address).press("Yes")
    assert [linked(each) for each in (laptop, phone, tablet)] == [2, 2, 2]


def test_a_browser_that_is_linked_to_others_says_so_before_it_joins_more(app, phone):
    assert "use Forget me first" in phone.open(Player(app).transfer_link()).text()


@pytest.mark.parametrize("back", ["//example.org", "https://example.org", "\\example.org", "a\nb"])
def test_a_detour_through_the_languages_ends_on_this_site(laptop, back):
    reply = laptop.client.get("/es/send", query_string={"back": back})
    assert reply.location.startswith("http://localhost/")


def test_a_link_opened_where_it_was_made_says_so(laptop):
    page = laptop.open(laptop.transfer_link())
    assert "Open it on your other device" in page.text()
    page.press("Yes")
    assert linked(laptop) == 0


def test_play_goes_on_while_the_store_is_down_and_then_catches_up(laptop, phone, outage, clock):
    page = laptop.open("/devices")
    with outage():
        phone.open("/daily").guess("float")
        clock("2026-03-03 12:00")
        laptop.open("/daily/2026-03-03").guess("float")
        assert "will catch up later" in laptop.open("/stats").text()
        assert "Nothing is lost" in page.press("Unlink").alert == laptop.open("/devices").alert
    phone.open()
    assert laptop.stats("daily") == phone.stats("daily") == (2, 2, 2, 2)


def test_no_more_than_ten_are_linked(app, laptop):
    for _ in range(9):
        link(laptop, Player(app))
    assert "could not be linked" in Player(app).open(laptop.transfer_link()).press("Yes").alert


def test_forget_me_warns_on_a_store_that_has_no_word_of_her_devices(site, phone):
    lost = phone.at(site("float"))
    lost.open("/daily").guess("float")
    assert ("they are lost" in lost.open("/forget").alert, phone.open("/forget").alert) == (
        True,
        None,
    )
