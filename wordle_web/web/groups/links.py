"""A group's link, which the maker can replace, and each member's own."""

from typing import Any

from flask import url_for

from wordle_web.messages.i18n import _
from wordle_web.state import Membership, group_formats
from wordle_web.web.errors import MissingError
from wordle_web.web.groups.belonging import Seat, remember, take_seat
from wordle_web.web.groups.group import ID_LENGTH, Group
from wordle_web.web.links import STRAY_ENDINGS, edition_of_link, insist_on_address, link_to
from wordle_web.web.player import player
from wordle_web.web.rates import counting_wrong_codes


def open_group(token: str) -> tuple[Group, Seat | None]:
    """The group at a link, or else a 404. A member is led on from a link that was replaced."""
    heading, tidied = _("This link to a group does not open"), token.strip().rstrip(STRAY_ENDINGS)
    id_ = tidied.lower()[:ID_LENGTH]
    with counting_wrong_codes(is_known=any(each.group == id_ for each in player.cookie.groups)):
        group = Group.read(id_)
        if not group:
            remember(id_, None)
        seat = take_seat(group) if group else None
        if not group or not (seat or tidied.lower() == group.token):
            advice = _("It was cut off or replaced, or the group was deleted. Ask for a new link.")
            raise MissingError(heading, advice)
    insist_on_address(group.token, edition_of_link(group.charter.language, heading))
    return group, seat


def page_of(group: Group, endpoint: str = "groups.show", **values: Any) -> str:
    language = player.prefix_for(group.charter.language)
    return url_for(endpoint, token=group.token, language=language, **values)


def own_link(seat: Seat) -> str:
    membership = Membership(seat.group.id, seat.id, seat.group.charter.language)
    token = group_formats.OWN_LINK.dumps(membership, player.site.sealer)
    return link_to("groups.come_back", token=token)
