"""The player's record, and bringing one from another Wordle."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.web.adoption import after_import
from wordle_web.web.days import Days
from wordle_web.web.forms.bring import BringForm
from wordle_web.web.notes import see_other
from wordle_web.web.summaries import daily_summary, practice_summary

blueprint = Blueprint("stats", __name__)


@blueprint.get("/stats")
def show() -> str:
    days = Days.of_visitor()
    summaries = [daily_summary(days), practice_summary(days.stats)]
    return render_template("stats.html", summaries=summaries)


@blueprint.route("/stats/bring", methods=["GET", "POST"])
def bring() -> ResponseReturnValue:
    form, here = BringForm(), Days.of_visitor()
    if not form.is_valid():
        return form.show("bring.html")
    after = after_import(here, form.tally, form.streak.count)
    if not (form.is_submitted() and form.confirmed.data):
        return form.show("confirm_stats.html", here=here, after=after)
    after.save()
    return see_other(url_for(".show"), "brought")
