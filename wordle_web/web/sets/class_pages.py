"""A class's own page: its pupils by its sets, and its list."""

from flask import abort, render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.classroom import ChangedElsewhereError, SchoolClass, Term
from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.store import Absence, AbsentError, StoreError
from wordle_web.web.errors import MissingError, why_absent, why_not_stored
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.links import link_to
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.access import ClassLink, for_teacher_of_class
from wordle_web.web.sets.downloads import term_as_workbook
from wordle_web.web.sets.forms import check_owner
from wordle_web.web.sets.links import blueprint, class_url
from wordle_web.web.sets.opening import load
from wordle_web.web.sets.roster import RosterForm


@blueprint.route("/classes", methods=["GET", "POST"])
@csrf_exempt
@for_anyone
def add_class() -> ResponseReturnValue:
    if not player.site.store:
        abort(404)
    form = RosterForm()
    try:
        if form.validate_on_submit():
            return bookmarks.let_in(see_other(class_url(form.add_class())))
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    return render_template("sets/class_form.html", form=form, here=url_for(".add_class"))


@blueprint.get("/k/")
@blueprint.get("/k/<token>")
@for_teacher_of_class
def show_class(link: ClassLink) -> str:
    school_class = _read_class(link)
    form = RosterForm(class_name=school_class.name, roster="\n".join(school_class.pupils))
    form.version.data = digest(_what_is_shown(school_class))
    return _render(link, school_class, form)


@blueprint.post("/k/<token>")
@csrf_exempt
@for_teacher_of_class
def save_class(link: ClassLink) -> ResponseReturnValue:
    """Change a class's name and pupils. If the store is down, the form alone comes back."""
    form = RosterForm()
    try:
        school_class = _read_class(link)
        if form.validate() and _save(link, school_class, form):
            return see_other(link.url())
        return _render(link, school_class, form)
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    title = form.class_name.data
    return render_template("sets/class_form.html", form=form, here=link.url(), title=title)


@blueprint.post("/k/<token>/download")
@csrf_exempt
@for_teacher_of_class
def download_term(link: ClassLink) -> ResponseReturnValue:
    check_owner()
    return term_as_workbook(_read_term(link, _read_class(link)))


@blueprint.post("/k/<token>/delete-results")
@csrf_exempt
@for_teacher_of_class
def delete_class_results(link: ClassLink) -> ResponseReturnValue:
    check_owner()
    for stored in player.classroom.sets_of(link.id, {*_read_class(link).sets, *_bookmarked_sets()}):
        player.classroom.results.remove(stored.code)
    return see_other(link.url(), "deleted")


@blueprint.post("/k/<token>/delete")
@csrf_exempt
@for_teacher_of_class
def delete_class(link: ClassLink) -> ResponseReturnValue:
    check_owner()
    if player.classroom.read_class(link.id) is Absence.MISSING:
        raise AbsentError(Absence.MISSING)
    player.classroom.delete_class(link.id, other_sets=_bookmarked_sets())
    bookmarks.forget(link.id)
    return see_other(url_for(".create"), "deleted-class")


def _read_class(link: ClassLink) -> SchoolClass:
    """Give the class at a link and bookmark it, or else a 404."""
    school_class = player.classroom.read_class(link.id)
    heading = _("This link to a class does not open")
    if school_class is Absence.DELETED:
        bookmarks.forget(link.id)
        raise MissingError(heading, _("That class has been deleted."))
    if not school_class:
        raise MissingError(heading, why_absent(school_class))
    bookmarks.remember_class(link.id, school_class)
    return school_class


def _read_term(link: ClassLink, school_class: SchoolClass) -> Term:
    stored = player.classroom.sets_of(link.id, school_class.sets)
    sets = [load(each) for each in stored if each.word_set.language in player.site.editions]
    return Term(school_class, player.classroom.results.read(sets, school_class.pupils))


def _bookmarked_sets() -> list[str]:
    """The stored sets that this browser knows. A class's own list may lack some of its sets."""
    return [each.id for each in player.bookmarks if not (each.is_class or each.token)]


def _render(link: ClassLink, school_class: SchoolClass, form: RosterForm) -> str:
    return render_template(
        "sets/class.html",
        form=form,
        term=_read_term(link, school_class),
        class_link=link,
        link=link_to(".show_class", token=link.token),
    )


def _save(link: ClassLink, before: SchoolClass, form: RosterForm) -> bool:
    """Store the form's changes, unless they would undo another page's."""
    # A list that was left alone is not read again: by itself, "Smith, Ana" would be two pupils.
    is_untouched = (form.roster.data or "").splitlines() == before.pupils
    name = form.class_name.data or before.name
    pupils = before.pupils if is_untouched else form.pupils
    try:
        if (name, pupils) != (before.name, before.pupils):
            form.check_version(_what_is_shown(before))
            player.classroom.update_class(link.id, before, name, pupils)
    except ChangedElsewhereError as error:
        form.roster.errors = [why_not_stored(error)]
    return not form.roster.errors


def _what_is_shown(school_class: SchoolClass) -> SchoolClass:
    return school_class._replace(sets=())
