"""Assigning a row of a stored set's report to a pupil, or removing it."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.messages.i18n import _
from wordle_web.web.names import LONGEST_NAME, tidy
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
    is_too_long = any(len(name) > LONGEST_NAME for name in names.values())
    if "remove" in request.form:
        ticked = [go for go in names if f"remove-{go}" in request.form]
        stored.delete_goes(opened.code, opened.corrections, ticked)
        return see_other(opened.teachers_url("sets.report"))
    if is_sent and not is_too_long:
        given = {**opened.corrections.names, **{go: name for go, name in names.items() if name}}
        stored.write_corrections(opened.code, opened.corrections._replace(names=given))
        return see_other(opened.teachers_url("sets.report"))
    rows = sorted(results.rows, key=lambda row: results.is_listed(row) and row.nth == 1)
    return render_template(
        "sets/names.html",
        results=results,
        rows=rows,
        names=names if is_sent else _suggestions(results),
        fault=is_too_long and _("A name must be {most} characters or fewer.", most=LONGEST_NAME),
    )


def _suggestions(results: Results) -> dict[str, str]:
    """For a row that is not on the list, the one pupil left whose name has all of its words."""
    left = {n: set(key.split()) for key, n in results.pupils.items() if key not in results.counted}

    def fitting(row: Row) -> list[str]:
        words = set(row.key.split())
        return [name for name, theirs in left.items() if words <= theirs or theirs <= words]

    found = {row.go: fitting(row) for row in results.rows if not results.is_listed(row)}
    return {go: names[0] for go, names in found.items() if len(names) == 1}
