"""A set's report: from the store, or else from the codes that its teacher pastes."""

from collections.abc import Callable

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.classroom import LoadedSet, Report, Source
from wordle_web.classroom.results import MOST_RESULTS
from wordle_web.digests import digest
from wordle_web.messages.i18n import _
from wordle_web.names import LONGEST_TITLE
from wordle_web.store import StoreError
from wordle_web.web.errors import why_not_stored
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.codes import MOST_CODES, CodesForm
from wordle_web.web.sets.downloads import report_as_workbook
from wordle_web.web.sets.forms import TeacherForm, check_owner
from wordle_web.web.sets.giving import give_to
from wordle_web.web.sets.links import blueprint, set_title, teachers_url
from wordle_web.web.sets.live import reload_soon
from wordle_web.web.sets.opening import add_set, class_of, in_every_class, report_on, stored_or_404
from wordle_web.web.sets.roster import ClassChoiceForm
from wordle_web.wordlists.facts import SET_LIMITS


@blueprint.route("/t/<token>/report", methods=["GET", "POST"])
@csrf_exempt
@for_teacher_of_set
def show_report(loaded: LoadedSet) -> str:
    """Show the results. For a set that is not in the store, the form adds hand-in codes."""
    if loaded.stored:
        if "live" in request.args:
            reload_soon()
        return _render_stored(loaded, ClassChoiceForm(formdata=None))
    form = CodesForm()
    form.validate_on_submit()
    return _render_codes(loaded, form)


@blueprint.post("/t/<token>/report/download")
@csrf_exempt
@for_teacher_of_set
def download_report(loaded: LoadedSet) -> ResponseReturnValue:
    return _with_results(loaded, lambda report, _form: report_as_workbook(report))


@blueprint.post("/t/<token>/report/revision")
@csrf_exempt
@for_teacher_of_set
def make_revision(loaded: LoadedSet) -> ResponseReturnValue:
    """Make a new set of the words that somebody missed."""

    def revise(report: Report, form: TeacherForm) -> ResponseReturnValue:
        if not report.missed:
            return see_other(teachers_url(loaded, "sets.show_report"))
        title = _("Revision: {title}", title=set_title(loaded))[:LONGEST_TITLE]
        word_set = loaded.word_set._replace(
            title=title, words=report.missed, most_played=0, source=Source()
        )
        origin = digest(form.page.data, word_set)
        return see_other(teachers_url(add_set(word_set, loaded.class_id, origin, reuse=True)))

    return _with_results(loaded, revise)


@blueprint.post("/t/<token>/report/class")
@csrf_exempt
@for_teacher_of_set
def give_to_class(loaded: LoadedSet) -> ResponseReturnValue:
    """Give a set that has no class to one, with its results."""
    form = ClassChoiceForm()
    try:
        if not form.validate():
            return _render_stored(loaded, form)
        if not (class_id := form.class_id()):
            form.roster.errors = [_("Choose a class, or paste a new one’s pupils.")]
            return _render_stored(loaded, form)
        given = give_to(loaded, class_id)
    except StoreError as error:
        form.roster.errors = [why_not_stored(error)]
        return _render_stored(loaded, form)
    if form.has_more_to_show:
        return _render_stored(given, form)
    return see_other(teachers_url(given, "sets.show_report"))


@blueprint.post("/t/<token>/report/delete-results")
@csrf_exempt
@for_teacher_of_set
def delete_results(loaded: LoadedSet) -> ResponseReturnValue:
    check_owner()
    player.classroom.results.clear(stored_or_404(loaded).code)
    return see_other(teachers_url(loaded, "sets.show_report"), "deleted")


@blueprint.post("/t/<token>/report/delete-set")
@csrf_exempt
@for_teacher_of_set
def delete_set(loaded: LoadedSet) -> ResponseReturnValue:
    check_owner()
    stored = stored_or_404(loaded)
    player.classroom.sets.delete(stored)
    for code in (stored.code, *stored.other_codes):
        bookmarks.forget(code)
    return see_other(url_for(".create"), "deleted-set")


def _with_results(
    loaded: LoadedSet, use: Callable[[Report, TeacherForm], ResponseReturnValue]
) -> ResponseReturnValue:
    """Use the results that a report's page showed, which come back in its form if not stored."""
    if loaded.stored:
        return use(report_on(loaded, class_of(loaded)), TeacherForm())
    form = CodesForm(needs_codes=False)
    try:
        if form.validate():
            return use(Report(loaded, form.pile(loaded).results), form)
    except StoreError as error:
        form.codes.errors = [why_not_stored(error)]
    return _render_codes(loaded, form)


def _render_stored(loaded: LoadedSet, form: ClassChoiceForm) -> str:
    everywhere = in_every_class(loaded)
    school_class = everywhere[0].school_class
    bookmarks.remember_set(everywhere)
    return render_template(
        "sets/stored_report.html",
        form=form,
        report=report_on(loaded, school_class),
        school_class=school_class,
        everywhere=everywhere,
        most_results=MOST_RESULTS,
    )


def _render_codes(loaded: LoadedSet, form: CodesForm) -> str:
    pile = form.pile(loaded)
    return render_template(
        "sets/codes_report.html",
        form=form,
        report=Report(loaded, pile.results),
        pile=pile,
        most_codes=MOST_CODES,
        limits=SET_LIMITS,
    )
