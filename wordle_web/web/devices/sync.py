"""Keeping a linked browser in step with the player's other devices.

Before a page it takes in what they have played, and afterwards it stores its own news. The cookie
stays the truth, so a visit that finds the store down only leaves the work to a later one.
"""

from contextlib import suppress
from typing import NamedTuple

from flask import g, request

from wordle_web.devices import (
    Device,
    DeviceLink,
    Invitation,
    InvitationEndedError,
    LinkedDevices,
    TooManyDevicesError,
    Visit,
)
from wordle_web.devices.linked import new_link
from wordle_web.devices.records import INVITATION_LASTS
from wordle_web.groups import Membership, memberships
from wordle_web.state.records import Played
from wordle_web.store import StoreDownError, StoreError
from wordle_web.web.devices.labels import label_of
from wordle_web.web.player import player


class Found(NamedTuple):
    """What the store had under this browser's link, as the request began."""

    #: None if the browser has no link, or the store is down.
    devices: LinkedDevices | None = None
    #: What the cookie had before it took that in.
    played_before: Played = Played()
    memberships_before: tuple[Membership, ...] = ()
    is_store_down: bool = False


def catch_up() -> None:
    """Take what the other devices have played and joined into the cookie."""
    g.found_devices, cookie, link = Found(), player.cookie, player.device_link
    if not (link and player.site.store):
        return
    try:
        devices = player.devices.read(link.secret)
    except StoreError:
        g.found_devices = Found(is_store_down=True)
        return
    g.found_devices = Found(devices, cookie.played, player.memberships)
    if devices.has_unlinked(cookie.device):
        player.device_link = None
    elif cookie.device in devices.linked:
        if not link.has_listed_languages:
            player.unsent_languages = tuple(player.site.editions)
        player.device_link = DeviceLink(devices.secret, link.invites_until, True, devices.zone.name)
        player.memberships = memberships.combined(player.memberships, devices.memberships)
        cookie.take(devices.caught_up(cookie.device, player.edition.code, cookie.played))


def store_news() -> None:
    """Store what this browser has in the language of the page, or raise `StoreError`."""
    found, link = _found(), player.device_link
    if link and found.is_store_down:
        raise StoreDownError
    if link and (devices := linked_devices()):
        visit = Visit(
            device=_name(),
            language=player.edition.code,
            played_before=found.played_before,
            played=player.cookie.played,
            memberships_before=found.memberships_before,
            memberships=player.memberships,
            memberships_taken=devices.memberships,
            zone=player.own_zone,
            now=_now(),
        )
        player.devices.record_visit(devices, visit)


def linked_devices() -> LinkedDevices | None:
    """Give the devices that this browser is known to be one of, if any."""
    devices = _found().devices
    return devices if devices and player.device_link and _name() in devices.linked else None


def others() -> dict[str, Device] | None:
    """Give the devices that this one is linked to, or None if the store cannot tell just now."""
    if devices := linked_devices():
        return {name: device for name, device in devices.linked.items() if name != _name()}
    return None if _found().is_store_down else {}


def is_lost() -> bool:
    """Whether the store once had this browser and now has no word of it, as on an old backup."""
    link = player.device_link
    return bool(player.site.store and link and link.has_listed_languages and not linked_devices())


def invite() -> Invitation:
    """Make an invitation, and begin to store what this browser has for whoever accepts it."""
    name, until = _name(), _now() + INVITATION_LASTS.seconds
    if not player.site.store:
        return Invitation(until, name)
    devices, link = _found().devices, player.device_link
    if not link or (devices and not devices.may_invite(name)):
        devices, link = None, new_link()
    last_unlinking = devices.last_unlinking if devices else 0
    invitation = Invitation(until, name, link.secret, _label(), last_unlinking)
    # A browser that has come with no cookie has nothing to store, and may be a crawler.
    if not player.cookie.is_first_visit:
        try:
            player.devices.offer(invitation, _now())
        except (StoreError, InvitationEndedError, TooManyDevicesError):
            return invitation.without_link()
    # Every language is sent afresh, unless an earlier invitation has kept them all in the store.
    was_inviting = bool(devices and devices.is_inviting(name, _now()))
    player.device_link = link._replace(invites_until=until, has_listed_languages=was_inviting)
    catch_up()
    return invitation


def is_open(invitation: Invitation) -> bool:
    """Whether an invitation can still be accepted, as far as the store can tell just now."""
    if _now() > invitation.until:
        return False
    with suppress(StoreError):
        if player.site.store and invitation.secret:
            return player.devices.read(invitation.secret).is_valid(invitation)
    return True


def accept(invitation: Invitation) -> None:
    """Link this browser to the inviter. It raises as `DeviceRepository.accept` does."""
    device = Device(_label(), since=_now())
    secret = player.devices.accept(invitation, _name(), device, player.device_link)
    player.device_link = DeviceLink(secret)
    catch_up()


def unlink(names: list[str]) -> None:
    """Unlink these devices, or raise `StoreError`. This one may be among them, linked or not."""
    if player.site.store and (link := player.device_link):
        player.devices.unlink(link, names, _name(), _now())
        catch_up()


def _found() -> Found:
    found: Found = g.get("found_devices", Found())
    return found


def _name() -> str:
    return player.cookie.device


def _label() -> str:
    return label_of(request.user_agent.string)


def _now() -> int:
    return int(player.now.timestamp())
