"""What accepting an invitation would do beyond the stats in its code."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wordle_web.devices import Invitation, LinkedDevices
from wordle_web.store import StoreError
from wordle_web.web.groups.finding import players_groups
from wordle_web.web.player import player


class Merger(NamedTuple):
    """Two members of one group who would become one, by their names."""

    group: str
    kept: str
    folded: str


class Preview(NamedTuple):
    #: The names of the languages in which the other devices have stats.
    languages: tuple[str, ...] = ()
    mergers: tuple[Merger, ...] = ()


def preview(invitation: Invitation) -> Preview:
    with suppress(StoreError):
        theirs = player.devices.read(invitation.secret)
        played = {code for device in theirs.devices.values() for code in device.played}
        names = (
            each.language.name for code, each in player.site.editions.items() if code in played
        )
        return Preview(tuple(names), tuple(_mergers(theirs)))
    return Preview()


def _mergers(theirs: LinkedDevices) -> Iterator[Merger]:
    for group, own_id in players_groups(player.site.editions):
        ids = {each.member for each in theirs.memberships if each.group == group.id}
        first, *later = (group.members[id_].name for id_ in group.find({own_id, *ids}))
        yield from (Merger(group.details.title, first, name) for name in later)
