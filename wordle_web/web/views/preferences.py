"""The player's own choices, and clearing a shared computer."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.web.days import Days
from wordle_web.web.forms.preferences import PreferencesForm
from wordle_web.web.notes import see_other
from wordle_web.web.visitor import cookie, visitor

blueprint = Blueprint("preferences", __name__)


@blueprint.route("/settings", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    form = PreferencesForm(cookie().preferences)
    if not form.is_accepted():
        return form.show("settings.html")
    Days.of_visitor().with_preferences(form.preferences).save()
    return see_other(url_for(".edit"), "saved")


@blueprint.route("/forget", methods=["GET", "POST"])
def forget() -> ResponseReturnValue:
    # The second half of a double click finds the cookie gone, and so has a bad token.
    is_done = request.args.get("notice") == "expired" and cookie().is_blank
    if request.method == "POST":
        cookie().forget(visitor().site.editions)
    elif not is_done:
        return render_template("forget.html")
    return see_other(url_for("play.practice"), "forgotten")
