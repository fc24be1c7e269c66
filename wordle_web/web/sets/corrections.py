"""Assigning a row of a stored set's report to a pupil, or removing it."""

from difflib import get_close_matches

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.names import tidy
from wordle_web.web.names import length_fault
from wordle_web.web.notices import see_other
from wordle_web.web.sets import stored
from wordle_web.web.sets.opening import OpenSet
from wordle_web.web.sets.results import Results, Row


def correct(token: str) -> ResponseReturnValue:
    opened, is_sent = OpenSet.for_teacher(token), request.method == "POST"
    if not opened.stored:
        abort(404)
    school_class = stored.read_class(opened.class_id)
    results = Results.in_store(opened, school_class.pupils if school_class else ())
    names = {row.go: tidy(request.form.get(f"name-{row.go}")) for row in results.rows}
    fault = length_fault(max(names.values(), key=len, default=""))
    if "remove" in request.form:
        ticked = [go for go in names if f"remove-{go}" in request.form]
        stored.delete_goes(opened.code, opened.corrections, ticked)
        return see_other(opened.teachers_url("sets.report"))
    if is_sent and not fault:
        given = {**opened.corrections.names, **{go: name for go, name in names.items() if name}}
        stored.write_corrections(opened.code, opened.corrections._replace(names=given))
        return see_other(opened.teachers_url("sets.report"))
    rows = sorted(results.rows, key=lambda row: results.is_listed(row) and row.nth == 1)
    return render_template(
        "sets/names.html",
        results=results,
        rows=rows,
        names=names if is_sent else _suggestions(results),
        fault=fault,
    )


def _suggestions(results: Results) -> dict[str, str]:
    """For each row that is not on the list, the one pupil left whose name is like its own."""
    left = {key: name for key, name in results.pupils.items() if key not in results.counted}

    def fitting(row: Row) -> list[str]:
        words = set(row.key.split())
        wider = [key for key in left if words <= set(key.split()) or set(key.split()) <= words]
        return [left[key] for key in wider or get_close_matches(row.key, left, cutoff=0.8)]

    found = {row.go: fitting(row) for row in results.rows if not results.is_listed(row)}
    return {go: names[0] for go, names in found.items() if len(names) == 1}
