"""A group as the store has it: one topic, with its charter, its honours and a row a member."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, cast

from wordle_web.daily.week import Week, monday_of
from wordle_web.digests import digest
from wordle_web.languages.daily import puzzle_day
from wordle_web.names import name_key
from wordle_web.state import Charter, Honours, Member, Post
from wordle_web.state.group_formats import GROUP_ROW
from wordle_web.store import Kind
from wordle_web.web.groups.table import Table
from wordle_web.web.player import player

GROUP = Kind("group", GROUP_ROW)
MOST_MEMBERS = 100
#: Of an id, and of an invite. A link is one of each, and so has 80 random bits.
ID_LENGTH = 8
CHARTER, HONOURS = "_charter", "_honours"


def id_from(*parts: str) -> str:
    return digest(*parts)[:ID_LENGTH]


def new_invite() -> str:
    return id_from(secrets.token_hex())


@dataclass
class Group:
    """Any method that reads or writes may raise `StoreError`."""

    id: str
    charter: Charter
    honours: Honours
    #: By id, in order of joining.
    members: dict[str, Member]

    @classmethod
    def read(cls, id_: str) -> Self | None:
        rows = player.store.read(GROUP.topic(id_))
        charter, honours = rows.pop(CHARTER, None), rows.pop(HONOURS, None)
        if not (isinstance(charter, Charter) and isinstance(honours, Honours) and rows):
            return None
        members = cast(dict[str, Member], rows).items()
        return cls(id_, charter, honours, dict(sorted(members, key=lambda m: (m[1].rank, m[0]))))

    @property
    def token(self) -> str:
        return self.id + self.charter.invite

    @property
    def maker(self) -> str:
        """Who runs it: its maker or, if she has left, whoever joined next."""
        return next(iter(self.members))

    def find(self, ids: set[str]) -> list[str]:
        """The members who have any of these ids."""
        return [id_ for id_, member in self.members.items() if ids & {id_, *member.aliases}]

    def first_week_for(self, today: int) -> int:
        """A newcomer's own week, unless it is before the group's first, or won and left behind."""
        members, monday = self.members.values(), monday_of(today)
        is_left_behind = any(number >= monday + 7 for each in members for number in each.posts)
        if is_left_behind and self.table(monday).winners:
            monday += 7
        return max(monday, min(member.since for member in members))

    def plays(self, number: int) -> bool:
        return puzzle_day(number).weekday() < self.charter.days_a_week

    def has_name(self, name: str, besides: str) -> bool:
        others = (member.name for id_, member in self.members.items() if id_ != besides)
        return name_key(name) in map(name_key, others)

    def table(self, monday: int) -> Table:
        first, still_open = player.site.first_number, player.clock.open.start
        days, weeks = range(monday, monday + self.charter.days_a_week), {}
        for id_, member in self.members.items():
            if member.since <= monday:
                closed = range(first, still_open - (still_open - 1 in member.begun))
                outcomes = {n: member.posts[n].outcome for n in days if n in member.posts}
                weeks[id_] = Week.of(days, outcomes, closed)
        return Table(weeks)

    def weeks_won(self, before: int) -> Counter[str]:
        played = {number for member in self.members.values() for number in member.posts}
        mondays = (m for m in set(map(monday_of, played)) if self.honours.until <= m < before)
        winners = (id_ for monday in mondays for id_ in self.table(monday).winners)
        return Counter(self.honours.weeks_won) + Counter(winners)

    def create(self, maker: str, member: Member) -> None:
        """Write a new group. The charter is last, since without it there is none."""
        self.save_member(maker, member)
        self._write(HONOURS, self.honours)
        self._write(CHARTER, self.charter)

    def save_member(self, id_: str, member: Member) -> None:
        if member != self.members.get(id_):
            self._write(id_, member)
            self.members[id_] = member

    def save_posts(self, id_: str, posts: Mapping[int, Post], begun: tuple[int, ...]) -> None:
        """Read the row again first: while her games were reviewed, she may have been removed."""
        member = self.members[id_]
        if (posts, begun) != (member.posts, member.begun):
            latest = Group.read(self.id)
            if latest and id_ in latest.members:
                self.save_member(id_, replace(latest.members[id_], posts=posts, begun=begun))

    def settle(self) -> None:
        """Count the weeks before last into the honours. Any member may, since all would agree."""
        until = monday_of(player.clock.open.start - 1) - 7
        if until > self.honours.until:
            self._save_honours(Honours(until, dict(self.weeks_won(before=until))))

    def merge(self, id_: str, twin: str) -> None:
        """Make one member of two that turn out to be one player."""
        member, other = self.members[id_], self.members[twin]
        posts, aliases = {**other.posts, **member.posts}, (*member.aliases, twin, *other.aliases)
        self.save_member(id_, replace(member, posts=posts, aliases=aliases))
        won = Counter(self.honours.weeks_won)
        won[id_] += won.pop(twin, 0)
        self._save_honours(self.honours._replace(weeks_won=dict(+won)))
        self.remove(twin)

    def remove(self, id_: str) -> None:
        """Delete a member's results. The last one to go takes the group along."""
        if self.members.keys() <= {id_}:
            self.delete()
            return
        others = {each: won for each, won in self.honours.weeks_won.items() if each != id_}
        self._save_honours(self.honours._replace(weeks_won=others))
        player.store.change(GROUP.topic(self.id), lambda rows: rows.pop(id_, None))
        self.members.pop(id_, None)

    def replace_link(self) -> None:
        self.charter = self.charter._replace(invite=new_invite())
        self._write(CHARTER, self.charter)

    def delete(self) -> None:
        player.store.change(GROUP.topic(self.id), dict.clear)

    def _save_honours(self, honours: Honours) -> None:
        if honours != self.honours:
            self._write(HONOURS, honours)
            self.honours = honours

    def _write(self, author: str, record: Charter | Honours | Member) -> None:
        player.store.change(GROUP.topic(self.id), lambda rows: rows.update({author: record}))
