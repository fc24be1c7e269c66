"""The page of a player's stats."""

from flask import Blueprint, render_template

from wordle_web.access import for_anyone
from wordle_web.daily.progress import DailyProgress
from wordle_web.web.devices import sync
from wordle_web.web.player import player

blueprint = Blueprint("stats", __name__)


@blueprint.get("/stats")
@for_anyone
def show() -> str:
    dailies = player.dailies
    progress = DailyProgress(dailies.history)
    averages = {n: each.finished.average for n, each in player.figures(progress.outcomes).items()}
    return render_template(
        "stats/show.html",
        dailies=dailies,
        week=dailies.week_of(dailies.featured),
        progress=progress,
        site_averages=averages,
        site_line=list(map(averages.get, progress.outcomes)),
        others=sync.others(),
        assumed_day=player.assumed_day,
    )
