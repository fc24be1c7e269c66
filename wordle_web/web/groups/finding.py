"""Finding the player in her groups, and keeping her cookie's list of them true."""

from collections.abc import Container

from wordle_web.groups import Group, memberships
from wordle_web.groups.ids import browsers_alias
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.groups.records import Ending, GroupNote
from wordle_web.store import Absence
from wordle_web.web.player import player


def find_player(group_id: str, group: Group | Absence) -> JoinedGroup | None:
    """Find which member of a group the player is, if any, and note that in her cookie."""
    ids = memberships.ids_in(group_id, player.memberships, player.cookie.player_id)
    joined = player.groups.find_member(group, ids) if group else None
    group = joined.group if joined else group
    before = player.memberships
    player.memberships = memberships.without_ended(before, group_id, group)
    if joined:
        remember(joined)
    elif player.memberships != before:
        note = player.group_notes.get(group_id, GroupNote())
        ending = memberships.ending_of(ids, group)
        _write_note(group_id, note._replace(ending=ending, is_read=note.is_read or not ending))
    return joined


def ending_for_player(group_id: str, group: Group | Absence) -> Ending | None:
    """Tell how the player came to be out of a group, if she was in it and did not leave."""
    noted = player.group_notes.get(group_id, GroupNote()).ending
    alias = browsers_alias(player.cookie.player_id, group_id)
    return noted or (memberships.ending_of([alias], group) if group else None)


def remember(joined: JoinedGroup) -> None:
    """Put a membership in the player's cookie, unless it is there."""
    if joined.membership not in player.memberships:
        player.memberships = memberships.combined([joined.membership], player.memberships)
    _write_note(joined.group.id, memberships.note_of(joined.group))


def forget(group_id: str) -> None:
    player.memberships = tuple(each for each in player.memberships if each.group != group_id)
    _write_note(group_id, GroupNote(is_read=True))


def players_groups(languages: Container[str]) -> list[JoinedGroup]:
    """Read the groups that the player is in, of those that play these languages, by title."""
    ids = sorted({each.group for each in player.memberships if each.language in languages})
    groups = player.groups.read_many(ids)
    found = list(filter(None, (find_player(id_, group) for id_, group in groups.items())))
    # Those that the store knows nothing of go last, and so are the first to make way.
    unknown = groups.keys() - {each.group.id for each in found}
    player.memberships = tuple(sorted(player.memberships, key=lambda m: m.group in unknown))
    return sorted(found, key=lambda each: each.group.details.title.casefold())


def _write_note(group_id: str, note: GroupNote) -> None:
    player.group_notes = memberships.with_note(player.group_notes, group_id, note)
