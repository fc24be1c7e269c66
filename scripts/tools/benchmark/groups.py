"""What the page of a full group costs, beside the review of an ordinary game."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from flask import Flask

from tools.benchmark.coach import ask_on_page, ordinary_turns
from tools.benchmark.harness import Scale, call, make_app, site_of, submit
from wordle_web.daily.week import monday_of
from wordle_web.game import Game
from wordle_web.languages.daily import puzzle_number
from wordle_web.state import Honours, Member, Post
from wordle_web.state.group_formats import GROUP_ROW
from wordle_web.web.groups.group import HONOURS, ID_LENGTH, MOST_MEMBERS

TIMINGS = 60


def ordinary_game(answers: tuple[str, ...]) -> Game:
    return [*ordinary_turns(answers)][-1]


def as_post(game: Game) -> Post:
    return Post(game.won_in, " ".join([game.answer, *game.guesses]), 0, 80, 50)


def fill(app: Flask, topic: str, today: int, answers: tuple[str, ...]) -> None:
    """Add members who have played every day that is kept."""
    site, since = site_of(app), monday_of(today - 2) - 7
    assert site.store
    games = [as_post(ordinary_game(answers)) for _ in range(MOST_MEMBERS)]
    for id_, row in site.store.read(topic, GROUP_ROW).items():
        if isinstance(row, Member):
            site.store.write(topic, id_, GROUP_ROW, replace(row, since=since))
    site.store.write(topic, HONOURS, GROUP_ROW, Honours(since, {}))
    for rank in range(1, MOST_MEMBERS):
        posts = {number: games[(rank + number) % len(games)] for number in range(since, today + 1)}
        site.store.write(topic, str(rank), GROUP_ROW, Member(f"Member {rank}", rank, since, posts))


def measure_groups(folder: Path) -> None:
    app, scale = make_app(DATA=folder / "groups", TIMEZONE="UTC"), Scale()
    answers = site_of(app).own.lexicon.answers[5]
    made = submit(app, call(app, "/groups"), title="Office", name="Maker")
    [(path, token)] = re.findall(r'href="(/g/(\w+))"', call(app, "/groups", made.cookie).text)
    fill(app, f"group {token[:ID_LENGTH]}", puzzle_number(datetime.now(UTC).date()), answers)
    cookie = submit(app, call(app, "/daily", made.cookie), action="give_up").cookie
    for _ in range(TIMINGS):
        page = call(app, path, cookie)
        if page.text.count("<li data-member") < MOST_MEMBERS or "data-clue" not in page.text:
            raise RuntimeError("the page does not show everyone's guesses")
        scale.add(f"A group's page, {MOST_MEMBERS} members", page.seconds)
        scale.add("A daily's result in that group", call(app, "/daily", cookie).seconds)
        scale.add("A review", ask_on_page(app, ordinary_game(answers), "en"))
    scale.report(median)
