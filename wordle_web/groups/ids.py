"""The ids of groups and members, and the invites in groups' links."""

import secrets

from wordle_web.digests import digest

#: Of an id, and of an invite. A link is one of each, and so has 80 random bits.
ID_LENGTH = 8


def id_from(*parts: str) -> str:
    """Derive an id, so that a form that is sent twice gives the same one."""
    return digest(*parts)[:ID_LENGTH]


def browsers_alias(player_id: str, group_id: str) -> str:
    """Derive the id that finds a member even if the reply with her membership was lost."""
    return id_from(player_id, group_id)


def new_id() -> str:
    """Make a random id, or an invite."""
    return id_from(secrets.token_hex())


def group_id_in(token: str) -> str:
    """Take the group's id out of the last path segment of its link."""
    return token.lower()[:ID_LENGTH]
