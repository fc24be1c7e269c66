"""A class's own page: its pupils by its sets, and its list."""

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response
from wtforms import Field

from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.state import SchoolClass
from wordle_web.state.set_formats import CLASS_KEY
from wordle_web.store import StoreError
from wordle_web.web.errors import MissingError, why_not_stored
from wordle_web.web.links import link_to, unseal_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import count_making
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.downloads import download_term
from wordle_web.web.sets.opening import sets_of
from wordle_web.web.sets.roster import RosterForm
from wordle_web.web.sets.term import Term


class NewClassForm(RosterForm):
    def validate_class_name(self, _name: Field) -> None:
        count_making()


def add_class() -> ResponseReturnValue:
    if not player.site.store:
        abort(404)
    form = NewClassForm()
    try:
        if form.validate_on_submit():
            return bookmarks.let_in(see_other(bookmarks.class_url(form.add_class())))
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    return render_template("sets/class_form.html", form=form, here=url_for(".add_class"))


def show_class(token: str = "") -> ResponseReturnValue:
    try:
        return _class_page(token)
    except StoreError as error:
        if "roster" not in request.form:
            raise
        form, here = RosterForm(), url_for(".show_class", token=token)
        form.roster.errors = [why_not_stored(error)]
        title = form.class_name.data
        return render_template("sets/class_form.html", form=form, here=here, title=title)


def _class_page(token: str) -> ResponseReturnValue:
    heading, action = _("This link to a class does not open"), request.form.get("action")
    token, id_ = unseal_link(CLASS_KEY, token, heading)
    if not (school_class := stored.read_class(id_)):
        bookmarks.forget(id_)
        if action == "delete_class":
            return see_other(url_for(".create"), "deleted-class")
        raise MissingError(heading, _("That class has been deleted."))
    form = RosterForm(class_name=school_class.name, roster="\n".join(school_class.pupils))
    here = url_for(".show_class", token=token)
    bookmarks.remember_class(id_, school_class)
    if action in {"delete_results", "delete_class"}:
        return _delete(id_, school_class, here, is_class_too=action == "delete_class")
    if action == "download":
        return download_term(Term.read(id_, school_class))
    if not form.is_submitted():
        form.version.data = digest(school_class._replace(sets=()))
    elif form.validate() and _save(id_, school_class, form):
        return see_other(here)
    return render_template(
        "sets/class.html",
        form=form,
        term=Term.read(id_, school_class),
        id=id_,
        here=here,
        link=link_to(".show_class", token=token),
    )


def _save(id_: str, school_class: SchoolClass, form: RosterForm) -> bool:
    # A list that was left alone is not read again: by itself, "Smith, Ana" would be two pupils.
    is_untouched = (form.roster.data or "").splitlines() == school_class.pupils
    changed = school_class._replace(
        name=form.class_name.data or school_class.name,
        pupils=school_class.pupils if is_untouched else form.pupils,
    )
    objection = form.objection_to_replacing(school_class._replace(sets=()))
    if objection and changed != school_class:
        form.roster.errors = [objection]
        return False
    stored.write_class(id_, changed)
    return True


def _delete(id_: str, school_class: SchoolClass, here: str, *, is_class_too: bool) -> Response:
    for opened in sets_of(id_, school_class):
        stored.delete_goes(opened.code, opened.corrections)
    if not is_class_too:
        return see_other(here, "deleted")
    stored.delete_class(id_)
    bookmarks.forget(id_)
    return see_other(url_for(".create"), "deleted-class")
