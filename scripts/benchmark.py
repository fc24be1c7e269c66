"""Measure what requests cost, in floors: CPU time as a ratio to a bare Flask form view.

It follows WORDLE_WORDS, WORDLE_DICTIONARY and WORDLE_ALLOW_OFFENSIVE. See docs/benchmarks.md.
"""

import argparse
import gzip
import re
import resource
import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median

from flask import Flask, Response

import benchmark_coach
from harness import Scale, call, chance, make_app, random_words, services_of, submit
from wordle_web.game import Game, Stats
from wordle_web.state import Cookie, Kind, Preferences, PuzzleId, Shelf
from wordle_web.words.bundled import read_words
from wordle_web.words.sources import read_source

GAMES = 600
#: A browser sends these with every typed guess.
BLANK_TILES = {f"tile{place}": "" for place in range(5)}


def veteran_cookie(app: Flask) -> str:
    """Ten years of stats, and the latest dailies still on the shelf."""
    stats, shelf = Stats(), Shelf()
    for number in range(-3650, 0):
        stats = stats.after_daily(number, chance.randint(2, 6)).after_practice(chance.randint(2, 6))
        game = Game("float", guesses=("crane", "moist", "about", "float"))
        shelf = shelf.with_game(PuzzleId(Kind.DAILY, number), game)
    with app.test_request_context():
        Cookie(services_of(app).sealer).save(shelf, stats, Preferences(timezone="Europe/Paris"))
        return app.process_response(Response()).headers["Set-Cookie"].split(";")[0]


def fourth_guess(app: Flask, path: str, cookie: str) -> tuple[float, float]:
    """The seconds for the POST and for the board, in a game unlike the last."""
    lexicon = services_of(app).lexicon
    page = call(app, path, cookie)
    for word in chance.sample(lexicon.guesses[5], 4):
        post = submit(app, page, guess=word, **BLANK_TILES)
        page = call(app, path, post.cookie)
        if 'name="guess"' not in page.text:
            return fourth_guess(app, path, cookie)
    return post.seconds, page.seconds


def measure_pages(folder: Path) -> None:
    app = make_app()
    for name in ("answers", "guesses"):
        count = sum(len(word) == 5 for word in read_words(name))
        (folder / name).write_text("\n".join(random_words(10 * count, 5)))
    large = make_app(WORDS=folder / "answers", DICTIONARY=folder / "guesses")
    cases = {
        "practice": (app, "/", ""),
        "daily": (app, "/daily", ""),
        "practice, lists ten times the size": (large, "/", ""),
        "practice, ten years of stats": (app, "/", veteran_cookie(app)),
        "daily, ten years of stats": (app, "/daily", veteran_cookie(app)),
    }
    scale = Scale()
    for _ in range(GAMES):
        for name, case in cases.items():
            post, board = fourth_guess(*case)
            scale.add(f"Board with four rows, {name}", board)
            scale.add(f"Whole guess, {name}", post + board)
    scale.report(median)

    first = call(app, "/")
    sheets = re.findall(r'rel="stylesheet" href="([^"]+)', first.text)
    bodies = [first.text, *(call(app, sheet).text for sheet in sheets)]
    weight = sum(len(gzip.compress(body.encode(), 6)) for body in bodies)
    print(f"First board: {len(bodies)} requests, {weight:,} bytes gzipped")


def measure_loading(folder: Path) -> None:
    costs = []
    for count in (50_000, 500_000):
        path = folder / "words"
        path.write_text("\n".join(random_words(count, 8)))
        start = time.process_time()
        make_app(WORDS=path, DICTIONARY=path)
        seconds = time.process_time() - start
        tracemalloc.start()
        read_source(str(path))
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    (few_seconds, few_bytes), (many_seconds, many_bytes) = costs
    print(
        f"Loading 500,000 words against 50,000: {many_seconds / few_seconds:.1f} times the CPU, "
        f"{many_bytes / few_bytes:.1f} times the memory"
    )


def measure_coach(folder: Path) -> None:
    app = make_app()
    benchmark_coach.first_hint(app)
    benchmark_coach.ordinary_games(app)
    benchmark_coach.worst_openers(app)
    benchmark_coach.dearest_requests(app, "these lists")
    benchmark_coach.coach_every_length(app)
    # Linux counts this in kilobytes.
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    # The same lists less one word, so that no stored opener applies.
    answers = [word for words in services_of(app).lexicon.answers.values() for word in words[1:]]
    (folder / "own").write_text("\n".join(answers))
    benchmark_coach.dearest_requests(make_app(WORDS=folder / "own"), "a host's own list")
    for length in (5, 12):
        (folder / "huge").write_text("\n".join(random_words(500_000, length)))
        huge = make_app(WORDS=folder / "huge")
        benchmark_coach.dearest_requests(huge, f"500,000 words of {length} letters")


def main() -> None:
    # The coach goes first, so that it alone is behind the figure for memory.
    parts = {"coach": measure_coach, "pages": measure_pages, "loading": measure_loading}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder:
        for name, measure in parts.items():
            if only in (None, name):
                measure(Path(folder))


if __name__ == "__main__":
    main()
