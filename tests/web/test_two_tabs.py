"""Random play across two tabs and many days, checked against a simple model."""

import random
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

import pytest

from tests.player import Player

WORDS = ["float", "float", "float", "crane", "moist", "bulky", "fjord", "vixen", "glyph", "zzzzz"]


@dataclass(eq=False)
class ModelGame:
    day: date | None = None
    guesses: list[str] = field(default_factory=list)
    gave_up: bool = False

    @property
    def is_won(self):
        return "float" in self.guesses

    @property
    def is_over(self):
        return self.is_won or self.gave_up or len(self.guesses) == 6


class Model:
    def __init__(self):
        self.today = date(2026, 3, 2)
        self.practice = ModelGame()
        self.practice_wins = []
        self.dailies = {}
        self.daily_wins = {}

    def daily(self):
        return self.dailies.setdefault(self.today, ModelGame(self.today))

    def new_game(self):
        if self.practice.guesses and not self.practice.is_over:
            self.practice_wins.append(False)
        self.practice = ModelGame()

    def move(self, game, turn, word):
        """A move counts only from a page that shows the game as it is. No word is giving up."""
        is_live = game is self.practice or game.day == self.today or (game.day and turn)
        if not is_live or game.is_over or turn != len(game.guesses):
            return
        if word is None:
            game.gave_up = True
        elif word != "zzzzz" and word not in game.guesses:
            game.guesses.append(word)
        if game.is_over and not game.day:
            self.practice_wins.append(game.is_won)
        elif game.is_over and (self.today - game.day).days <= 1:
            self.daily_wins[game.day] = game.is_won

    def daily_results(self):
        """Every day's result, without the latest days that can still be won."""
        day, results = date(2026, 3, 2), []
        while day <= self.today:
            game = self.dailies.get(day)
            can_go_on = day == self.today or (
                (self.today - day).days == 1 and game and game.guesses
            )
            results.append(self.daily_wins.get(day, None if can_go_on else False))
            day += timedelta(days=1)
        while results and results[-1] is None:
            results.pop()
        return results


def figures(outcomes, timeline):
    runs = [len(list(run)) if is_won else 0 for is_won, run in groupby(timeline, bool)] or [0]
    return len(outcomes), sum(outcomes), runs[-1], max(runs)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_turns_and_stats_follow_the_model(app, clock, seed):
    chance, model, player = random.Random(seed), Model(), Player(app)
    player.set(timezone="Atlantic/Reykjavik")

    def open_tab():
        game = chance.choice([model.practice, model.daily(), model.daily()])
        return player.open("/daily" if game.day else "/"), game, len(game.guesses)

    tabs = [open_tab(), open_tab()]
    for _ in range(150):
        which = chance.randrange(2)
        page, game, turn = tabs[which]
        [action] = chance.choices(["guess", "give up", "open", "new", "sleep"], [16, 1, 4, 2, 3])
        # Only the four newest dailies keep their guesses.
        is_forgotten = game.day and (model.today - game.day).days > 3
        if action == "new":
            player.new_game()
            model.new_game()
        elif action == "sleep":
            model.today += timedelta(days=chance.choice([1, 1, 1, 1, 2]))
            clock(f"{model.today} 12:00")
        elif action == "open" or page.status != "playing" or is_forgotten:
            tabs[which] = open_tab()
        else:
            word = chance.choice(WORDS) if action == "guess" else None
            reply = page.guess(word) if word else page.press("Give up")
            model.move(game, turn, word)
            shown = model.dailies.get(game.day) if turn else game.day and model.daily()
            shown = shown or model.practice
            assert [row[:5] for row in reply.rows] == shown.guesses
            # Keeping the old page is what Back or a double click does.
            if chance.random() < 0.8:
                tabs[which] = reply, shown, len(shown.guesses)
        assert player.stats("practice") == figures(model.practice_wins, model.practice_wins)
        assert player.stats("daily") == figures(model.daily_wins.values(), model.daily_results())


@pytest.mark.parametrize("is_new", [False, True])
def test_a_slow_reply_to_a_practice_move_cannot_undo_a_dailys_result(app, player, clock, is_new):
    if not is_new:
        player.open("/daily").guess("float")
    clock("2026-03-03 12:00")
    practice, daily = player.open(), player.open("/daily")
    sent = {"Cookie": "; ".join(map("=".join, player.cookies.items()))}
    daily.guess("float")
    slow = app.test_client(use_cookies=False).post(
        "/", data=practice.fields() | {"guess": "float"}, headers=sent
    )
    for header in slow.headers.getlist("Set-Cookie"):
        player.client.set_cookie(*header.partition(";")[0].split("=", 1))
    assert (player.stats("daily")[2], player.stats("practice")[2]) == (2 - is_new, 1)
    assert player.open("/daily").status == "won"
