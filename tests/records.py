"""Players with a long past, written straight into the cookie: playing it would take years."""

import random

from flask import Response
from werkzeug.http import parse_cookie

from wordle_web.game import Game, Level, Reveal, Rules, Stats
from wordle_web.state import Attempt, Cookie, Journal, Preferences, Progress, PuzzleId, Shelf
from wordle_web.state.records import CHALLENGES_KEPT
from wordle_web.web.sets.making import MOST_WORDS
from wordle_web.web.sets.playing import LONGEST_NAME
from wordle_web.wordlists.facts import SET_LIMITS

ZONE = "America/Argentina/ComodRivadavia"


def saved_cookies(app, code, sets=(), base_url="http://localhost/", **records):
    """The name, value and path of each cookie that saving these records would set."""
    site = app.extensions["wordle_web"]
    with app.test_request_context(base_url=base_url):
        cookie = Cookie(site.sealer, code, site.own.code)
        cookie.save(**records)
        for progress in sets:
            cookie.save_progress(progress)
        headers = app.process_response(Response()).headers.getlist("Set-Cookie")
    return [(*next(iter(each.items())), each["Path"]) for each in map(parse_cookie, headers)]


def plant(player, code="en", **records):
    for name, value, path in saved_cookies(player.client.application, code, **records):
        player.client.set_cookie(name, value, path=path)


def fullest_records(letters):
    """The most that one language can hold, in letters and figures that compress worst."""
    chance = random.Random(1)

    def words(count, length=12):
        return tuple("".join(chance.choices(letters, k=length)) for _ in range(count))

    def game(level, length=12):
        answer, *guesses = words(level.guesses, length)
        revealed = tuple(Reveal(place, turn=place) for place in range(1, 5))
        return Game(answer, Rules(level), tuple(guesses), hints=9, revealed=revealed)

    stats, journal = Stats(), Journal(ZONE)
    for number in range(1, 3654):
        outcome = chance.choice([None, *range(1, 7)])
        stats = stats.after_daily(number, outcome).after_practice(chance.randrange(9) or None)
    for number in chance.sample(range(1, 3500), 100):
        stats = stats.after_archive(number, chance.randrange(7) or None)
    for _ in range(CHALLENGES_KEPT):
        journal = journal.after_challenge(chance.getrandbits(48), chance.randrange(9) or None)
    games = {PuzzleId("daily", number): game(Level.NORMAL) for number in (3654, 3655, 3656, 3657)}
    games[PuzzleId("archive", 999)] = game(Level.NORMAL)
    games |= {
        PuzzleId(kind, chance.getrandbits(48)): game(Level.EASY)
        for kind in ("practice", "challenge")
    }

    def progress():
        hints = [chance.randrange(3) for _ in range(MOST_WORDS)]
        tries = [(chance.randrange(9) or None, n, 1, chance.choice([0, n]), 1) for n in hints]
        name = "".join(chance.choices(letters, k=LONGEST_NAME))
        numbers = chance.getrandbits(48), chance.getrandbits(48)
        return Progress(
            *numbers,
            tuple(Attempt(*each) for each in tries),
            1,
            game(Level.EASY, SET_LIMITS.letters[-1]),
            name,
        )

    return {
        "shelf": Shelf(games, words(30)),
        "stats": stats,
        "journal": journal,
        "preferences": Preferences(keyboard="alphabetical", timezone=ZONE, interface="en"),
        "sets": [progress() for _ in range(3)],
    }


def longest_set(player, letters, prefix=""):
    """The link to as many hard-to-compress words and clues as the form says will fit."""
    chance = random.Random(2)
    lines = [
        f"{''.join(chance.choices(letters, k=12))} - {''.join(chance.choices(letters, k=9))}"
        for _ in range(MOST_WORDS)
    ]
    refusal = player.open(f"{prefix}/sets").submit(words="\n".join(lines)).alert
    fitting = int(next(word for word in refusal.split() if word.isdigit()))
    return player.word_set("\n".join(lines[:fitting]), prefix)
