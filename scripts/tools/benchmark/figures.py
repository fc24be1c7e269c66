"""What the day's figures, a player's progress and a review of any game cost."""

import time
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from flask import Flask

from tools.benchmark.groups import ordinary_game
from tools.benchmark.harness import Scale, call, chance, cookie_with, make_app, site_of, submit
from wordle_web.figures import Event
from wordle_web.game import Day, History, Scores, Stats
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.state import Shelf, formats
from wordle_web.web.board.views import RETURN_PAGE

TIMINGS, PLAYERS_A_DAY = 100, 1500


def count_crowds(app: Flask, today: int) -> None:
    """Give each of the last 30 days its players. Today has enough to fill the store's stamps."""
    scoreboard = site_of(app).scoreboards["en"]
    for number in range(today - 29, today + 1):
        for player in range(PLAYERS_A_DAY if number == today else 20):
            finish = Event.finish(str(player), number, chance.randint(2, 6))
            scoreboard.count(Event.beginning(str(player), number), finish)


def cookie_after(app: Flask, today: int, count: int) -> str:
    """The Cookie header of a player who has played and reviewed so many dailies."""
    days = {
        number: Day(chance.randint(2, 6), True, Scores(*chance.choices(range(100), k=2)))
        for number in range(today - count, today)
    }
    return cookie_with(app, "en", Shelf(), Stats(history=History() | History(days=days)))


def measure_figures(folder: Path) -> None:
    today, scale = puzzle_number(datetime.now(UTC).date()), Scale()
    (folder / "calendar.csv").write_text("date,word\n2026-01-01,first\n")
    settings = {"TIMEZONE": "UTC", "CALENDAR": folder / "calendar.csv"}
    app = make_app(DATA=folder / "figures", **settings)
    without = make_app(DATA=folder / "no-figures", DISABLE="figures", **settings)
    site = site_of(app)
    assert site.calendar
    count_crowds(app, today)
    editors_page = f"/e/{formats.EDITORS_LINK.dumps(site.calendar.id, site.sealer)}"
    veterans = {count: cookie_after(app, today, count) for count in (30, 3000)}
    for _ in range(TIMINGS):
        for name, each in {"with figures": app, "without": without}.items():
            page, answer = call(each, "/daily"), site_of(each).dealers["en"].deal(today).word
            page = submit(each, page, RETURN_PAGE, guess="fuzzy")
            start = time.perf_counter()
            page = submit(each, page, RETURN_PAGE, guess=answer)
            scale.add(f"A finishing guess by the clock, {name}", time.perf_counter() - start)
            if ('id="day-figures"' in page.text) != (each is app):
                raise RuntimeError(f"the result is not one {name}")
            scale.add(f"A result, {name}", call(each, "/daily", page.cookie).seconds)
        for count, cookie in veterans.items():
            scale.add(f"The stats of {count} dailies", call(app, "/stats", cookie).seconds)
        scale.add("A day in the API", call(app, f"/api/days/{puzzle_day(today)}").seconds)
        scale.add("The editor's page", call(app, editors_page).seconds)
        for name, words in {
            "listed": site.own.lexicon.answers,
            "any": site.own.lexicon.guesses,
        }.items():
            game = ordinary_game(words[5])
            guesses = " ".join(dict.fromkeys(game.guesses))
            made = submit(app, call(app, "/analyse"), guesses=guesses, answer=game.answer)
            review = call(app, made.location, made.cookie)
            scale.add(f"A review at /analyse, {name} answer", made.seconds + review.seconds)
    scale.report(median)
