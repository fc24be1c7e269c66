"""The sets and classes that a teacher's browser has made or opened, which /sets lists."""

from flask import after_this_request, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from wordle_web.site import absolute
from wordle_web.state import Bookmark, SchoolClass, Source
from wordle_web.state.set_formats import CLASS_KEY, SET_KEY
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.opening import OpenSet

#: In bytes. They go with every request: about 50 stored sets, or a few that are in their links.
ROOM, ROOM_FOR_ONE = 2200, 16
PRIVATE_PAGES = {"sets.edit", "sets.worksheet", "sets.report", "sets.correct", "sets.show_class"}


def guard_history() -> ResponseReturnValue | None:
    """Keep Back from showing a teacher's page after "Forget me". Her own links still open it.

    Back repeats the Referer of the first visit, and a bookmark or a mail has none of ours.
    """
    cookie = player.cookie
    if request.endpoint not in PRIVATE_PAGES or request.method != "GET" or cookie.has_taught:
        return None
    is_from_here = (request.referrer or "").startswith(absolute(f"{request.script_root}/"))
    if is_from_here and not cookie.is_first_visit:
        return see_other(url_for("sets.create"))
    after_this_request(let_in)
    return None


def let_in(reply: Response) -> Response:
    """Mark this browser as a teacher's, with a reply that shows her page or leads to it."""
    if reply.status_code < 400 and not _may_be_foreign():
        player.cookie.save_bookmarks(player.cookie.bookmarks)
    return reply


def remember_set(opened: OpenSet, school_class: SchoolClass | None) -> None:
    word_set = opened.word_set
    title = word_set.title or ", ".join(word.spelling for word in word_set.words[:3]) + "…"
    token = "" if opened.stored else OpenSet(word_set._replace(source=Source())).teachers_token()
    label = f"{title} · {school_class.name}" if school_class else title
    if school_class:
        remember_class(opened.class_id, school_class)
    _remember(Bookmark(False, word_set.id or str(opened.number(1)), label, token))


def remember_class(id_: str, school_class: SchoolClass) -> None:
    _remember(Bookmark(True, id_, school_class.name))


def forget(id_: str) -> None:
    player.cookie.save_bookmarks(tuple(b for b in player.cookie.bookmarks if b.id != id_))


def classes() -> dict[str, str]:
    """Their names, by id."""
    found = [each for each in player.cookie.bookmarks if each.is_class and player.site.store]
    return {each.id: each.label for each in sorted(found, key=lambda each: each.label.casefold())}


def class_url(id_: str) -> str:
    return url_for("sets.show_class", token=CLASS_KEY.dumps(id_, player.site.sealer))


def set_url(bookmark: Bookmark) -> str:
    token = bookmark.token or SET_KEY.dumps(bookmark.id, player.site.sealer)
    return url_for("sets.edit", token=token)


def _remember(new: Bookmark) -> None:
    """Put it first. When there is no more room, the sets that were opened longest ago make way."""
    if _size(new) > ROOM or _may_be_foreign():
        return
    kept = [new, *(each for each in player.cookie.bookmarks if each.id != new.id)]
    kept.sort(key=lambda each: not each.is_class)
    while sum(map(_size, kept)) > ROOM:
        kept.pop()
    player.cookie.save_bookmarks(tuple(kept))


def _may_be_foreign() -> bool:
    """A POST with no cookie may be from another site, and must not start a session over hers."""
    return request.method == "POST" and player.cookie.is_first_visit


def _size(bookmark: Bookmark) -> int:
    return ROOM_FOR_ONE + len(f"{bookmark.id}{bookmark.label}{bookmark.token}".encode())
