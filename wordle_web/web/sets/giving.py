"""Which classes have a set: giving it to one more, closing it for one, and taking it away."""

from flask import request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.classroom import LoadedSet
from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.access import for_teacher_of_class, for_teacher_of_set
from wordle_web.web.sets.forms import check_owner
from wordle_web.web.sets.links import ClassLink, blueprint, teachers_url
from wordle_web.web.sets.opening import add_set, class_of, load, report_on, stored_or_404
from wordle_web.web.sets.roster import why_not_own_class


@blueprint.post("/t/<token>/give")
@csrf_exempt
@for_teacher_of_set
def give_set(loaded: LoadedSet) -> ResponseReturnValue:
    """Give a set to one of this browser's classes. One that is in its link is stored first."""
    check_owner()
    class_id = request.form.get("for_class", "")
    if fault := why_not_own_class(class_id):
        raise MissingError(_("This link to a class does not open"), fault)
    if not loaded.stored:
        given = add_set(loaded.word_set, class_id, digest(loaded.token, class_id), reuse=True)
    elif class_of(loaded) or report_on(loaded).lines:
        given = load(player.classroom.sets.give(loaded.code, class_id))
    else:
        given = give_to(loaded, class_id)
    return see_other(teachers_url(given), "given")


@blueprint.post("/t/<token>/close")
@csrf_exempt
@for_teacher_of_set
def close_set(loaded: LoadedSet) -> ResponseReturnValue:
    """Close a set or open it again, from its own page."""
    check_owner()
    player.classroom.sets.set_closed(stored_or_404(loaded), is_closed="close" in request.form)
    return see_other(teachers_url(loaded), "changed")


@blueprint.post("/k/<token>/close")
@csrf_exempt
@for_teacher_of_class
def close_class_set(link: ClassLink) -> ResponseReturnValue:
    """Close a set or open it again, from its class's page."""
    check_owner()
    code = request.form.get("close") or request.form.get("open", "")
    for stored in player.classroom.sets.of_class(link.id, [code]):
        player.classroom.sets.set_closed(stored, is_closed="close" in request.form)
    return see_other(link.url(earlier=request.args.get("earlier"), _anchor="class-sets"))


@blueprint.post("/t/<token>/report/withdraw")
@csrf_exempt
@for_teacher_of_set
def withdraw_set(loaded: LoadedSet) -> ResponseReturnValue:
    """Take a set from one of its classes. The others keep it."""
    check_owner()
    stored = stored_or_404(loaded)
    _this, *others = player.classroom.sets.in_every_class(stored)
    player.classroom.sets.withdraw(stored)
    bookmarks.forget(loaded.code)
    return see_other(teachers_url(load(others[0])) if others else url_for(".create"), "withdrawn")


def give_to(loaded: LoadedSet, class_id: str) -> LoadedSet:
    """See that a class has a stored set. One that had no class brings its address and results."""
    sets, stored = player.classroom.sets, stored_or_404(loaded)
    has_it = any(each.class_id == class_id for each in sets.in_every_class(stored))
    if not (has_it or class_of(loaded)):
        sets.put_in_class(stored, class_id)
    return load(sets.give(stored.code, class_id))
