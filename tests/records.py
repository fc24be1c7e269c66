"""Players with a long past, written straight into the cookie: playing it would take years."""

import random
from dataclasses import replace

from flask import Response
from werkzeug.http import parse_cookie

from wordle_web.classroom import Attempt, Progress
from wordle_web.classroom.formats import PROGRESS
from wordle_web.classroom.sets import MOST_WORDS
from wordle_web.game import (
    Base,
    Day,
    Game,
    History,
    Level,
    Practice,
    Reveal,
    Rules,
    Scores,
    Stats,
    Tally,
)
from wordle_web.game.history import BASES_KEPT, DAILIES_KEPT, SCORES_KEPT
from wordle_web.game.stats import DEVICES_KEPT
from wordle_web.groups import Membership
from wordle_web.groups.formats import GROUP_NOTES, MEMBERSHIPS
from wordle_web.groups.memberships import LONGEST_NOTED_TITLE, MEMBERSHIPS_KEPT, NOTES_KEPT
from wordle_web.groups.records import GroupNote
from wordle_web.languages import bundled
from wordle_web.names import LONGEST_NAME
from wordle_web.state import Cookie, Journal, Preferences, PuzzleId, Shelf
from wordle_web.state.records import CHALLENGE, CHALLENGES_KEPT, SLOTS
from wordle_web.wordlists.facts import SET_LIMITS

CYRILLIC = bundled("uk").language.letters
ZONE = "America/Argentina/ComodRivadavia"


def saved_cookies(
    app, code, sets=(), groups=(), notes=None, base_url="http://localhost/", **records
):
    """The name, value and path of each cookie that saving these records would set."""
    site = app.extensions["wordle_web"]
    with app.test_request_context(base_url=base_url):
        cookie = Cookie(site.sealer, code, site.own.code)
        cookie.save(**records)
        cookie.write(MEMBERSHIPS, tuple(groups))
        cookie.write(GROUP_NOTES, notes or {})
        cookie.write(PROGRESS, tuple(sets))
        headers = app.process_response(Response()).headers.getlist("Set-Cookie")
    return [(*next(iter(each.items())), each["Path"]) for each in map(parse_cookie, headers)]


def plant(player, code="en", **records):
    for name, value, path in saved_cookies(player.client.application, code, **records):
        player.client.set_cookie(name, value, path=path)


def fullest_records(letters, has_own_words):
    """The most that one language can hold, in letters and figures that compress worst."""
    dealt, recent = (12, 30) if has_own_words else (6, 10)
    chance = random.Random(1)

    def words(count, length=12):
        return tuple("".join(chance.choices(letters, k=length)) for _ in range(count))

    def game(level, length=12):
        answer, *guesses = words(level.guesses, length)
        revealed = tuple(Reveal(place, turn=place) for place in range(1, 5))
        return Game(answer, Rules(level), tuple(guesses), hints=9, revealed=revealed)

    journal, practice = Journal(ZONE), Practice()
    numbers = chance.sample(range(1, 3654), 1800)
    days = {n: Day(chance.randrange(7) or None, i < 1500) for i, n in enumerate(numbers)}
    for number in chance.sample(sorted(numbers[:1500])[-DAILIES_KEPT:], SCORES_KEPT):
        days[number] = days[number]._replace(scores=Scores(*chance.choices(range(100), k=2)))
    figures = [
        Base(number, Tally.of((chance.randrange(7) or None for _ in range(1500)), 999), 999)
        for number in range(3654, 3655 + BASES_KEPT)
    ]
    history = History(tuple(figures[1:]), days, figures[0], chance.getrandbits(31))
    for _ in range(DEVICES_KEPT + 5):
        tally = Tally.of((chance.randrange(9) or None for _ in range(500)), 20)
        practice |= Practice({chance.randbytes(3).hex(): tally})
    stats = Stats(practice, replace(History() | history, brought=figures[0]))
    for _ in range(CHALLENGES_KEPT):
        journal = journal.after_challenge(chance.getrandbits(48), chance.randrange(9) or None)
    games = {
        PuzzleId("daily", number): game(Level.NORMAL, dealt) for number in (3654, 3655, 3656, 3657)
    }
    games[PuzzleId("archive", 999)] = game(Level.NORMAL, dealt)
    games |= {
        PuzzleId(kind, chance.getrandbits(48)): game(Level.EASY, length)
        for kind, length in [("practice", dealt), *[("challenge", 12)] * SLOTS[CHALLENGE]]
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
            pupil_id=chance.randbytes(4).hex(),
            result_id=chance.randbytes(5).hex(),
            sitting=chance.getrandbits(24),
            earlier=frozenset(chance.sample(range(MOST_WORDS), MOST_WORDS // 2)),
        )

    groups = [Membership(*words(2, 8), "uk") for _ in range(MEMBERSHIPS_KEPT * has_own_words)]
    return {
        "shelf": Shelf(games, words(recent, dealt)),
        "stats": stats,
        "journal": journal,
        "preferences": Preferences(keyboards={"en": "alphabetical"}, timezone=ZONE, interface="en"),
        "groups": groups,
        "notes": {
            each.group: GroupNote("".join(chance.choices(CYRILLIC, k=LONGEST_NOTED_TITLE)))
            for each in groups[:NOTES_KEPT]
        },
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
