"""Which groups a browser is in. Its cookie keeps a list of memberships, the newest first."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from wordle_web.groups.group import Group
from wordle_web.groups.ids import browsers_alias
from wordle_web.groups.records import Ending, GroupNote, Member, Membership
from wordle_web.store import Absence

#: How many a player may join.
MOST_GROUPS = 5
#: Devices that are linked later may each have had their own.
MEMBERSHIPS_KEPT = 2 * MOST_GROUPS
#: Every request carries the notes, so they are few and short.
NOTES_KEPT, LONGEST_NOTED_TITLE = MOST_GROUPS + 1, 20


class JoinedGroup(NamedTuple):
    """A group, and which of its members somebody is."""

    group: Group
    member_id: str

    @property
    def member(self) -> Member:
        return self.group.members[self.member_id]

    @property
    def is_owner(self) -> bool:
        return self.member_id in self.group.owners

    @property
    def membership(self) -> Membership:
        return Membership(self.group.id, self.member_id, self.group.details.language)


def ids_in(group_id: str, memberships: Iterable[Membership], player_id: str) -> set[str]:
    """Give every id by which a browser may be a member of a group."""
    kept = {each.member for each in memberships if each.group == group_id}
    return {*kept, browsers_alias(player_id, group_id)}


def combined(*lists: Iterable[Membership]) -> tuple[Membership, ...]:
    """Join lists of memberships. If there are too many, those of the first lists are kept."""
    return tuple(dict.fromkeys(each for list_ in lists for each in list_))[:MEMBERSHIPS_KEPT]


def without_ended(
    memberships: Sequence[Membership], group_id: str, group: Group | Absence
) -> tuple[Membership, ...]:
    """Drop the memberships of one group that the store says have ended, or have another id now.

    One that the store merely knows nothing of is kept, since this may not be the right store.
    """

    def has_ended(member_id: str) -> bool:
        if not group:
            return group is Absence.DELETED
        is_known = member_id in group.former_members.ids or bool(group.find({member_id}))
        return is_known and member_id not in group.members

    return tuple(m for m in memberships if not (m.group == group_id and has_ended(m.member)))


def ending_of(ids: Collection[str], group: Group | Absence) -> Ending | None:
    """Tell how someone with these ids came to be out of a group, unless she left or is in it."""
    if not group:
        return Ending.DELETED if group is Absence.DELETED else None
    endings = [ending for id_, ending in group.former_members.endings.items() if id_ in ids]
    return endings[-1] if endings and not group.find(ids) else None


def note_of(group: Group) -> GroupNote:
    title = group.details.title
    is_long = len(title) > LONGEST_NOTED_TITLE
    return GroupNote(f"{title[: LONGEST_NOTED_TITLE - 1].rstrip()}…" if is_long else title)


def with_note(notes: Mapping[str, GroupNote], id_: str, note: GroupNote) -> Mapping[str, GroupNote]:
    """Put a group's note among the others. Those read make way first, and unread news last."""
    in_order = sorted({**notes, id_: note}.items(), key=lambda each: _worth(each[1]))
    return dict(in_order[-NOTES_KEPT:])


def _worth(note: GroupNote) -> tuple[bool, bool]:
    return not note.is_read, bool(note.ending)
