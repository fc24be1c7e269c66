"""A set's report: from the store, or else from the codes that its teacher pastes."""

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.names import LONGEST_TITLE
from wordle_web.state import Source, StoredSet
from wordle_web.web.errors import MissingError
from wordle_web.web.notices import see_other
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.codes import MOST_CODES, CodesForm
from wordle_web.web.sets.downloads import download_report
from wordle_web.web.sets.forms import TeacherForm
from wordle_web.web.sets.opening import OpenSet, add_set, find_in_class
from wordle_web.web.sets.results import Results
from wordle_web.web.sets.roster import ClassChoiceForm
from wordle_web.wordlists.facts import SET_LIMITS


def report(token: str) -> ResponseReturnValue:
    try:
        opened = OpenSet.for_teacher(token)
    except MissingError:
        # The second half of a double click finds it gone.
        if "delete_set" not in request.form:
            raise
        return see_other(url_for(".create"), "deleted-set")
    return _from_store(opened, opened.stored) if opened.stored else _from_codes(opened)


def _from_store(opened: OpenSet, row: StoredSet) -> ResponseReturnValue:
    form, here = ClassChoiceForm(), opened.teachers_url("sets.report")
    if "delete_set" in request.form:
        stored.delete_set(row)
        bookmarks.forget(opened.code)
        return see_other(url_for(".create"), "deleted-set")
    school_class = stored.read_class(row.class_id)
    bookmarks.remember_set(opened, school_class)
    results = Results.in_store(opened, school_class.pupils if school_class else ())
    if form.validate_on_submit():
        if reply := _download_or_revise(results, form):
            return reply
        if "delete" in request.form:
            stored.delete_goes(opened.code, opened.corrections)
            return see_other(here, "deleted")
        if not school_class and (class_id := form.class_id()):
            stored.write_set(row._replace(class_id=class_id))
        return see_other(here)
    return render_template(
        "sets/stored_report.html",
        form=form,
        results=results,
        school_class=school_class,
        class_url=bookmarks.class_url(row.class_id),
    )


def _from_codes(opened: OpenSet) -> ResponseReturnValue:
    form = CodesForm()
    is_valid = form.validate_on_submit()
    pile = form.pile(opened)
    results = Results.of(opened, pile.fullest)
    if is_valid and (reply := _download_or_revise(results, form)):
        return reply
    return render_template(
        "sets/codes_report.html",
        form=form,
        results=results,
        pile=pile,
        most_codes=MOST_CODES,
        limits=SET_LIMITS,
    )


def _download_or_revise(results: Results, form: TeacherForm) -> ResponseReturnValue | None:
    if "download" in request.form:
        return download_report(results)
    if not ("practise" in request.form and results.missed):
        return None
    opened, title = results.set, _("Revision: {title}", title=results.set.title)
    word_set = opened.word_set._replace(
        title=title[:LONGEST_TITLE], words=results.missed, most_played=0, source=Source()
    )
    class_id, origin = opened.class_id, digest(form.page.data, word_set)
    revision = find_in_class(word_set, class_id) or add_set(word_set, class_id, origin)
    return see_other(revision.teachers_url())
