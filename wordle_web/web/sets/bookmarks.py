"""Keeping the bookmarks in a teacher's cookie, which /sets lists."""

from collections.abc import Sequence

from flask import request
from werkzeug import Response

from wordle_web.classroom import SchoolClass, Source
from wordle_web.classroom.bookmarks import Bookmark, with_bookmark
from wordle_web.classroom.formats import BOOKMARKS
from wordle_web.web.player import player
from wordle_web.web.sets.links import blueprint, sealed_for_teacher, set_label
from wordle_web.web.sets.opening import Given

LONGEST_LABEL = 120


def let_in(reply: Response) -> Response:
    """Mark this browser as a teacher's, with a reply that shows her page or leads to it."""
    if reply.status_code < 400 and not _may_be_foreign():
        player.cookie.create(BOOKMARKS)
    return reply


def remember_set(everywhere: Sequence[Given]) -> None:
    """Keep one bookmark for a set, however many classes have it, and one for this class."""
    loaded, school_class = everywhere[0]
    token = "" if loaded.stored else sealed_for_teacher(loaded.word_set._replace(source=Source()))
    classes = ", ".join(sorted(each.school_class.name for each in everywhere if each.school_class))
    if school_class:
        remember_class(loaded.class_id, school_class)
    for other in everywhere[1:]:
        forget(other.set.code)
    label = " · ".join(filter(None, [set_label(loaded), classes]))[:LONGEST_LABEL]
    _remember(Bookmark(False, loaded.word_set.id or str(loaded.number(1)), label, token))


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
