"""A class's own page: its pupils by its sets, and its list."""

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field

from wordle_web.messages.i18n import _
from wordle_web.state.set_formats import CLASS_KEY
from wordle_web.store import StoreError
from wordle_web.web.errors import MissingError, why_not_stored
from wordle_web.web.links import link_to, unseal_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.rates import count_making
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.downloads import download_term
from wordle_web.web.sets.roster import RosterForm
from wordle_web.web.sets.term import Term


class NewClassForm(RosterForm):
    def validate_class_name(self, name: Field) -> None:
        count_making()
        super().validate_class_name(name)


def add_class() -> ResponseReturnValue:
    if not player.site.store:
        abort(404)
    form = NewClassForm()
    try:
        if form.validate_on_submit():
            return bookmarks.let_in(see_other(bookmarks.class_url(form.add_class())))
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
    return render_template("sets/new_class.html", form=form)


def show_class(token: str = "") -> ResponseReturnValue:
    heading, action = _("This link to a class does not open"), request.form.get("action")
    token, id_ = unseal_link(CLASS_KEY, token, heading)
    if not (school_class := stored.read_class(id_)):
        bookmarks.forget(id_)
        if action == "delete_class":
            return see_other(url_for(".create"), "deleted-class")
        raise MissingError(heading, _("That class has been deleted."))
    bookmarks.remember_class(id_, school_class)
    term, here = Term.read(id_, school_class), url_for(".show_class", token=token)
    if action == "download":
        return download_term(term)
    if action in {"delete_results", "delete_class"}:
        for results in term.sets:
            stored.delete_goes(results.set.code, results.set.corrections)
        if action == "delete_results":
            return see_other(here, "deleted")
        stored.delete_class(id_)
        bookmarks.forget(id_)
        return see_other(url_for(".create"), "deleted-class")
    form = RosterForm(class_name=school_class.name, roster="\n".join(school_class.pupils))
    if form.validate_on_submit():
        name = form.class_name.data or school_class.name
        stored.write_class(id_, school_class._replace(name=name, pupils=form.pupils))
        return see_other(here)
    link = link_to(".show_class", token=token)
    return render_template("sets/class.html", form=form, term=term, id=id_, here=here, link=link)
