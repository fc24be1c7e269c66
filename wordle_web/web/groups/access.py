"""Who may open a group's pages: whoever has its link, its members, or its owner."""

from functools import wraps

from flask import request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import Audience, View, open_to
from wordle_web.groups import Group
from wordle_web.groups.ids import group_id_in
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.messages.groups import why_out
from wordle_web.messages.i18n import _
from wordle_web.store import Absence
from wordle_web.web.errors import MissingError, why_absent
from wordle_web.web.groups.finding import ending_for_player, find_player
from wordle_web.web.groups.links import group_url
from wordle_web.web.links import STRAY_ENDINGS, edition_of_link, insist_on_address
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import counting_wrong_links


def open_group(token: str) -> tuple[Group, JoinedGroup | None]:
    """Give the group at a link, and the player's place in it if she has one, or else a 404.

    A link that was replaced still leads a member on to the new one.
    """
    heading, token = _("This link to a group does not open"), token.strip().rstrip(STRAY_ENDINGS)
    id_ = group_id_in(token)
    is_known = any(each.group == id_ for each in player.memberships)
    with counting_wrong_links(is_known=is_known):
        group = player.groups.read(id_)
        joined = find_player(id_, group)
        if is_known and group is Absence.MISSING:
            raise MissingError(heading, why_absent(group))
        if not group or not (joined or token.lower() == group.token):
            if ending := ending_for_player(id_, group):
                raise MissingError(heading, why_out(ending))
            advice = _("It was cut off or replaced, or the group was deleted. Ask for a new link.")
            raise MissingError(heading, advice)
    insist_on_address(group.token, edition_of_link(group.details.language, heading))
    return group, joined


def for_members(view: View) -> View:
    """Let only members in. The view gets a `JoinedGroup` in place of the link's token."""

    @open_to(Audience.GROUP_MEMBER)
    @wraps(view)
    def check(token: str, **values: str) -> ResponseReturnValue:
        try:
            group, joined = open_group(token)
        except MissingError:
            if request.method != "POST":
                raise
            joined = None
        if joined:
            return view(joined, **values)
        # The second half of a double click finds her gone from the group, or the group gone.
        return see_other(url_for("groups.create") if request.method == "POST" else group_url(group))

    return check


def for_owner(view: View) -> View:
    """Let in only a member who runs the group. The view gets a `JoinedGroup`."""

    @open_to(Audience.GROUP_OWNER)
    @for_members
    @wraps(view)
    def check(joined: JoinedGroup, **values: str) -> ResponseReturnValue:
        if joined.is_owner:
            return view(joined, **values)
        return see_other(group_url(joined.group, "groups.settings"), "expired")

    return check
