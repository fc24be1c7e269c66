"""Keeping the bookmarks in a teacher's cookie, which /sets lists."""

from flask import request
from werkzeug import Response

from wordle_web.classroom import LoadedSet, SchoolClass, Source
from wordle_web.classroom.bookmarks import Bookmark, with_bookmark
from wordle_web.classroom.formats import BOOKMARKS
from wordle_web.web.player import player
from wordle_web.web.sets.links import blueprint, sealed_for_teacher


def let_in(reply: Response) -> Response:
    """Mark this browser as a teacher's, with a reply that shows her page or leads to it."""
    if reply.status_code < 400 and not _may_be_foreign():
        player.cookie.create(BOOKMARKS)
    return reply


def remember_set(loaded: LoadedSet, school_class: SchoolClass | None) -> None:
    word_set = loaded.word_set
    title = word_set.title or ", ".join(word.spelling for word in word_set.words[:3]) + "…"
    token = "" if loaded.stored else sealed_for_teacher(word_set._replace(source=Source()))
    label = f"{title} · {school_class.name}" if school_class else title
    if school_class:
        remember_class(loaded.class_id, school_class)
    _remember(Bookmark(False, word_set.id or str(loaded.number(1)), label, token))


def remember_class(id_: str, school_class: SchoolClass) -> None:
    _remember(Bookmark(True, id_, school_class.name))


def forget(id_: str) -> None:
    player.bookmarks = tuple(each for each in player.bookmarks if each.id != id_)


@blueprint.app_template_global("bookmarked_classes")
def classes() -> dict[str, str]:
    """Give the names of this browser's classes, by id."""
    found = [each for each in player.bookmarks if each.is_class and player.site.store]
    return {each.id: each.label for each in sorted(found, key=lambda each: each.label.casefold())}


def _remember(new: Bookmark) -> None:
    if not _may_be_foreign():
        player.bookmarks = with_bookmark(player.bookmarks, new)


def _may_be_foreign() -> bool:
    """A POST with no cookie may be from another site, and must not start a session over hers."""
    return request.method == "POST" and player.cookie.is_first_visit
