"""Posting a player's dailies to a group. Her cookie is the truth, so this can be done again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from wordle_web.daily import Dailies, monday_of
from wordle_web.groups.group import Group
from wordle_web.groups.records import DailyResult


@dataclass(frozen=True)
class Posting:
    """What one player has to tell her groups, at one moment."""

    dailies: Dailies
    #: A puzzle whose date has really come, even if the clock is wrong. See `Store.sure_date`.
    sure_number: int

    @property
    def first_kept(self) -> int:
        """The Monday from which a group keeps results: a week before any that may be unfinished."""
        return monday_of(min(self.dailies.open.start, self.sure_number) - 1) - 7

    def unposted(self, group: Group, member_id: str) -> list[int]:
        """Give the dailies that the player has finished, and that a member still lacks."""
        member, days = group.members[member_id], self.dailies.history.days
        numbers = range(max(self._since(group, member_id), self.first_kept), self.dailies.open.stop)
        counted = (number for number in numbers if number in days and days[number].counts)
        return [n for n in counted if group.plays(n) and n not in member.results]

    def posted(self, group: Group, member_id: str, results: Mapping[int, DailyResult]) -> Group:
        """Give a member the results that she lacks, if she is still one. None is ever changed."""
        if member_id not in group.members:
            return group
        member, dailies = group.members[member_id], self.dailies
        results = {**results, **member.results}
        begun = {n for n in (*member.begun, *dailies.unfinished) if n >= dailies.open.start - 1}
        since, unfinished = self._since(group, member_id), tuple(sorted(begun - results.keys()))
        member = replace(member, since=since, results=results, begun=unfinished)
        group = group.with_member(member_id, member)
        return group.without_results_before(self.first_kept, dailies.clock)

    def _since(self, group: Group, member_id: str) -> int:
        """A member's first week. If she joined while the clock was far ahead, it is this one."""
        since, clock = group.members[member_id].since, self.dailies.clock
        is_impossible = since > monday_of(clock.open.stop) + 7
        is_clock_behind = clock.open.stop <= self.sure_number
        return monday_of(clock.today) if is_impossible and not is_clock_behind else since
