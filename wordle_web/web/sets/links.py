"""The addresses and titles of sets and classes, for views and templates alike."""

from datetime import UTC
from typing import Any, NamedTuple, Self

from flask import Blueprint, url_for

from wordle_web.classroom import LoadedSet, Playthrough, SchoolClass, Source, WordSet
from wordle_web.classroom.bookmarks import Bookmark
from wordle_web.classroom.formats import CLASS_KEY, SET_KEY, TEACHERS_SET, WORD_SET
from wordle_web.messages.dates import short_date
from wordle_web.messages.i18n import _
from wordle_web.web.links import link_to
from wordle_web.web.player import player

#: In the address of a pupil's own pages, with her sitting. Without it, a link asks who is there.
SITTING = "on"

blueprint = Blueprint("sets", __name__)


class ClassLink(NamedTuple):
    """A teacher's link to a class."""

    id: str
    token: str

    @classmethod
    def to(cls, id_: str) -> Self:
        return cls(id_, CLASS_KEY.dumps(id_, player.site.sealer))

    def url(self, endpoint: str = "sets.show_class", **values: Any) -> str:
        return url_for(endpoint, token=self.token, **values)


blueprint.add_app_template_global(ClassLink.to, "link_to_class")


@blueprint.app_template_global()
def set_title(loaded: LoadedSet) -> str:
    """Name a set for its pupils."""
    return loaded.word_set.title or _("Word set")


@blueprint.app_template_global()
def set_label(loaded: LoadedSet) -> str:
    """Name a set for its teacher. One with no title goes by its date and its first words."""
    words = ", ".join(word.spelling for word in loaded.word_set.words[:3]) + "…"
    return loaded.word_set.title or " · ".join(filter(None, [set_date(loaded), words]))


@blueprint.app_template_global()
def set_date(loaded: LoadedSet) -> str:
    """Say when a set was made. Only the store knows."""
    made = loaded.stored and (loaded.stored.made or player.now)
    return short_date(made.astimezone(player.clock.player_zone or UTC).date()) if made else ""


@blueprint.app_template_global()
def pupils_link(loaded: LoadedSet) -> str:
    """Give the address that a teacher hands to her class."""
    if loaded.stored:
        return link_to("sets.join", player.site.own, token=loaded.code)
    token = WORD_SET.dumps(loaded.word_set._replace(source=Source()), player.site.sealer)
    return link_to("sets.play", player.site.editions[loaded.language.code], token=token)


@blueprint.app_template_global()
def class_address(school_class: SchoolClass) -> str:
    """Give the address at which a class's pupils find its sets."""
    return link_to("sets.join", player.site.own, token=school_class.code)


@blueprint.app_template_global()
def playthrough_url(playthrough: Playthrough, endpoint: str = "sets.play") -> str:
    """Give the address of a pupil's board, or of her summary if she has no word left."""
    if endpoint == "sets.play" and playthrough.slot is None:
        endpoint = "sets.summary"
    path = url_for(endpoint, token=playthrough.set.token)
    return f"{path}?{SITTING}={playthrough.progress.sitting}"


def sealed_for_teacher(word_set: WordSet) -> str:
    """Make the teacher's token for a set that is not in the store."""
    return TEACHERS_SET.dumps(word_set, player.site.sealer)


def teachers_token(loaded: LoadedSet) -> str:
    """Give the token that a teacher opened a set by, or else a new one."""
    if loaded.token:
        return loaded.token
    if loaded.stored:
        return SET_KEY.dumps(loaded.code, player.site.sealer)
    return sealed_for_teacher(loaded.word_set)


@blueprint.app_template_global()
def teachers_url(loaded: LoadedSet, endpoint: str = "sets.edit", **values: Any) -> str:
    return url_for(endpoint, token=teachers_token(loaded), **values)


@blueprint.app_template_global()
def bookmarked_set_url(bookmark: Bookmark) -> str:
    token = bookmark.token or SET_KEY.dumps(bookmark.id, player.site.sealer)
    return url_for("sets.edit", token=token)
