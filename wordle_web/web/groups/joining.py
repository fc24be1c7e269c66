"""Getting into a group: by making it, by its link, or by a member's own link."""

import secrets

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Field, HiddenField, RadioField, ValidationError

from wordle_web.daily.week import monday_of
from wordle_web.messages.i18n import _
from wordle_web.state import Charter, Honours, Member, group_formats
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import PageForm, choices
from wordle_web.web.groups.belonging import Seat, browsers_id, remember, seats, take_seat, unposted
from wordle_web.web.groups.group import MOST_MEMBERS, Group, id_from, new_invite
from wordle_web.web.groups.links import page_of
from wordle_web.web.links import open_link
from wordle_web.web.names import name_field, title_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import count_making

MOST_GROUPS = 5


class MemberForm(PageForm):
    member = name_field()
    #: Stands for this page, so that sending it twice makes one member, and one group.
    page = HiddenField(default=lambda: secrets.token_hex(8))

    @property
    def member_id(self) -> str:
        return id_from(player.cookie.player_id, str(self.page.data))

    def newcomer(self, group_id: str, rank: int, since: int) -> Member:
        return Member(self.member.data or "", rank, since, aliases=(browsers_id(group_id),))


class GroupForm(MemberForm):
    title = title_field(is_required=True)
    days = RadioField(choices=choices([7, 5]), coerce=int, default=7)

    def validate_title(self, _title: Field) -> None:
        count_making()
        if fault := _no_room_for(self.group_id):
            raise ValidationError(fault)

    @property
    def group_id(self) -> str:
        return id_from(player.cookie.player_id, ascii(self.data))


class JoinForm(MemberForm):
    def __init__(self, group: Group) -> None:
        super().__init__()
        self._group = group

    def validate_member(self, _name: Field) -> None:
        count_making()
        if fault := _no_room_for(self._group.id) or self.objection(self._group):
            raise ValidationError(fault)

    def objection(self, group: Group) -> str | None:
        if group.has_name(self.member.data or "", besides=self.member_id):
            return _("Someone in this group has that name. If it is you, see below.")
        if len(group.members.keys() - {self.member_id}) >= MOST_MEMBERS:
            return _("This group is full: it has {most} members.", most=MOST_MEMBERS)
        return None


def create() -> ResponseReturnValue:
    form = GroupForm()
    if not form.validate_on_submit():
        return render_template(
            "groups/create.html", form=form, seats=seats(), page_of=page_of, most=MOST_MEMBERS
        )
    group = Group.read(form.group_id)
    if not group:
        maker = form.newcomer(form.group_id, rank=0, since=monday_of(player.clock.today))
        charter = Charter(form.title.data or "", player.edition.code, form.days.data, new_invite())
        group = Group(form.group_id, charter, Honours(maker.since - 7, {}), {})
        group.create(form.member_id, maker)
    take_seat(group)
    return see_other(page_of(group))


def join(group: Group) -> ResponseReturnValue:
    form = JoinForm(group)
    if form.validate_on_submit():
        rank = max(member.rank for member in group.members.values()) + 1
        newcomer = form.newcomer(group.id, rank, group.first_week_for(player.clock.today))
        group.save_member(form.member_id, newcomer)
        # Of two who join at one moment, at least the second to write sees the other.
        group = Group.read(group.id) or group
        if not (fault := form.objection(group)):
            take_seat(group)
            return see_other(page_of(group), "joined")
        group.remove(form.member_id)
        form.member.errors = [fault]
    return render_template("groups/join.html", group=group, form=form)


def come_back(token: str = "") -> ResponseReturnValue:
    heading = _("This link to a group does not open")
    membership = open_link(group_formats.OWN_LINK, token, heading)
    group = Group.read(membership.group)
    if not (group and (found := group.find({membership.member}))):
        raise MissingError(heading, _("Its member has left, or the group was deleted."))
    wanted, seat = Seat(group, found[0]), take_seat(group)
    if seat and seat.id == wanted.id:
        return see_other(page_of(group))
    fault = _no_room_for(group.id)
    if request.method == "POST" and not (seat or fault):
        remember(group.id, wanted)
        return see_other(page_of(group))
    return render_template(
        "groups/come_back.html",
        wanted=wanted,
        seat=seat,
        fault=fault,
        page_of=page_of,
        unposted=unposted(wanted),
    )


def _no_room_for(group_id: str) -> str | None:
    if sum(seat.group.id != group_id for seat in seats()) < MOST_GROUPS:
        return None
    return _("You can be in {most} groups at most. Leave one first.", most=MOST_GROUPS)
