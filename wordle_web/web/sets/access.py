"""Who may open a teacher's pages: whoever has her link to the set or the class."""

from functools import wraps

from flask import abort, after_this_request, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import Audience, View, open_to
from wordle_web.classroom.formats import BOOKMARKS, CLASS_KEY
from wordle_web.messages.i18n import _
from wordle_web.site import absolute
from wordle_web.web.errors import DeletedError
from wordle_web.web.links import unseal_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.links import ClassLink
from wordle_web.web.sets.opening import open_for_teacher


def for_teacher_of_set(view: View) -> View:
    """Let in whoever has a teacher's link to a set. The view gets the `LoadedSet`."""

    @open_to(Audience.TEACHER)
    @wraps(view)
    def check(token: str = "", **values: str) -> ResponseReturnValue:
        _guard_history()
        try:
            loaded = open_for_teacher(token)
        except DeletedError:
            if request.method != "POST":
                raise
            # The second half of a double click finds it gone.
            return see_other(url_for("sets.create"), "deleted-set")
        return view(loaded, **values)

    return check


def for_teacher_of_class(view: View) -> View:
    """Let in whoever has a teacher's link to a class. The view gets a `ClassLink`."""

    @open_to(Audience.TEACHER)
    @wraps(view)
    def check(token: str = "", **values: str) -> ResponseReturnValue:
        _guard_history()
        whole, id_ = unseal_link(CLASS_KEY, token, _("This link to a class does not open"))
        if not player.site.store:
            abort(404)
        return view(ClassLink(id_, whole), **values)

    return check


def _guard_history() -> None:
    """Keep Back from showing a teacher's page after "Forget me". Her own links still open it.

    Back repeats the Referer of the first visit, and a bookmark or a mail has none of ours.
    """
    if request.method != "GET" or player.cookie.has(BOOKMARKS):
        return
    is_from_here = (request.referrer or "").startswith(absolute(f"{request.script_root}/"))
    if is_from_here and not player.cookie.is_first_visit:
        abort(see_other(url_for("sets.create")))
    after_this_request(bookmarks.let_in)
