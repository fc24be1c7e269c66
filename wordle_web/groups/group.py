"""The rules of a group. It is a frozen value: each change gives a new one."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Self

from wordle_web.daily import Clock, Dailies, Week, monday_of
from wordle_web.groups.leaderboard import Leaderboard
from wordle_web.groups.records import Details, Ending, FormerMembers, Member, PastWins
from wordle_web.languages.daily import puzzle_day
from wordle_web.names import name_key

MOST_MEMBERS = 100
FORMER_IDS_KEPT = 4 * MOST_MEMBERS


class NameTakenError(Exception):
    """Another member of the group has that name."""


class GroupFullError(Exception):
    pass


@dataclass(frozen=True)
class Group:
    id: str
    details: Details
    #: By id, in order of joining.
    members: Mapping[str, Member]
    past_wins: PastWins = PastWins()  # noqa: RUF009
    former_members: FormerMembers = FormerMembers()  # noqa: RUF009

    @property
    def token(self) -> str:
        """The last path segment of the group's link: its id, and then its invite."""
        return self.id + self.details.invite

    @property
    def owners(self) -> list[str]:
        """The ids of those who run the group: the two that are named, or else its first member."""
        named = [id_ for id_, member in self.members.items() if member.is_named_owner]
        return named or list(self.members)[:1]

    @property
    def last_day(self) -> int:
        """How many days after a Monday the group's week ends."""
        return self.details.days_a_week - 1

    def find(self, ids: Collection[str]) -> list[str]:
        """Give the members who have any of these ids, as their own or as an alias."""
        members = self.members.items()
        return [id_ for id_, member in members if not {id_, *member.aliases}.isdisjoint(ids)]

    def plays(self, number: int) -> bool:
        """Whether a day's puzzle counts in this group."""
        return puzzle_day(number).weekday() < self.details.days_a_week

    def leaderboard(self, monday: int, clock: Clock) -> Leaderboard:
        days, weeks, latecomers = range(monday, monday + self.details.days_a_week), {}, {}
        for id_, member in self.members.items():
            outcomes = {n: member.results[n].outcome for n in days if n in member.results}
            if member.since <= monday:
                # A daily that she has begun stays open for a day more.
                first_open = clock.open.start - (clock.open.start - 1 in member.begun)
                weeks[id_] = Week.of(days, outcomes, closed=range(clock.first_number, first_open))
            elif outcomes:
                latecomers[id_] = Week.of(days, outcomes, closed=range(0))
        return Leaderboard(weeks, latecomers)

    def weeks_won(self, before: int, clock: Clock) -> Counter[str]:
        """Count the weeks that each member has won, of those that start before a Monday."""
        leaderboards = (self.leaderboard(monday, clock) for monday in self._uncounted_weeks(before))
        winners = (id_ for each in leaderboards for id_ in each.winners)
        return Counter(self.past_wins.by_member) + Counter(winners)

    def first_week_of(self, id_: str, clock: Clock) -> int:
        """Give a member's first Monday. If she joined while the clock was ahead, it is this one."""
        since = self.members[id_].since
        # From its last day on, a week may give way to the next.
        latest = monday_of(clock.open.stop - 1 - self.last_day) + 7
        is_impossible = since > latest and not self._is_ahead_of(clock)
        return monday_of(clock.today) if is_impossible else since

    def with_newcomer(self, id_: str, name: str, alias: str, dailies: Dailies) -> Self:
        """Add a member unless she is one, or raise `NameTakenError` or `GroupFullError`."""
        if self.find({id_, alias}):
            return self
        self._check_name(id_, name)
        if len(self.members) >= MOST_MEMBERS:
            raise GroupFullError
        rank = max((member.rank + 1 for member in self.members.values()), default=0)
        since = self._first_week_of_newcomer(dailies)
        # She brings her own week along, and whatever she plays from now on is posted.
        first_day = min(
            [monday_of(dailies.clock.today), *filter(dailies.can_count, dailies.playable)]
        )
        early_days = min(since - first_day, 7)
        return self.with_member(
            id_, Member(name, rank, since, aliases=(alias,), early_days=early_days)
        )

    def with_member(self, id_: str, member: Member) -> Self:
        return replace(self, members={**self.members, id_: member})

    def with_member_renamed(self, id_: str, name: str) -> Self:
        """Change a member's name if she is still one, or raise `NameTakenError`."""
        if id_ not in self.members:
            return self
        self._check_name(id_, name)
        return self.with_member(id_, replace(self.members[id_], name=name))

    def with_link_kept(self, id_: str) -> Self:
        if id_ not in self.members:
            return self
        return self.with_member(id_, replace(self.members[id_], has_kept_link=True))

    def with_owners(self, ids: Collection[str]) -> Self:
        """Let these members run the group, and no others, if they all still are members."""
        if not self.members.keys() >= set(ids):
            return self
        members = {id_: replace(m, is_named_owner=id_ in ids) for id_, m in self.members.items()}
        return replace(self, members=members)

    def with_new_id(self, id_: str, new_id: str, alias: str) -> Self:
        """Give a member another id, which ends her own link and shuts out whoever had opened it."""
        if id_ not in self.members:
            return self
        member = replace(self.members[id_], aliases=(alias,), has_kept_link=False)
        members = dict((new_id, member) if m[0] == id_ else m for m in self.members.items())
        wins = {new_id if each == id_ else each: n for each, n in self.past_wins.by_member.items()}
        group = self.without(id_, Ending.REPLACED)
        return replace(group, members=members, past_wins=self.past_wins._replace(by_member=wins))

    def without(self, id_: str, ending: Ending | None = None) -> Self:
        """Take out a member, with her results and the weeks that she won."""
        if id_ not in self.members:
            return self
        wins = {each: count for each, count in self.past_wins.by_member.items() if each != id_}
        hers = (*self.members[id_].aliases, id_)
        former = (*self.former_members.ids, *hers)[-FORMER_IDS_KEPT:]
        endings = {**self.former_members.endings, **dict.fromkeys(hers, ending)}
        return replace(
            self,
            members={each: member for each, member in self.members.items() if each != id_},
            past_wins=self.past_wins._replace(by_member=wins),
            former_members=FormerMembers(
                former, {e: how for e in former if (how := endings.get(e))}
            ),
        )

    def with_members_merged(self, ids: Collection[str]) -> Self:
        """Make one member of all who have these ids. She is the one who joined first."""
        found = self.find(ids)
        members, wins = dict(self.members), Counter(self.past_wins.by_member)
        for duplicate in found[1:]:
            first, other = members[found[0]], members.pop(duplicate)
            members[found[0]] = replace(
                first,
                results={**other.results, **first.results},
                aliases=(*first.aliases, duplicate, *other.aliases),
                is_named_owner=first.is_named_owner or other.is_named_owner,
            )
            wins[found[0]] += wins.pop(duplicate, 0)
        past_wins = self.past_wins._replace(by_member=dict(+wins))
        return replace(self, members=members, past_wins=past_wins)

    def with_invite(self, invite: str) -> Self:
        return replace(self, details=self.details._replace(invite=invite))

    def without_results_before(self, monday: int, clock: Clock) -> Self:
        """Drop the results of earlier weeks, and count their winners into the past wins."""
        past_wins = self.past_wins
        if weeks := self._uncounted_weeks(monday):
            past_wins = PastWins(max(weeks) + 7, dict(self.weeks_won(monday, clock)))
        members = dict(self.members)
        for id_, member in self.members.items():
            if min(member.results, default=monday) < monday:
                recent = {n: result for n, result in member.results.items() if n >= monday}
                members[id_] = replace(member, results=recent)
        return replace(self, members=members, past_wins=past_wins)

    def _uncounted_weeks(self, before: int) -> list[int]:
        """The Mondays of the weeks that were played, and that the past wins do not cover."""
        return [
            m
            for m in set(map(monday_of, self._days_played()))
            if self.past_wins.before <= m < before
        ]

    def _check_name(self, id_: str, name: str) -> None:
        others = (member.name for each, member in self.members.items() if each != id_)
        if name_key(name) in map(name_key, others):
            raise NameTakenError

    def _first_week_of_newcomer(self, dailies: Dailies) -> int:
        """Give the Monday of the first week that someone who joins now competes in.

        It is this week, unless that has ended for her, or has a winner and somebody has played the
        next. With no time zone, it may have ended as soon as it has anywhere. It is never before
        the group's first week, which is one that its maker has not finished.
        """
        clock, played = dailies.clock, self._days_played()
        today = clock.today if clock.player_zone else clock.open.stop - 1
        monday = monday_of(today)
        last = monday + self.last_day
        if today > last or (not self.members and dailies.history.is_settled(last)):
            monday += 7
        if self._is_ahead_of(clock):
            monday = max(monday, monday_of(max(played, default=monday)))
        elif max(played, default=0) >= monday + 7 and self.leaderboard(monday, clock).winners:
            monday += 7
        return max(monday, min((member.since for member in self.members.values()), default=monday))

    def _is_ahead_of(self, clock: Clock) -> bool:
        """Whether the clock seems to be behind, by the store's dates or this week's results."""
        rest_of_week = range(clock.open.stop, monday_of(clock.today) + 7)
        return clock.is_behind or not self._days_played().isdisjoint(rest_of_week)

    def _days_played(self) -> set[int]:
        return {number for member in self.members.values() for number in member.results}
