"""The rules for a player's linked devices. They are a frozen value: each change gives a new one.

Each device has a record of what it has played, and takes in the others' on every visit. One that
is unlinked keeps an empty record, which tells its browser so.
"""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple, Self

from wordle_web.devices.records import INVITATION_LASTS, Device, DeviceLink, Invitation, KnownZone
from wordle_web.groups import Membership
from wordle_web.groups.memberships import combined
from wordle_web.state.records import Played

MOST_DEVICES = 10
UNLINKED_KEPT = 2 * MOST_DEVICES


class TooManyDevicesError(Exception):
    pass


class InvitationEndedError(Exception):
    """A device has been unlinked since the invitation was made."""


class Visit(NamedTuple):
    """What one request leaves a browser with."""

    device: str
    language: str
    #: What its cookie had in that language as the request came, and what the reply gives it.
    played_before: Played
    played: Played
    #: Likewise its groups.
    memberships_before: tuple[Membership, ...]
    memberships: tuple[Membership, ...]
    #: The groups that the request took from the store. It may have left some of them since.
    memberships_taken: tuple[Membership, ...]
    #: The time zone that it was told itself, if any.
    zone: str = ""
    now: int = 0


@dataclass(frozen=True)
class LinkedDevices:
    #: What their cookies share, and the store keeps them under.
    secret: str
    #: By device id, with those that were unlinked.
    devices: Mapping[str, Device]

    @cached_property
    def linked(self) -> dict[str, Device]:
        return {name: device for name, device in self.devices.items() if not device.is_unlinked}

    @property
    def moved_to(self) -> str:
        """The secret of the devices that these were joined to, if they were."""
        return min((each.moved_to for each in self.devices.values() if each.moved_to), default="")

    @property
    def last_unlinking(self) -> int:
        return max((device.last_unlinking for device in self.devices.values()), default=0)

    @property
    def memberships(self) -> tuple[Membership, ...]:
        return combined(*(device.memberships for device in self.devices.values()))

    @property
    def zone(self) -> KnownZone:
        return max((device.zone for device in self.devices.values()), default=KnownZone())

    def played_in(self, language: str) -> Played:
        """Give all that these devices have played in a language."""
        played = [
            each.played[language] for each in self.devices.values() if language in each.played
        ]
        return reduce(or_, played) if played else Played()

    def caught_up(self, name: str, language: str, own: Played) -> Played:
        """Add what the devices have played to what one's cookie has.

        Until it has stored this language, its figures there are from before the link, and so
        nothing that was brought on another device replaces them.
        """
        played = self.played_in(language)
        if played == own:
            return own
        return own | played if language in self.devices[name].played else own.joined(played)

    def has_unlinked(self, name: str) -> bool:
        """Whether a device is known to be out. One with no record may only be missing."""
        return name in self.devices and name not in self.linked

    def may_invite(self, name: str) -> bool:
        """Whether a browser may invite others: it is linked, or no device was ever unlinked."""
        return name in self.linked or not self.last_unlinking

    def is_inviting(self, name: str, now: int) -> bool:
        return name in self.linked and now < self.linked[name].invites_until

    def is_valid(self, invitation: Invitation) -> bool:
        """Whether an invitation stands. A later unlinking ends it, or that device could return."""
        made_at = invitation.until - INVITATION_LASTS.seconds
        is_newer = max(invitation.last_unlinking, made_at - 1) >= self.last_unlinking
        return is_newer and self.may_invite(invitation.device)

    def with_newcomers(
        self, invitation: Invitation, newcomers: Mapping[str, Device], now: int
    ) -> Self:
        """Link the inviter and newcomers. Raises `InvitationEndedError`, `TooManyDevicesError`."""
        if not self.is_valid(invitation):
            raise InvitationEndedError
        inviter = self.linked.get(invitation.device, Device())
        theirs = LinkedDevices(self.secret, newcomers)
        languages = {code for device in newcomers.values() for code in device.played}
        played = {code: self.played_in(code).joined(theirs.played_in(code)) for code in languages}
        played, since = {**inviter.played, **played}, inviter.since or now
        until = max(inviter.invites_until, invitation.until + 1)
        inviter = replace(
            inviter, label=invitation.label, since=since, played=played, invites_until=until
        )
        last_unlinking = max(self.last_unlinking, theirs.last_unlinking)
        devices = {**self.devices, **newcomers, **self.linked}
        devices[invitation.device] = replace(inviter, last_unlinking=last_unlinking)
        joined = replace(self, devices=devices)
        if len(joined.linked) > MOST_DEVICES:
            raise TooManyDevicesError
        return joined._tidied()

    def moving_to(self, secret: str, name: str) -> Self:
        """Leave nothing but a record that sends these devices and their invitations on."""
        return replace(self, devices={name: Device(is_unlinked=True, moved_to=secret)})

    def unlinking(self, names: Iterable[str], now: int) -> Self:
        when = max(now, self.last_unlinking + 1)
        devices = {name: replace(each, invites_until=0) for name, each in self.devices.items()}
        for name in names:
            if not self.has_unlinked(name):
                device = devices.get(name, Device())
                devices[name] = replace(device, is_unlinked=True, last_unlinking=when)
        return replace(self, devices=devices)._tidied()

    def after_visit(self, visit: Visit) -> Self:
        """Store what a device now has. One that is left alone keeps only what its cookies lack."""
        if visit.device not in self.linked:
            return self
        devices = dict(self._tidied().devices)
        is_alone = len(self.linked) == 1 and not self.is_inviting(visit.device, visit.now)
        # A group that it took and no longer has is one that the player is out of.
        ended = set(visit.memberships_taken).difference(visit.memberships)
        for name in self.linked:
            kept = tuple(each for each in devices[name].memberships if each not in ended)
            devices[name] = replace(devices[name], memberships=kept)
        device = devices[visit.device]
        played, stored = dict(device.played), device.played.get(visit.language, Played())
        played[visit.language] = visit.played if stored == visit.played else stored | visit.played
        # A reply may be lost, so a lone device's results stay until a request has come with them.
        is_needless = is_alone and visit.played_before.includes(stored)
        if is_needless or played[visit.language] == Played():
            del played[visit.language]
        groups, zone = combined(visit.memberships, device.memberships), device.zone
        if visit.zone not in {"", zone.name}:
            zone = KnownZone(self.zone.rank + 1, visit.zone)
        device = replace(device, played=played, memberships=groups, zone=zone)
        has_it_all = not played and set(groups) <= set(visit.memberships_before)
        # If nobody ever took its invitation, whatever is here came from its own cookies.
        if is_alone and (has_it_all or len(devices) == 1):
            device = Device(last_unlinking=device.last_unlinking)
        return replace(self, devices={**devices, visit.device: device})

    def _tidied(self) -> Self:
        """Empty the records of unlinked devices into a linked one, which may lack the latest."""
        devices = dict(self.linked)
        unlinked = [(name, each) for name, each in self.devices.items() if each.is_unlinked]
        unlinked.sort(key=lambda each: each[1].last_unlinking)
        if heir := next(iter(self.linked), None):
            for _name, device in unlinked:
                devices[heir] = _with_results_of(devices[heir], device)
        for name, device in unlinked[-UNLINKED_KEPT:]:
            devices[name] = Device(is_unlinked=True, last_unlinking=device.last_unlinking)
        return replace(self, devices=devices)


def new_link() -> DeviceLink:
    """Make the link of a browser that is about to invite its first other device."""
    return DeviceLink(secrets.token_hex(16))


def _with_results_of(heir: Device, other: Device) -> Device:
    played = {code: heir.played.get(code, Played()) | each for code, each in other.played.items()}
    memberships = combined(heir.memberships, other.memberships)
    return replace(heir, played={**heir.played, **played}, memberships=memberships)
