"""What a member can change about herself, and the maker about the group."""

from dataclasses import replace

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field, ValidationError

from wordle_web.messages.i18n import _
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import PageForm
from wordle_web.web.groups.belonging import Seat, remember
from wordle_web.web.groups.links import open_group, own_link, page_of
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other


class RenameForm(PageForm):
    member = name_field()

    def __init__(self, seat: Seat) -> None:
        super().__init__(member=seat.member.name)
        self._seat = seat

    def validate_member(self, name: Field) -> None:
        if self._seat.group.has_name(name.data, besides=self._seat.id):
            raise ValidationError(_("Someone in this group has that name."))


def edit(token: str) -> ResponseReturnValue:
    action = request.form.get("action")
    try:
        group, seat = open_group(token)
    except MissingError:
        # The second half of a double click finds the group gone.
        if action not in {"leave", "delete"}:
            raise
        return see_other(url_for(".create"))
    if not seat:
        return see_other(url_for(".create") if action else page_of(group))
    if action:
        return _act(action, seat)
    form = RenameForm(seat)
    if form.validate_on_submit():
        group.save_member(seat.id, replace(seat.member, name=form.member.data or ""))
        return see_other(page_of(group))
    chosen = request.args.get("member", "")
    if seat.id == group.maker != chosen and chosen in group.members:
        other = Seat(group, chosen)
        return render_template("groups/member.html", seat=other, own_link=own_link(other))
    return render_template("groups/settings.html", seat=seat, form=form, own_link=own_link(seat))


def _act(action: str, seat: Seat) -> ResponseReturnValue:
    group, chosen = seat.group, request.form.get("member", "")
    match action, seat.id == group.maker:
        case "leave", _:
            group.remove(seat.id)
            remember(group.id, None)
            return see_other(url_for(".create"), "left-group")
        case "delete", True:
            group.delete()
            remember(group.id, None)
            return see_other(url_for(".create"), "deleted-group")
        case "replace_link", True:
            group.replace_link()
            return see_other(page_of(group), "new-link")
        case "remove", True if chosen != seat.id:
            if chosen in group.members:
                group.remove(chosen)
            return see_other(page_of(group, ".edit"), "removed")
    return see_other(page_of(group, ".edit"), "expired")
