"""What a board and a whole guess cost, for new players and old, in every language."""

from collections import defaultdict
from pathlib import Path
from statistics import quantiles

from flask import Flask

from tools.benchmark.harness import (
    call,
    chance,
    cookie_with,
    make_app,
    make_floor,
    random_words,
    site_of,
    submit,
)
from wordle_web.game import Day, Game, History, Practice, Stats
from wordle_web.languages import bundled
from wordle_web.state import Journal, Preferences, PuzzleId, Shelf
from wordle_web.state.records import DAILY, SLOTS
from wordle_web.web.board.views import RETURN_PAGE

GAMES = 200
#: A browser with no script sends these with every typed guess.
BLANK_TILES = {f"tile{place}": "" for place in range(5)}
ZONE = "Europe/Paris"


def veteran_cookie(app: Flask, code: str) -> str:
    """Ten years of stats in the site's own language and in this one, and full shelves."""
    site = site_of(app)
    cookies: dict[str, str] = {}
    for each in (code, site.own.code):
        words = site.editions[each].lexicon.answers[5]
        days = {number: Day(chance.randint(2, 6), counts=True) for number in range(-3650, 0)}
        stats = Stats(Practice().after(4, "device"), History() | History(days=days))
        shelf = Shelf(recent=tuple(chance.sample(words, 10)))
        for number in range(-SLOTS[DAILY], 0):
            *misses, answer = chance.sample(words, 4)
            game = Game(answer, guesses=(*misses, answer))
            shelf = shelf.with_game(PuzzleId(DAILY, number), game)
        header = cookie_with(app, each, shelf, stats, Journal(ZONE), Preferences(timezone=ZONE))
        cookies |= {pair.partition("=")[0]: pair for pair in header.split("; ")}
    return "; ".join(cookies.values())


def fourth_guess(app: Flask, code: str, path: str, cookie: str, prefer: str) -> tuple[float, float]:
    """The seconds for the POST and for any board that it leads to, in a game unlike the last."""
    page = call(app, path, cookie)
    for word in chance.sample(site_of(app).editions[code].lexicon.guesses[5], 4):
        post = submit(app, page, prefer, guess=word, **BLANK_TILES)
        page = post if prefer else call(app, path, post.cookie)
        if 'name="guess"' not in page.text:
            return fourth_guess(app, code, path, cookie, prefer)
    return post.seconds, page.seconds


def measure_pages(folder: Path) -> None:
    app = make_app()
    own = site_of(app).own.code
    for name in ("answers", "guesses"):
        count = sum(len(word) == 5 for word in bundled("en").read_words(name))
        (folder / name).write_text("\n".join(random_words(10 * count, 5)))
    large = make_app(WORDS=folder / "answers", DICTIONARY=folder / "guesses")
    cases = {f"{own} practice, lists ten times the size": (large, own, "/", "")}
    for code in site_of(app).editions:
        prefix, veteran = "" if code == own else f"/{code}", veteran_cookie(app, code)
        for name, path in {"practice": "/", "daily": "/daily"}.items():
            cases[f"{code} {name}"] = app, code, prefix + path, ""
            cases[f"{code} {name}, ten years of stats"] = app, code, prefix + path, veteran
    floor, floors = make_floor(), []
    timings: dict[str, list[float]] = defaultdict(list)
    for _ in range(GAMES):
        # In a fixed order, a periodic cost would fall on the same cases every time.
        for name, case in chance.sample(list(cases.items()), len(cases)):
            post, board = fourth_guess(*case, "")
            timings[f"Board with four rows, {name}"].append(board)
            timings[f"Guess with no script, {name}"].append(post + board)
            timings[f"Scripted guess, {name}"].append(fourth_guess(*case, RETURN_PAGE)[0])
            floors += [floor() for _ in range(6)]
    # A shared machine has slow spells, and a median falls in or out of them by chance.
    for name, seconds in sorted(timings.items()):
        cost = quantiles(seconds)[0]
        print(f"{name}: {cost / quantiles(floors)[0]:.2f} floors ({cost * 1000:.1f} ms)")
