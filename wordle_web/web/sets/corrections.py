"""Assigning the results in a stored set's report to pupils, or removing some."""

from collections.abc import Mapping

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.classroom import LoadedSet, Results
from wordle_web.names import tidy
from wordle_web.web.names import length_fault
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.links import blueprint, teachers_url
from wordle_web.web.sets.opening import class_of, results_of, stored_or_404


@blueprint.get("/t/<token>/names")
@for_teacher_of_set
def show_names(loaded: LoadedSet) -> str:
    results = _results(loaded)
    return _render(results, results.suggested_names())


@blueprint.post("/t/<token>/names")
@for_teacher_of_set
def save_names(loaded: LoadedSet) -> ResponseReturnValue:
    results = _results(loaded)
    names = {each.id: tidy(request.form.get(f"name-{each.id}")) for each in results.rows}
    if fault := length_fault(max(names.values(), key=len, default="")):
        return _render(results, names, fault)
    player.classroom.results.rename(loaded.code, {id_: n for id_, n in names.items() if n})
    return see_other(teachers_url(loaded, "sets.report"))


@blueprint.post("/t/<token>/names/remove")
@for_teacher_of_set
def remove_results(loaded: LoadedSet) -> ResponseReturnValue:
    ticked = {name.removeprefix("remove-") for name in request.form if name.startswith("remove-")}
    player.classroom.results.remove(stored_or_404(loaded).code, ticked)
    return see_other(teachers_url(loaded, "sets.report"))


def _results(loaded: LoadedSet) -> Results:
    stored_or_404(loaded)
    return results_of(loaded, class_of(loaded))


def _render(results: Results, names: Mapping[str, str], fault: str | None = None) -> str:
    """Show first the results that are not on the list, or not the first under their name."""
    rows = sorted(results.rows, key=lambda each: results.is_listed(each) and each.nth == 1)
    return render_template("sets/names.html", results=results, rows=rows, names=names, fault=fault)
