"""Getting into a group: by making it, by its link, or by a member's own link."""

import secrets

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import Field, HiddenField, RadioField, ValidationError

from wordle_web.messages.i18n import _
from wordle_web.state import Charter, Honours, Member, group_formats
from wordle_web.web.daily.dailies import Dailies
from wordle_web.web.daily.week import monday_of
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import PageForm, choices
from wordle_web.web.groups.belonging import Seat, own_id, remember, seat_in, seats
from wordle_web.web.groups.group import MOST_MEMBERS, Group, id_from, new_invite
from wordle_web.web.groups.links import page_of
from wordle_web.web.links import open_link
from wordle_web.web.names import name_field, title_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import count_making

MOST_GROUPS = 5


class GroupForm(PageForm):
    title = title_field(is_required=True)
    member = name_field()
    days = RadioField(choices=choices([7, 5]), coerce=int, default=7)
    #: Stands for this page, so that sending it twice makes one group.
    page = HiddenField(default=lambda: secrets.token_hex(8))

    def validate_title(self, _title: Field) -> None:
        count_making()
        if fault := _no_room_for(self.group_id):
            raise ValidationError(fault)

    @property
    def group_id(self) -> str:
        return id_from(player.cookie.player_id, str(self.page.data), str(self.title.data))


class JoinForm(PageForm):
    member = name_field()

    def __init__(self, group: Group) -> None:
        super().__init__()
        self._group = group

    def validate_member(self, name: Field) -> None:
        count_making()
        if fault := _no_room_for(self._group.id) or _objection(self._group, name.data):
            raise ValidationError(fault)


def create() -> ResponseReturnValue:
    form = GroupForm()
    if not form.validate_on_submit():
        return render_template(
            "groups/create.html", form=form, seats=seats(), page_of=page_of, most=MOST_MEMBERS
        )
    group = Group.read(form.group_id)
    if not group:
        maker = _newcomer(form.member.data or "", rank=0)
        charter = Charter(form.title.data or "", player.edition.code, form.days.data, new_invite())
        group = Group(form.group_id, charter, Honours(maker.since - 7, {}), {})
        group.found(own_id(group.id), maker)
    seat_in(group)
    return see_other(page_of(group))


def join(group: Group) -> ResponseReturnValue:
    form = JoinForm(group)
    if form.validate_on_submit():
        name, id_ = form.member.data or "", own_id(group.id)
        last = max(member.rank for member in group.members.values())
        group.save_member(id_, _newcomer(name, rank=last + 1))
        # Of two who join at one moment, at least the second to write sees the other.
        group = Group.read(group.id) or group
        if not (fault := _objection(group, name)):
            seat_in(group)
            return see_other(page_of(group))
        group.remove(id_)
        form.member.errors = [fault]
    return render_template("groups/join.html", group=group, form=form)


def come_back(token: str = "") -> ResponseReturnValue:
    heading = _("This link to a group does not open")
    membership = open_link(group_formats.OWN_LINK, token, heading)
    group = Group.read(membership.group)
    if not group or membership.member not in group.members:
        raise MissingError(heading, _("Its member has left, or the group was deleted."))
    wanted, seat = Seat(group, membership.member), seat_in(group)
    if seat and seat.id == wanted.id:
        return see_other(page_of(group))
    fault = _no_room_for(group.id)
    if request.method == "POST" and not (seat or fault):
        remember(group.id, wanted)
        return see_other(page_of(group))
    return render_template(
        "groups/come_back.html", wanted=wanted, seat=seat, fault=fault, page_of=page_of
    )


def _newcomer(name: str, rank: int) -> Member:
    return Member(name, rank, since=monday_of(Dailies.of_player().featured))


def _no_room_for(group_id: str) -> str | None:
    if sum(seat.group.id != group_id for seat in seats()) < MOST_GROUPS:
        return None
    return _("You can be in {most} groups at most. Leave one first.", most=MOST_GROUPS)


def _objection(group: Group, name: str) -> str | None:
    id_ = own_id(group.id)
    if group.has_name(name, besides=id_):
        return _("Someone in this group has that name. If it is you, see below.")
    if len(group.members.keys() - {id_}) >= MOST_MEMBERS:
        return _("This group is full: it has {most} members.", most=MOST_MEMBERS)
    return None
