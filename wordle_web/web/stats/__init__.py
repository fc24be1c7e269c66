"""A player's stats: showing them, and taking them in from another Wordle or another browser."""

from flask import Blueprint, render_template

from wordle_web.web.daily import zones
from wordle_web.web.daily.dailies import Dailies
from wordle_web.web.daily.week import Week
from wordle_web.web.stats import bring, transfer

blueprint = Blueprint("stats", __name__)
blueprint.add_url_rule("/stats/bring", view_func=bring.bring, methods=["GET", "POST"])
blueprint.add_url_rule("/transfer", view_func=transfer.transfer, methods=["GET", "POST"])


@blueprint.get("/stats")
def show() -> str:
    dailies = Dailies.of_player()
    week = Week.around(dailies.featured, dailies.stats)
    return render_template(
        "stats/show.html", dailies=dailies, week=week, assumed_day=zones.assumed_day()
    )
