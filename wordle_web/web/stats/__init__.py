"""A player's stats: showing them, and taking them in from another Wordle."""

from flask import Blueprint, render_template

from wordle_web.web.devices import linking
from wordle_web.web.player import player
from wordle_web.web.stats import bring

blueprint = Blueprint("stats", __name__)
blueprint.add_url_rule("/stats/bring", view_func=bring.bring, methods=["GET", "POST"])


@blueprint.get("/stats")
def show() -> str:
    dailies = player.dailies
    return render_template(
        "stats/show.html",
        dailies=dailies,
        week=dailies.week_of(dailies.featured),
        others=linking.others(),
        assumed_day=player.assumed_day,
    )
