"""The player's record, daily and practice apart."""

from typing import NamedTuple

from flask import Blueprint, render_template

from wordle_web.game import Level, Tally
from wordle_web.pages import clock
from wordle_web.pages.puzzles import unfinished_yesterday
from wordle_web.pages.visit import cookie

blueprint = Blueprint("stats", __name__)


class Summary(NamedTuple):
    name: str
    tally: Tally
    streak: int

    @property
    def bars(self) -> tuple[int, ...]:
        """Wins by number of guesses. The easy level's extra rows show once they are used."""
        wins, usual = self.tally.wins_by_guesses, Level.NORMAL.guesses
        return wins if any(wins[usual:]) else wins[:usual]


def daily_summary() -> Summary:
    stats = cookie().stats
    # Yesterday is not missed while it can still be finished.
    first_open = clock.todays_number() - bool(unfinished_yesterday())
    return Summary("daily", stats.daily, stats.daily_streak(first_open))


def practice_summary() -> Summary:
    stats = cookie().stats
    return Summary("practice", stats.practice, stats.practice_streak)


@blueprint.get("/stats")
def show() -> str:
    return render_template("stats.html", summaries=[daily_summary(), practice_summary()])
