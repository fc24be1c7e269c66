"""A teacher's page for one result: saying whose it is, moving it and clearing it."""

from collections.abc import Callable
from functools import wraps

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.access import View
from wordle_web.classroom import LoadedSet, Pupil, Report
from wordle_web.classroom.report import Line
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.forms import NameForm, PupilChoiceForm
from wordle_web.web.sets.links import blueprint, teachers_url
from wordle_web.web.sets.opening import class_of, report_on, stored_or_404

ResultView = Callable[[Report, Line], ResponseReturnValue]


def of_a_result(view: ResultView) -> View:
    """Let in a set's teacher, and find a line of its report. One that has gone leads back there."""

    @for_teacher_of_set
    @wraps(view)
    def find(loaded: LoadedSet, id_: str) -> ResponseReturnValue:
        stored_or_404(loaded)
        report = report_on(loaded, class_of(loaded))
        if not (line := report.find(id_)):
            return _to_report(report)
        # An old page must not clear or move work that it never showed.
        if request.method == "POST" and request.form.get("results") != " ".join(line.result_ids):
            return _to_report(report, "expired")
        return view(report, line)

    return find


@blueprint.get("/t/<token>/results/<id_>")
@of_a_result
def show_result(report: Report, line: Line) -> str:
    return _render(report, line)


@blueprint.post("/t/<token>/results/<id_>/identify")
@of_a_result
def identify_newcomer(report: Report, line: Line) -> ResponseReturnValue:
    """Say which pupil a newcomer is. That holds for every set, and whenever she types that name."""
    form = PupilChoiceForm(report.school_class, without=line.pupil)
    if not form.validate():
        return _render(report, line, form)
    into, class_id = form.pupil.data, report.set.class_id
    player.classroom.classes.change(class_id, lambda each: each.with_merged(line.pupil, into))
    return _to_report(report, "changed")


@blueprint.post("/t/<token>/results/<id_>/add")
@of_a_result
def add_newcomer(report: Report, line: Line) -> ResponseReturnValue:
    class_id = report.set.class_id or abort(404)
    player.classroom.classes.change(class_id, lambda each: each.with_pupils([line.pupil]))
    return _to_report(report, "changed")


@blueprint.post("/t/<token>/results/<id_>/move")
@of_a_result
def move_result(report: Report, line: Line) -> ResponseReturnValue:
    """Give a result to a pupil on the list or, where there is no list, to a name."""
    school_class = report.school_class
    form = PupilChoiceForm(school_class, without=line.pupil) if school_class.pupils else NameForm()
    if not form.validate():
        return _render(report, line, form)
    if isinstance(form, NameForm):
        pupil = Pupil.newcomer(form.typed.data or "")
    else:
        pupil = school_class.by_id[form.pupil.data]
    player.classroom.results.move(report.set.code, line.result_ids, pupil)
    return _to_report(report, "changed")


@blueprint.post("/t/<token>/results/<id_>/clear")
@of_a_result
def clear_result(report: Report, line: Line) -> ResponseReturnValue:
    player.classroom.results.clear(report.set.code, line.result_ids)
    return _to_report(report, "cleared")


def _to_report(report: Report, notice: str = "") -> ResponseReturnValue:
    return see_other(teachers_url(report.set, "sets.show_report"), notice)


def _render(report: Report, line: Line, form: PupilChoiceForm | NameForm | None = None) -> str:
    school_class = report.school_class
    is_newcomer = bool(school_class.pupils) and line.pupil.id not in school_class.by_id
    if not form and school_class.pupils:
        likeliest = school_class.likeliest(line.pupil.name) if is_newcomer else None
        form = PupilChoiceForm(school_class, line.pupil, pupil=likeliest.id if likeliest else "")
    return render_template(
        "sets/result.html",
        report=report,
        line=line,
        is_newcomer=is_newcomer,
        form=form or NameForm(),
    )
