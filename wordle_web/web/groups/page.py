"""A group's page, and the line about it on a daily's result."""

from typing import NamedTuple

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.daily.week import BLANK, MISSED, PENALTY, monday_of
from wordle_web.languages.daily import puzzle_day
from wordle_web.messages import groups as wording
from wordle_web.store import StoreError
from wordle_web.web.groups import joining
from wordle_web.web.groups.belonging import Seat, post, post_everywhere
from wordle_web.web.groups.group import Group
from wordle_web.web.groups.links import open_group, own_link, page_of
from wordle_web.web.groups.table import Table
from wordle_web.web.links import Link, link_to
from wordle_web.web.notices import see_other
from wordle_web.web.player import player


class Standing(NamedTuple):
    title: str
    place: int | None
    members: int
    url: str


def show(token: str = "") -> ResponseReturnValue:
    group, seat = open_group(token)
    if not seat:
        return joining.join(group)
    if request.method == "POST":
        return see_other(page_of(group))
    post(seat)
    dailies = player.dailies
    today = max(dailies.featured, seat.member.since)
    days = _days_to_see(seat, today)
    asked = (n for n in days if puzzle_day(n).isoformat() == request.args.get("day"))
    number = next(asked, max((n for n in days if n <= today), default=today))
    monday, last_monday = monday_of(number), monday_of(today) - 7
    table, last_table, members = group.table(monday), group.table(last_monday), group.members
    posts = {id_: each.posts[number] for id_, each in members.items() if number in each.posts}
    return render_template(
        "groups/show.html",
        group=group,
        me=seat.id,
        dailies=dailies,
        number=number,
        days=days,
        played=dict(sorted(posts.items(), key=lambda each: each[1].outcome or PENALTY)),
        waiting=table.with_mark(number, BLANK),
        missing=table.with_mark(number, MISSED),
        # The template shows no guess and no colour without this.
        has_finished=dailies.history.is_settled(number) or number in seat.member.posts,
        monday=monday,
        table=table,
        last_monday=last_monday,
        last_table=last_table,
        message=_message(group, monday, table, last_table.winners if monday > last_monday else []),
        weeks_won=group.weeks_won(before=last_monday + 14),
        link=Link(link_to(".show", token=group.token)),
        own_link=own_link(seat),
        day_url=lambda day: page_of(group) if day == today else _day_url(group, day),
        assumed_day=player.assumed_day,
    )


def standings(number: int) -> list[Standing] | None:
    """Post a daily that has ended, and tell where that leaves her. None if the store is down."""
    try:
        seats = post_everywhere()
    except StoreError:
        return None
    featured = player.dailies.featured
    return [
        Standing(
            group.charter.title,
            group.table(monday_of(number)).places.get(id_),
            len(group.members),
            page_of(group) if number == featured else _day_url(group, number),
        )
        for group, id_ in seats
    ]


def _message(group: Group, monday: int, table: Table, last_winners: list[str]) -> str:
    members, is_level = group.members, table.is_level
    weeks = ((place, id_, table.weeks[id_]) for id_, place in table.places.items())
    lines = [
        wording.Line(place, members[id_].name, week.total, 0 if is_level else week.days_scored)
        for place, id_, week in weeks
    ]
    winners = [members[id_].name for id_ in last_winners]
    return wording.message(group.charter.title, puzzle_day(monday), lines, winners)


def _days_to_see(seat: Seat, today: int) -> list[int]:
    """The days that the group plays, from last week to the newest that she has reached."""
    began = min(member.since for member in seat.group.members.values())
    first = max(monday_of(today) - 7, began, player.site.first_number)
    last = max([today, *seat.member.posts])
    return list(filter(seat.group.plays, range(first, last + 1)))


def _day_url(group: Group, number: int) -> str:
    return page_of(group, day=puzzle_day(number).isoformat())
