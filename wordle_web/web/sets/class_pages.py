"""A class's own page: its address, its pupils by its sets, and its list."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from flask import abort, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, StringField
from wtforms.validators import DataRequired

from wordle_web.access import for_anyone
from wordle_web.classroom import Report, SchoolClass, Term
from wordle_web.classroom.pupils import short_names
from wordle_web.classroom.term import terms
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.names import tidy
from wordle_web.store import DAYS_KEPT, Absence, AbsentError, Priority, StoreError
from wordle_web.web.errors import MissingError, why_absent, why_not_stored
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.links import Link, link_to
from wordle_web.web.names import short_enough
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.access import for_teacher_of_class
from wordle_web.web.sets.downloads import term_as_workbook
from wordle_web.web.sets.forms import TeacherForm, check_owner
from wordle_web.web.sets.links import ClassLink, blueprint, class_address
from wordle_web.web.sets.opening import load_offered, term_asked_for
from wordle_web.web.sets.roster import NewClassForm, RosterForm


class ClassSettingsForm(TeacherForm):
    """Each field is sent by itself, so that an older tab cannot undo the other."""

    tap_names = BooleanField()
    class_name = StringField(
        filters=[tidy], validators=[DataRequired(lazy_gettext("Type a name.")), short_enough]
    )


@blueprint.route("/classes", methods=["GET", "POST"])
@csrf_exempt
@for_anyone
def add_class() -> ResponseReturnValue:
    if not player.site.store:
        abort(404)
    form = NewClassForm()
    try:
        if form.validate_on_submit():
            return _show_added(ClassLink.to(form.add_class()), form)
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    return render_template("sets/class_form.html", form=form, here=url_for(".add_class"))


@blueprint.get("/k/")
@blueprint.get("/k/<token>")
@for_teacher_of_class
def show_class(link: ClassLink) -> str:
    return _render(link, RosterForm())


@blueprint.post("/k/<token>/pupils")
@csrf_exempt
@for_teacher_of_class
def add_pupils(link: ClassLink) -> ResponseReturnValue:
    """Add a list of pupils to a class. If that fails, the form alone comes back."""
    form = RosterForm()
    try:
        if form.validate():
            form.add_pupils(link.id)
            return _show_added(link, form, "changed")
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    here = link.url(".add_pupils")
    return render_template("sets/class_form.html", form=form, here=here, class_link=link)


@blueprint.post("/k/<token>/name")
@csrf_exempt
@for_teacher_of_class
def rename_class(link: ClassLink) -> ResponseReturnValue:
    form = ClassSettingsForm()
    if not form.validate():
        return _render(link, RosterForm(formdata=None), form)
    name = form.class_name.data or ""
    player.classroom.classes.change(link.id, lambda each: replace(each, name=name))
    return see_other(link.url(), "changed")


@blueprint.post("/k/<token>/tap-names")
@csrf_exempt
@for_teacher_of_class
def set_tap_names(link: ClassLink) -> ResponseReturnValue:
    taps, change = ClassSettingsForm().tap_names.data, player.classroom.classes.change
    change(link.id, lambda each: replace(each, taps_names=taps), Priority.ALWAYS)
    return see_other(link.url(), "changed")


@blueprint.post("/k/<token>/download")
@csrf_exempt
@for_teacher_of_class
def download_term(link: ClassLink) -> ResponseReturnValue:
    """Give every term in one workbook. They are read one at a time, each within the deadline."""
    check_owner()
    school_class = read_class(link)
    each_term = (
        _reports(link, school_class, codes) for codes in reversed(terms(school_class.sets))
    )
    return term_as_workbook(Term(school_class, [each for term in each_term for each in term]))


@blueprint.post("/k/<token>/delete-results")
@csrf_exempt
@for_teacher_of_class
def delete_class_results(link: ClassLink) -> ResponseReturnValue:
    check_owner()
    codes = {*read_class(link).sets, *_bookmarked_sets()}
    for stored in player.classroom.sets.of_class(link.id, codes):
        player.classroom.results.clear(stored.code)
    return see_other(link.url(), "deleted")


@blueprint.post("/k/<token>/delete")
@csrf_exempt
@for_teacher_of_class
def delete_class(link: ClassLink) -> ResponseReturnValue:
    check_owner()
    if player.classroom.classes.read(link.id) is Absence.MISSING:
        raise AbsentError(Absence.MISSING)
    player.classroom.classes.delete(link.id, other_sets=_bookmarked_sets())
    bookmarks.forget(link.id)
    return see_other(url_for(".create"), "deleted-class")


def read_class(link: ClassLink) -> SchoolClass:
    """Give the class at a link and bookmark it, or else a 404."""
    school_class = player.classroom.classes.read(link.id)
    heading = _("This link to a class does not open")
    if school_class is Absence.DELETED:
        bookmarks.forget(link.id)
        raise MissingError(heading, _("That class has been deleted."))
    if isinstance(school_class, Absence):
        raise MissingError(heading, why_absent(school_class))
    bookmarks.remember_class(link.id, school_class)
    return school_class


def _show_added(link: ClassLink, form: RosterForm, notice: str = "") -> ResponseReturnValue:
    """Lead to a class's page, or give it at once with the list, which is stored nowhere."""
    if form.has_more_to_show:
        return _render(link, form)
    return bookmarks.let_in(see_other(link.url(), notice))


def _reports(link: ClassLink, school_class: SchoolClass, codes: Sequence[str]) -> list[Report]:
    sets = load_offered(player.classroom.sets.of_class(link.id, codes))
    return player.classroom.results.read(sets, school_class)


def _bookmarked_sets() -> list[str]:
    """The stored sets that this browser knows. A class's own list may lack some of its sets."""
    return [each.id for each in player.bookmarks if not (each.is_class or each.token)]


def _render(link: ClassLink, form: RosterForm, settings: ClassSettingsForm | None = None) -> str:
    school_class = player.classroom.classes.with_address(link.id, read_class(link))
    settings = settings or ClassSettingsForm(formdata=None, class_name=school_class.name)
    settings.tap_names.data = school_class.taps_names
    pages = terms(school_class.sets)
    earlier = term_asked_for(len(pages))
    return render_template(
        "sets/class.html",
        form=form,
        settings=settings,
        school_class=school_class,
        term=Term(school_class, _reports(link, school_class, pages[earlier])),
        earlier=earlier,
        has_earlier=earlier + 1 < len(pages),
        class_link=link,
        teachers_link=link_to(".show_class", token=link.token),
        link=Link(class_address(school_class)) if school_class.code else None,
        names_to_tap=short_names(school_class.pupils) if school_class.taps_names else {},
        kept_until=player.now.date() + timedelta(days=DAYS_KEPT),
        days_kept=DAYS_KEPT,
    )
