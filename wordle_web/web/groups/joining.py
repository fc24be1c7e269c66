"""Getting into a group: by making it, by its link, or by a member's own link."""

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone, for_link_holders
from wordle_web.groups import Group
from wordle_web.groups.formats import OWN_LINK
from wordle_web.groups.group import MOST_MEMBERS
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.groups.posting import unposted
from wordle_web.messages.i18n import _
from wordle_web.store import Absence
from wordle_web.web.errors import MissingError, why_absent
from wordle_web.web.groups.access import open_group
from wordle_web.web.groups.finding import ending_for_player, find_player, players_groups, remember
from wordle_web.web.groups.forms import GroupForm, JoinForm, NewcomerForm, why_no_room_for
from wordle_web.web.groups.links import blueprint, group_url
from wordle_web.web.links import open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player


@blueprint.route("/groups", methods=["GET", "POST"])
@for_anyone
def create() -> ResponseReturnValue:
    """List the player's groups, and make a new one."""
    form = GroupForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            group = form.create()
            find_player(group.id, group)
            return see_other(group_url(group))
    joined = [] if form.errors else players_groups(player.site.editions)
    return _page_for_newcomer("groups/create.html", form, joined=joined, most=MOST_MEMBERS)


@blueprint.post("/groups/dismiss")
@for_anyone
def dismiss() -> ResponseReturnValue:
    """Stop telling the player of a group that she is out of."""
    id_, notes = request.form.get("group", ""), player.group_notes
    if id_ in notes and notes[id_].ending:
        player.group_notes = {**notes, id_: notes[id_]._replace(is_read=True)}
    return see_other(url_for(".create"))


@blueprint.post("/g/<token>")
@for_link_holders
def join(token: str) -> ResponseReturnValue:
    group, joined = open_group(token)
    if joined:
        return see_other(group_url(group))
    form = JoinForm(group)
    if form.validate_on_submit():
        with form.showing_refusals():
            find_player(group.id, player.groups.change(group.id, form.adding_to(group)))
            return see_other(group_url(group), "joined")
    return invitation_page(group, form)


def invitation_page(group: Group, form: JoinForm) -> ResponseReturnValue:
    ending = ending_for_player(group.id, group)
    return _page_for_newcomer("groups/join.html", form, group=group, ending=ending)


def _page_for_newcomer(template: str, form: NewcomerForm, **context: object) -> ResponseReturnValue:
    if form.errors:
        # Joining changes her cookie, and Back must still find this. It has only what she typed.
        player.cookie.leave_out_of_vary()
    # Her first week goes by her time zone, which the script tells on a page that assumes a day.
    return render_template(template, form=form, assumed_day="", **context)


@blueprint.get("/m/")
@blueprint.route("/m/<token>", methods=["GET", "POST"])
@for_link_holders
def come_back(token: str = "") -> ResponseReturnValue:
    """Ask whoever opens a member's own link if she is that member, and then let her in."""
    heading = _("This link to a group does not open")
    membership = open_link(OWN_LINK, token, heading)
    group = player.groups.read(membership.group)
    if group is Absence.MISSING:
        raise MissingError(heading, why_absent(group))
    if not (group and (found := group.find({membership.member}))):
        raise MissingError(
            heading, _("It was replaced, its member has left, or the group was deleted.")
        )
    wanted, joined = JoinedGroup(group, found[0]), find_player(group.id, group)
    if joined and joined.member_id == wanted.member_id:
        return see_other(group_url(group))
    fault = why_no_room_for(group.id)
    if request.method == "POST" and not (joined or fault):
        remember(wanted)
        return see_other(group_url(group))
    days = unposted(wanted.group, wanted.member_id, player.dailies)
    return render_template(
        "groups/come_back.html", wanted=wanted, joined=joined, fault=fault, unposted=days
    )
