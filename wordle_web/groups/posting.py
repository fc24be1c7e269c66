"""Posting a player's dailies to a group. Her cookie is the truth, so this can be done again."""

from collections.abc import Mapping
from dataclasses import replace

from wordle_web.daily import Clock, Dailies, monday_of
from wordle_web.groups.group import Group
from wordle_web.groups.records import DailyResult


def unposted(group: Group, member_id: str, dailies: Dailies) -> list[int]:
    """List the dailies that a player has finished, and that her member still lacks."""
    member, clock = group.members[member_id], dailies.clock
    first = max(group.first_week_of(member_id, clock) - member.early_days, _first_week_kept(clock))
    counted = (n for n in range(first, clock.open.stop) if n in dailies.history.outcomes)
    return [number for number in counted if group.plays(number) and number not in member.results]


def with_results(
    group: Group, member_id: str, dailies: Dailies, results: Mapping[int, DailyResult]
) -> Group:
    """Add results to a member, if she is still one. Those that she has are never overwritten."""
    if member_id not in group.members:
        return group
    member, clock = group.members[member_id], dailies.clock
    results = {**results, **member.results}
    begun = {n for n in (*member.begun, *dailies.unfinished) if n >= clock.open.start - 1}
    since, unfinished = group.first_week_of(member_id, clock), sorted(begun - results.keys())
    member = replace(member, since=since, results=results, begun=tuple(unfinished))
    group = group.with_member(member_id, member)
    return group.without_results_before(_first_week_kept(clock), clock)


def _first_week_kept(clock: Clock) -> int:
    """The Monday from which a group keeps results: a week before any that may be unfinished."""
    return monday_of(clock.surely_begun - 1) - 7
