"""The addresses of groups' pages."""

from typing import Any

from flask import Blueprint, url_for

from wordle_web.groups import Group
from wordle_web.groups.formats import OWN_LINK
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.languages.daily import puzzle_day
from wordle_web.messages.groups import why_out
from wordle_web.web.links import link_to
from wordle_web.web.player import player

blueprint = Blueprint("groups", __name__)
blueprint.add_app_template_global(why_out)


@blueprint.app_template_global()
def group_url(group: Group, endpoint: str = "groups.show", **values: Any) -> str:
    """Give the address of one of a group's pages or actions, in the group's language."""
    language = player.prefix_for(group.details.language)
    return url_for(endpoint, token=group.token, language=language, **values)


@blueprint.app_template_global()
def groups_in_menu() -> tuple[tuple[str, str], ...]:
    """Give the id and title of each group that the player is in, as her cookie remembers it."""
    # A reply that does not vary by cookie would keep them after "Forget me".
    notes = player.group_notes if player.site.offers("groups") and player.cookie.is_in_vary else {}
    named = ((id_, note.title) for id_, note in notes.items() if note.title and not note.ending)
    return tuple(sorted(named, key=lambda each: each[1].casefold()))


def day_url(group: Group, number: int, today: int) -> str:
    """Give the address of a group's page for one day."""
    return group_url(group, day=None if number == today else puzzle_day(number).isoformat())


def own_link(joined: JoinedGroup) -> str:
    """Make the link that lets a member back in after her cookies were cleared."""
    return link_to("groups.come_back", token=OWN_LINK.dumps(joined.membership, player.site.sealer))
