"""What is kept about a player's devices, as plain values. Times are in seconds since 1970."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

from wordle_web.game import Stats
from wordle_web.groups import Membership
from wordle_web.state.records import Journal, Played, Preferences, Shelf

#: An invitation gives lasting access, so it is good for only this long.
INVITATION_LASTS = timedelta(minutes=30)


class KnownZone(NamedTuple):
    """The time zone that a device was told, by its browser or by the player."""

    #: The device whose zone changed last has the highest.
    rank: int = 0
    name: str = ""


@dataclass(frozen=True)
class Device:
    """What the store has of one browser."""

    #: Such as "Safari, iPhone".
    label: str = ""
    #: When it was linked.
    since: int = 0
    #: By language.
    played: Mapping[str, Played] = field(default_factory=dict)
    is_unlinked: bool = False
    #: The secret of the other devices that these were all joined to.
    moved_to: str = ""
    #: When any device was last unlinked, as far as this one knows.
    last_unlinking: int = 0
    memberships: tuple[Membership, ...] = ()
    zone: KnownZone = KnownZone()  # noqa: RUF009
    #: Until then, another browser may accept its invitation, and must find all that it has.
    invites_until: int = 0


class DeviceLink(NamedTuple):
    """What a browser keeps to find the devices that it is linked to, or has invited."""

    secret: str
    #: Until then, another browser may yet accept its invitation.
    invites_until: int = 0
    #: Whether each of its languages has been stored since it was linked, or is listed as unsent.
    has_listed_languages: bool = False
    #: The time zone of the other devices, for one that is told none.
    zone: str = ""


class Invitation(NamedTuple):
    """An offer to link, which is part of a transfer."""

    until: int = 0
    #: The browser that made it. A site with no store leaves the rest empty.
    device: str = ""
    secret: str = ""
    label: str = ""
    last_unlinking: int = 0

    def without_link(self) -> "Invitation":
        """Make it one that only lets stats be copied."""
        return Invitation(self.until, self.device)


class Transfer(NamedTuple):
    """What a transfer code carries to another browser."""

    stats: Stats
    preferences: Preferences
    dailies: Shelf
    journal: Journal
    language: str = ""
    invitation: Invitation = Invitation()
