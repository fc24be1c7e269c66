"""The rules for linked devices, with no request."""

import pytest

from tests.models import store_in
from wordle_web.devices import (
    Device,
    DeviceLink,
    DeviceRepository,
    Invitation,
    InvitationEndedError,
    LinkedDevices,
    Visit,
)
from wordle_web.game import Day, History, Stats
from wordle_web.groups import Membership
from wordle_web.state import Played

NOW = 10**9
INVITATION = Invitation(NOW, "laptop", "secret")
OFFICE, CLUB = Membership("office", "ana", "en"), Membership("club", "ana", "en")


def won(*numbers):
    return Played(Stats(history=History(days=dict.fromkeys(numbers, Day(3, counts=True)))))


def visit(device, played, before=None, language="en", memberships=(), taken=()):
    return Visit(device, language, before or Played(), played, (), memberships, taken)


@pytest.fixture
def three():
    newcomers = {"phone": Device(), "tablet": Device()}
    return LinkedDevices("secret", {}).with_newcomers(INVITATION, newcomers, NOW)


def test_one_that_is_unlinked_leaves_its_results_and_nothing_else_of_itself(three):
    devices = three.after_visit(visit("phone", won(1), language="es", memberships=(OFFICE,)))
    devices = devices.unlinking(["phone"], NOW)
    assert devices.devices["phone"] == Device(is_unlinked=True, last_unlinking=NOW)
    assert (devices.played_in("es"), devices.memberships) == (won(1), (OFFICE,))
    assert [devices.has_unlinked(name) for name in ("phone", "tablet", "new")] == [
        True,
        False,
        False,
    ]
    assert devices.after_visit(visit("phone", won(1, 2))) == devices


def test_a_visit_keeps_what_its_device_inherited_meanwhile_but_not_a_group_that_it_left(three):
    devices = three.after_visit(visit("phone", won(1), memberships=(OFFICE, CLUB)))
    devices = devices.unlinking(["phone"], NOW).after_visit(visit("tablet", won(2), taken=(CLUB,)))
    assert (devices.played_in("en"), devices.memberships) == (won(1, 2), (OFFICE,))


def test_any_unlinking_ends_an_invitation_even_in_the_same_second(three):
    once = three.unlinking(["phone"], NOW)
    later = INVITATION._replace(last_unlinking=once.last_unlinking)
    assert "phone" in once.with_newcomers(later, {"phone": Device()}, NOW).linked
    with pytest.raises(InvitationEndedError):
        once.unlinking(["tablet"], NOW).with_newcomers(later, {"tablet": Device()}, NOW)


def test_a_lone_device_is_emptied_only_once_its_cookie_has_come_with_everything(three):
    alone = three.after_visit(visit("phone", won(1))).unlinking(["phone", "tablet"], NOW)
    assert alone.after_visit(visit("laptop", won(1))).played_in("en") == won(1)
    told = visit("laptop", won(1), before=won(1), memberships=(CLUB,))
    assert alone.after_visit(told).memberships == (CLUB,)
    emptied = alone.after_visit(told._replace(memberships_before=(CLUB,)))
    assert emptied.linked == {"laptop": Device()}


def test_a_device_that_was_unlinked_cannot_unlink_or_bring_along_the_others(tmp_path):
    devices, link = DeviceRepository(store_in(tmp_path)), DeviceLink("secret")
    for name in ("phone", "tablet"):
        devices.accept(INVITATION, name, Device(since=NOW), None)
    devices.unlink(link, ["tablet"], "laptop", NOW)
    devices.unlink(link, ["phone"], "tablet", NOW)
    devices.accept(Invitation(NOW, "stranger", "theirs"), "tablet", Device(since=NOW), link)
    assert sorted(devices.read("secret").linked) == ["laptop", "phone"]
    assert sorted(devices.read("theirs").linked) == ["stranger", "tablet"]
