"""A teacher's page for one pupil of a class: renaming, merging and removing her."""

from collections.abc import Callable
from functools import wraps

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.access import View
from wordle_web.classroom import Pupil, SchoolClass
from wordle_web.store import Priority, StoreError
from wordle_web.web.errors import why_not_stored
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.access import for_teacher_of_class
from wordle_web.web.sets.class_pages import read_class
from wordle_web.web.sets.forms import NameForm, PupilChoiceForm
from wordle_web.web.sets.links import ClassLink, blueprint

PupilView = Callable[[ClassLink, SchoolClass, Pupil], ResponseReturnValue]


def of_a_pupil(view: PupilView) -> View:
    """Let in a class's teacher, and find the pupil. One who has gone leads to the class's page."""

    @for_teacher_of_class
    @wraps(view)
    def find(link: ClassLink, id_: str) -> ResponseReturnValue:
        school_class = read_class(link)
        pupil = school_class.by_id.get(id_)
        # The page of one who has been merged must not rename or remove the other.
        if not pupil or pupil.id != id_:
            return see_other(link.url())
        return view(link, school_class, pupil)

    return find


@blueprint.route("/k/<token>/pupils/<id_>", methods=["GET", "POST"])
@of_a_pupil
def show_pupil(link: ClassLink, school_class: SchoolClass, pupil: Pupil) -> ResponseReturnValue:
    """Show a pupil's page, and rename her. Her results stay hers."""
    form = NameForm(typed=pupil.name)
    if form.validate_on_submit():
        name, change = form.typed.data or "", player.classroom.classes.change
        try:
            change(link.id, lambda each: each.with_pupil_renamed(pupil.id, name))
            return see_other(link.url(), "changed")
        except StoreError as error:
            form.typed.errors = [why_not_stored(error)]
    return _render(link, school_class, pupil, form=form)


@blueprint.post("/k/<token>/pupils/<id_>/merge")
@of_a_pupil
def merge_pupil(link: ClassLink, school_class: SchoolClass, pupil: Pupil) -> ResponseReturnValue:
    form = PupilChoiceForm(school_class, without=pupil)
    if not form.validate():
        return _render(link, school_class, pupil, merge_form=form)
    into = form.pupil.data
    player.classroom.classes.change(link.id, lambda each: each.with_merged(pupil, into))
    return see_other(link.url(), "changed")


@blueprint.post("/k/<token>/pupils/<id_>/separate")
@of_a_pupil
def drop_spelling(link: ClassLink, _class: SchoolClass, pupil: Pupil) -> ResponseReturnValue:
    spelling, change = request.form.get("spelling", ""), player.classroom.classes.change
    change(link.id, lambda each: each.without_spelling(pupil.id, spelling), Priority.ALWAYS)
    return see_other(link.url(".show_pupil", id_=pupil.id), "changed")


@blueprint.post("/k/<token>/pupils/<id_>/remove")
@of_a_pupil
def remove_pupil(link: ClassLink, _class: SchoolClass, pupil: Pupil) -> ResponseReturnValue:
    player.classroom.classes.remove_pupil(link.id, pupil)
    return see_other(link.url(), "removed-pupil")


def _render(
    link: ClassLink,
    school_class: SchoolClass,
    pupil: Pupil,
    form: NameForm | None = None,
    merge_form: PupilChoiceForm | None = None,
) -> str:
    return render_template(
        "sets/pupil_page.html",
        class_link=link,
        school_class=school_class,
        pupil=pupil,
        form=form or NameForm(formdata=None, typed=pupil.name),
        merge_form=merge_form or PupilChoiceForm(school_class, without=pupil, formdata=None),
    )
