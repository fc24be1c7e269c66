"""What a member can change about herself, and the owner about the group."""

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.groups.ids import new_invite
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.web.groups.access import for_members, for_owner
from wordle_web.web.groups.finding import forget
from wordle_web.web.groups.forms import NameForm
from wordle_web.web.groups.links import blueprint, group_url, own_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player


@blueprint.route("/g/<token>/settings", methods=["GET", "POST"])
@for_members
def settings(joined: JoinedGroup) -> ResponseReturnValue:
    """Show the settings, whose form changes the member's name."""
    form = NameForm(member=joined.member.name)
    if form.validate_on_submit():
        id_, name = joined.member_id, form.member.data or ""
        with form.showing_refusals():
            group = player.groups.change(
                joined.group.id, lambda group: group.with_member_renamed(id_, name)
            )
            return see_other(group_url(group))
    return render_template(
        "groups/settings.html", joined=joined, form=form, own_link=own_link(joined)
    )


@blueprint.post("/g/<token>/settings/leave")
@for_members
def leave(joined: JoinedGroup) -> ResponseReturnValue:
    player.groups.remove_member(joined.group.id, joined.member_id)
    forget(joined.group.id)
    return see_other(url_for(".create"), "left-group")


@blueprint.post("/g/<token>/settings/replace-link")
@for_owner
def replace_link(joined: JoinedGroup) -> ResponseReturnValue:
    invite = new_invite()
    group = player.groups.change(joined.group.id, lambda group: group.with_invite(invite))
    return see_other(group_url(group), "new-link")


@blueprint.post("/g/<token>/settings/delete")
@for_owner
def delete(joined: JoinedGroup) -> ResponseReturnValue:
    player.groups.delete(joined.group.id)
    forget(joined.group.id)
    return see_other(url_for(".create"), "deleted-group")


@blueprint.get("/g/<token>/members/<member_id>")
@for_owner
def show_member(joined: JoinedGroup, member_id: str) -> ResponseReturnValue:
    """Show the owner another member's own link, and the button that removes her."""
    if member_id not in joined.group.members or member_id == joined.member_id:
        return see_other(group_url(joined.group, ".settings"))
    other = JoinedGroup(joined.group, member_id)
    return render_template("groups/member.html", other=other, own_link=own_link(other))


@blueprint.post("/g/<token>/members/<member_id>/remove")
@for_owner
def remove_member(joined: JoinedGroup, member_id: str) -> ResponseReturnValue:
    player.groups.remove_member(joined.group.id, member_id)
    return see_other(group_url(joined.group, ".settings"), "removed")
