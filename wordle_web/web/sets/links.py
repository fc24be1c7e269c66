"""The addresses and titles of sets and classes, for views and templates alike."""

from flask import Blueprint, url_for

from wordle_web.classroom import LoadedSet, Playthrough, Source, WordSet
from wordle_web.classroom.bookmarks import Bookmark
from wordle_web.classroom.formats import CLASS_KEY, SET_KEY, TEACHERS_SET, WORD_SET
from wordle_web.messages.i18n import _
from wordle_web.web.links import link_to
from wordle_web.web.player import player

#: In the address of a playthrough that would otherwise ask who is there.
IS_HERE = "on"

blueprint = Blueprint("sets", __name__)


@blueprint.app_template_global()
def set_title(loaded: LoadedSet) -> str:
    return loaded.word_set.title or _("Word set")


@blueprint.app_template_global()
def pupils_link(loaded: LoadedSet) -> str:
    """Give the address that a teacher hands to her class."""
    if loaded.stored:
        return link_to("sets.join", player.site.own, token=loaded.code)
    token = WORD_SET.dumps(loaded.word_set._replace(source=Source()), player.site.sealer)
    return link_to("sets.play", player.site.editions[loaded.language.code], token=token)


@blueprint.app_template_global()
def playthrough_url(playthrough: Playthrough, endpoint: str = "sets.play") -> str:
    """Give the address of a pupil's board, or of her summary if she has no word left."""
    if endpoint == "sets.play" and playthrough.slot is None:
        endpoint = "sets.summary"
    query = f"?{IS_HERE}" if endpoint == "sets.play" and playthrough.asks_who else ""
    return url_for(endpoint, token=playthrough.set.token) + query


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
def teachers_url(loaded: LoadedSet, endpoint: str = "sets.edit") -> str:
    return url_for(endpoint, token=teachers_token(loaded))


@blueprint.app_template_global()
def class_url(id_: str) -> str:
    return url_for("sets.show_class", token=CLASS_KEY.dumps(id_, player.site.sealer))


@blueprint.app_template_global()
def bookmarked_set_url(bookmark: Bookmark) -> str:
    token = bookmark.token or SET_KEY.dumps(bookmark.id, player.site.sealer)
    return url_for("sets.edit", token=token)
