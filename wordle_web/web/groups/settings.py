"""What a member can change about herself, and an owner about the group."""

from collections.abc import Callable

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.groups import Group
from wordle_web.groups.ids import browsers_alias, new_id
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.groups.records import Ending
from wordle_web.web.groups.access import for_members, for_owner
from wordle_web.web.groups.finding import find_player, forget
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


@blueprint.post("/g/<token>/link-kept")
@for_members
def note_link_kept(joined: JoinedGroup) -> ResponseReturnValue:
    player.groups.change(joined.group.id, lambda group: group.with_link_kept(joined.member_id))
    return see_other(group_url(joined.group))


@blueprint.post("/g/<token>/settings/replace-own-link")
@for_members
def replace_own_link(joined: JoinedGroup) -> ResponseReturnValue:
    id_, alias = new_id(), browsers_alias(player.cookie.player_id, joined.group.id)
    group = player.groups.change(
        joined.group.id, lambda group: group.with_new_id(joined.member_id, id_, alias)
    )
    find_player(group.id, group)
    return see_other(group_url(group, ".settings"), "new-own-link")


@blueprint.post("/g/<token>/settings/leave")
@for_members
def leave(joined: JoinedGroup) -> ResponseReturnValue:
    player.groups.remove_member(joined.group.id, joined.member_id)
    forget(joined.group.id)
    return see_other(url_for(".create"), "left-group")


@blueprint.post("/g/<token>/settings/replace-link")
@for_owner
def replace_link(joined: JoinedGroup) -> ResponseReturnValue:
    invite = new_id()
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
    """Show an owner another member's own link, and what can be done about that member."""
    if member_id not in joined.group.members or member_id == joined.member_id:
        return see_other(group_url(joined.group, ".settings"))
    other = JoinedGroup(joined.group, member_id)
    return render_template("groups/member.html", other=other, own_link=own_link(other))


@blueprint.post("/g/<token>/members/<member_id>/name-owner")
@for_owner
def name_owner(joined: JoinedGroup, member_id: str) -> ResponseReturnValue:
    """Let a member run the group beside this owner, in place of any other."""
    return _change_owners(joined, lambda _owners: [joined.member_id, member_id])


@blueprint.post("/g/<token>/members/<member_id>/end-owner")
@for_owner
def end_owner(joined: JoinedGroup, member_id: str) -> ResponseReturnValue:
    return _change_owners(joined, lambda owners: [id_ for id_ in owners if id_ != member_id])


def _change_owners(
    joined: JoinedGroup, choose: Callable[[list[str]], list[str]]
) -> ResponseReturnValue:
    def change(group: Group) -> Group:
        # The other owner may have taken the group back since this request read it.
        is_owner = joined.member_id in group.owners
        return group.with_owners(choose(group.owners)) if is_owner else group

    player.groups.change(joined.group.id, change)
    return see_other(group_url(joined.group, ".settings"), "changed")


@blueprint.post("/g/<token>/members/<member_id>/remove")
@for_owner
def remove_member(joined: JoinedGroup, member_id: str) -> ResponseReturnValue:
    player.groups.remove_member(joined.group.id, member_id, Ending.REMOVED)
    return see_other(group_url(joined.group, ".settings"), "removed")
