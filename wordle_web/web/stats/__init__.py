"""A player's stats: showing them, and taking them in from another Wordle."""

from flask import Blueprint, render_template

from wordle_web.web.daily import zones
from wordle_web.web.daily.dailies import Dailies
from wordle_web.web.devices import linking
from wordle_web.web.stats import bring

blueprint = Blueprint("stats", __name__)
blueprint.add_url_rule("/stats/bring", view_func=bring.bring, methods=["GET", "POST"])


@blueprint.get("/stats")
def show() -> str:
    dailies = Dailies.of_player()
    return render_template(
        "stats/show.html",
        dailies=dailies,
        week=dailies.week_of(dailies.featured),
        others=linking.others(),
        assumed_day=zones.assumed_day(),
    )
