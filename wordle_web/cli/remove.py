"""`wordle-web remove`: taking down a set, a class or a group, by any of its links."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

import click

from wordle_web.classroom import ClassroomRepository
from wordle_web.classroom.formats import CLASS_KEY, SET_KEY, TEACHERS_SET, WORD_SET
from wordle_web.classroom.sets import typed_code
from wordle_web.cli.site_store import sites_store
from wordle_web.config import PREFIX, Settings
from wordle_web.groups import GroupRepository
from wordle_web.groups.formats import OWN_LINK
from wordle_web.groups.ids import group_id_in
from wordle_web.state import UnreadableError, formats
from wordle_web.store import Absence, Store

WORDS_SHOWN = 5
#: A step that says what a link is for, and the token after it. A site's prefix may look like one.
_TOKEN = re.compile(r"(?=/([a-z])/+([\w-]+))", re.IGNORECASE)
#: What no store holds, with its name in WORDLE_DISABLE.
_IN_THEIR_LINKS = (("sets", WORD_SET), ("sets", TEACHERS_SET), ("challenges", formats.CHALLENGE))


class Found(NamedTuple):
    description: str
    delete: Callable[[], None]


@click.command(short_help="Delete a set, a class or a group.")
@click.argument("link")
@click.option("--yes", is_flag=True, help="Delete without asking.")
def remove(link: str, yes: bool) -> None:
    """Say what LINK leads to, ask, and delete it. It may be any link of a set, class or group.

    Run it as the site's user, with the site's WORDLE_* variables. The site may be running.
    """
    with sites_store(Settings.read()) as store:
        found = _find(store, link)
        click.echo(found.description)
        if not yes:
            click.confirm("Delete it, for good?", abort=True)
        found.delete()
        click.echo("It is deleted.")


def _find(store: Store, link: str) -> Found:
    # Mail folds a long link, and a set's code is read out alone.
    link = "".join(unquote(link).split())
    for step, token in reversed(_TOKEN.findall(link if "/" in link else f"/j/{link}")):
        _refuse_if_in_its_link(store, token)
        with suppress(UnreadableError):
            found = _find_token(store, step.lower(), token)
            if found is Absence.DELETED:
                raise click.ClickException("That has been deleted already.")
            if found:
                return found
    raise click.ClickException(
        "The store has no set, class or group at that link. Is the link whole, and of this site?"
    )


def _find_token(store: Store, step: str, token: str) -> Found | Absence:
    classroom, groups, sealer = ClassroomRepository(store), GroupRepository(store), store.sealer
    match step:
        case "j" | "s":
            code = typed_code(token)
            class_id = classroom.classes.id_at(code)
            if isinstance(class_id, str):
                return _find_class(classroom, class_id)
            return _find_set(classroom, code) if class_id is Absence.MISSING else class_id
        case "t":
            return _find_set(classroom, SET_KEY.loads(token, sealer))
        case "k":
            return _find_class(classroom, CLASS_KEY.loads(token, sealer))
        case "g":
            return _find_group(groups, group_id_in(token))
        case "m":
            return _find_group(groups, OWN_LINK.loads(token, sealer).group)
    return Absence.MISSING


def _refuse_if_in_its_link(store: Store, token: str) -> None:
    for feature, codec in _IN_THEIR_LINKS:
        with suppress(UnreadableError):
            codec.loads(token, store.sealer)
            raise click.ClickException(
                "All of that is in its link, so the store has nothing to delete. "
                f"{PREFIX}DISABLE={feature} turns off every such link."
            )


def _find_set(classroom: ClassroomRepository, code: str) -> Found | Absence:
    stored = classroom.sets.read(code)
    if isinstance(stored, Absence):
        return stored
    words = [word.spelling for word in stored.word_set.words]
    listed = ", ".join(words[:WORDS_SHOWN]) + (", ..." if words[WORDS_SHOWN:] else "")
    description = (
        f"The word set {stored.word_set.title or stored.code!r} (words: {len(words)}; {listed}). "
        "Its results go with it, in every class that has it."
    )
    return Found(description, partial(classroom.sets.delete, stored))


def _find_class(classroom: ClassroomRepository, id_: str) -> Found | Absence:
    found = classroom.classes.read(id_)
    if isinstance(found, Absence):
        return found
    description = (
        f"The class {found.name!r} (pupils: {len(found.pupils)}; sets: {len(found.sets)}). "
        "Its list and its results go with it, and its sets stay."
    )
    return Found(description, partial(classroom.classes.delete, id_))


def _find_group(groups: GroupRepository, id_: str) -> Found | Absence:
    group = groups.read(id_)
    if isinstance(group, Absence):
        return group
    description = (
        f"The group {group.details.title!r} (members: {len(group.members)}). "
        "Its members' names and results go with it."
    )
    return Found(description, partial(groups.delete, id_))
