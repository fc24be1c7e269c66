"""A group's page: one day's games, and the week's table."""

from functools import partial

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.access import for_link_holders
from wordle_web.daily.week import BLANK, MISSED, monday_of
from wordle_web.game.tally import score_of
from wordle_web.groups import Group, Leaderboard
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.languages.daily import puzzle_day
from wordle_web.messages import groups as wording
from wordle_web.store import StoreError
from wordle_web.web.groups.access import open_group
from wordle_web.web.groups.forms import JoinForm
from wordle_web.web.groups.joining import invitation_page
from wordle_web.web.groups.links import blueprint, day_url, own_link
from wordle_web.web.groups.posting import send_results
from wordle_web.web.links import Link, link_to
from wordle_web.web.player import player


@blueprint.get("/g/")
@blueprint.get("/g/<token>")
@for_link_holders
def show(token: str = "") -> ResponseReturnValue:
    """Show a member the group, and anyone else the form to join it."""
    group, joined = open_group(token)
    is_posted = True
    try:
        joined = send_results(joined) if joined else None
    except StoreError:
        # A store that takes no write can still be read.
        is_posted = False
    if joined:
        return _render(joined, is_posted=is_posted)
    return invitation_page(group, JoinForm(group))


def _render(joined: JoinedGroup, *, is_posted: bool) -> str:
    group, dailies, clock = joined.group, player.dailies, player.clock
    today = max(dailies.featured, joined.member.first_day)
    days = _days_to_see(joined, today)
    asked = (n for n in days if puzzle_day(n).isoformat() == request.args.get("day"))
    number = next(asked, max((n for n in days if n <= today), default=today))
    monday, last_monday = monday_of(number), monday_of(today) - 7
    week, last_week = group.leaderboard(monday, clock), group.leaderboard(last_monday, clock)
    results = {id_: m.results[number] for id_, m in group.members.items() if number in m.results}
    return render_template(
        "groups/show.html",
        group=group,
        is_posted=is_posted,
        me=joined.member_id,
        must_keep_link=joined.is_owner and not joined.member.has_kept_link,
        dailies=dailies,
        number=number,
        days=days,
        played=dict(sorted(results.items(), key=lambda each: score_of(each[1].outcome))),
        waiting=week.with_mark(number, BLANK),
        missing=week.with_mark(number, MISSED),
        # The template shows no guess and no colour without this.
        has_finished=dailies.history.is_settled(number) or number in joined.member.results,
        monday=monday,
        leaderboard=week,
        last_monday=last_monday,
        last_leaderboard=last_week,
        message=_message(group, monday, week, last_week.winners if monday > last_monday else []),
        weeks_won=group.weeks_won(last_monday + 14, clock),
        link=Link(link_to(".show", token=group.token)),
        own_link=own_link(joined),
        day_url=partial(day_url, group, today=today),
        assumed_day=player.assumed_day,
    )


def _message(group: Group, monday: int, leaderboard: Leaderboard, last_winners: list[str]) -> str:
    """Write the week's table as a message for the group's chat."""
    members, has_equal_days = group.members, leaderboard.has_equal_days
    weeks = ((place, id_, leaderboard.weeks[id_]) for id_, place in leaderboard.places.items())
    lines = [
        wording.Line(
            place, members[id_].name, week.total, 0 if has_equal_days else week.days_scored
        )
        for place, id_, week in weeks
    ]
    winners = [members[id_].name for id_ in last_winners]
    return wording.message(group.details.title, puzzle_day(monday), lines, winners)


def _days_to_see(joined: JoinedGroup, today: int) -> list[int]:
    """The days that the group plays, from last week to the newest that this member has reached."""
    began = min(member.first_day for member in joined.group.members.values())
    first = max(monday_of(today) - 7, began, player.clock.first_number)
    last = max([today, *(n for n in joined.member.results if n < player.clock.open.stop)])
    return list(filter(joined.group.plays, range(first, last + 1)))
