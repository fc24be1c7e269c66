"""Enough players for a day to have figures."""

from tests.groups.people import play
from tests.player import Player
from wordle_web.figures import Event

#: Nine players' guesses, of which 7 is a loss. They add up to 37.
NINE = [2, 3, 3, 4, 4, 4, 4, 6, 7]


def crowd(app, guesses=NINE, day=""):
    for count in guesses:
        play(Player(app), count, day)


def count_game(app, player, number, outcome):
    """Count a whole game without playing it."""
    events = Event.beginning(player, number), Event.finish(player, number, outcome)
    app.extensions["wordle_web"].scoreboards["en"].count(*events)


def ask(app, day="2026-03-02", **query):
    return app.test_client().get(f"/api/days/{day}", query_string=query)
