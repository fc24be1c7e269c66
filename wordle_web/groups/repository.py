"""Groups in the store. Each is one topic, with a record for each member and three more."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from wordle_web.groups.group import Group
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.groups.records import Details, Ending, FormerMembers, Member, PastWins
from wordle_web.groups.topics import DETAILS, FORMER_MEMBERS, GROUP, PAST_WINS, GroupRecord
from wordle_web.store import Absence, AbsentError, Priority, Records, Store, present


class GroupRepository:
    """Any method may raise `StoreError`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, id_: str) -> Group | Absence:
        return self.read_many([id_])[id_]

    def read_many(self, ids: Sequence[str]) -> dict[str, Group | Absence]:
        topics = self._store.read_many([GROUP.topic(id_) for id_ in ids])
        return {id_: _group(id_, records) for id_, records in zip(ids, topics, strict=True)}

    def create(self, group: Group) -> Group:
        """Store a new group, unless one has its id already, and give the one that is stored."""

        def add(records: Records[GroupRecord]) -> Group:
            return _group(group.id, records) or _write(group, records)

        return self._store.change(GROUP.topic(group.id), add, Priority.NEW)

    def change(
        self, id_: str, edit: Callable[[Group], Group], priority: Priority = Priority.USUAL
    ) -> Group:
        """Lock a group, and replace it with what `edit` makes of it as it then is.

        `edit` may run in another thread, so it cannot use the request. A group that is left with
        no member is deleted. One that is gone raises `AbsentError`.
        """

        def rewrite(records: Records[GroupRecord]) -> Group:
            return _write(edit(present(_group(id_, records))), records)

        return self._store.change(GROUP.topic(id_), rewrite, priority)

    def change_if_needed(self, group: Group, edit: Callable[[Group], Group]) -> Group:
        """Do as `change` does, but take no lock if `edit` leaves the copy in hand as it is."""
        return group if edit(group) == group else self.change(group.id, edit)

    def find_member(self, group: Group, ids: Collection[str]) -> JoinedGroup | None:
        """Find the member with any of these ids. Several are merged, as after linking devices."""
        if len(group.find(ids)) > 1:
            group = self.change(
                group.id, lambda latest: latest.with_members_merged(ids), Priority.ALWAYS
            )
        return next((JoinedGroup(group, id_) for id_ in group.find(ids)), None)

    def remove_member(self, id_: str, member_id: str, ending: Ending | None = None) -> None:
        with suppress(AbsentError):
            self.change(id_, lambda group: group.without(member_id, ending), Priority.ALWAYS)

    def delete(self, id_: str) -> None:
        self._store.change(GROUP.topic(id_), Records.delete_topic, Priority.ALWAYS)


def _group(id_: str, records: Records[GroupRecord]) -> Group | Absence:
    details, wins = records.get(DETAILS), records.get(PAST_WINS)
    former = records.get(FORMER_MEMBERS)
    members = [(each, record) for each, record in records.items() if isinstance(record, Member)]
    if not (isinstance(details, Details) and isinstance(wins, PastWins) and members):
        return records.absence
    members.sort(key=lambda each: (each[1].rank, each[0]))
    former = former if isinstance(former, FormerMembers) else FormerMembers()
    return Group(id_, details, dict(members), wins, former)


def _write(group: Group, records: Records[GroupRecord]) -> Group:
    if not group.members:
        records.delete_topic()
        return group
    records.clear()
    records.update(group.members)
    records[DETAILS], records[PAST_WINS] = group.details, group.past_wins
    if group.former_members.ids:
        records[FORMER_MEMBERS] = group.former_members
    return group
