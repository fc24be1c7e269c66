"""Moving one language's stats and latest dailies, and the preferences, to another browser."""

from dataclasses import replace

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue

from wordle_web.state import Shelf, Transfer, tokens
from wordle_web.web.adoption import after_transfer
from wordle_web.web.days import DAILY, Days
from wordle_web.web.forms.transfer import TransferForm
from wordle_web.web.notes import see_other
from wordle_web.web.visitor import visitor

blueprint = Blueprint("transfer", __name__)


@blueprint.route("/transfer", methods=["GET", "POST"])
def move() -> ResponseReturnValue:
    form, here = TransferForm(), Days.of_visitor()
    if not form.is_valid():
        return form.show("transfer.html", code=_code_for(here))
    if form.edition is not visitor().edition:
        # Only that language's own pages are sent the records that the code replaces.
        there = url_for(".move", language=visitor().prefix_for(form.edition.code))
        return see_other(form.handed_to(there, is_lasting=True))
    after = after_transfer(here, form.transfer)
    if not (form.is_submitted() and form.confirmed.data):
        return form.show("confirm_stats.html", here=here, after=after)
    after.save()
    return see_other(url_for("stats.show"), "transferred")


def _code_for(days: Days) -> str:
    journal = replace(days.with_preferences(days.preferences).journal, challenges={})
    dailies = Shelf(days.shelf.of_kind(DAILY))
    transfer = Transfer(days.stats, days.preferences, dailies, journal, visitor().edition.code)
    return tokens.TRANSFER.seal(visitor().site.sealer, transfer)
