"""What the page of a full group costs, beside the review of an ordinary game."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from flask import Flask

from tools.benchmark.coach import ask_on_page, ordinary_turns
from tools.benchmark.harness import Scale, call, make_app, site_of, submit
from wordle_web.daily import monday_of
from wordle_web.game import Game
from wordle_web.groups import DailyResult, Group, GroupRepository, Member
from wordle_web.groups.group import MOST_MEMBERS
from wordle_web.groups.ids import group_id_in
from wordle_web.languages.daily import puzzle_number

TIMINGS = 60


def ordinary_game(answers: tuple[str, ...]) -> Game:
    return [*ordinary_turns(answers)][-1]


def as_result(game: Game) -> DailyResult:
    return DailyResult(game.won_in, " ".join([game.answer, *game.guesses]), 0, 80, 50)


def fill(app: Flask, group_id: str, today: int, answers: tuple[str, ...]) -> None:
    """Add members who have played every day that is kept."""
    store, since = site_of(app).store, monday_of(today - 10) - 7
    assert store
    games = [as_result(ordinary_game(answers)) for _ in range(MOST_MEMBERS)]

    def add_members(group: Group) -> Group:
        [(id_, maker)] = group.members.items()
        group = group.with_member(id_, replace(maker, since=since))
        for rank in range(1, MOST_MEMBERS):
            results = {n: games[(rank + n) % len(games)] for n in range(since, today + 1)}
            group = group.with_member(str(rank), Member(f"Member {rank}", rank, since, results))
        return group

    GroupRepository(store).change(group_id, add_members)


def measure_groups(folder: Path) -> None:
    app, scale = make_app(DATA=folder / "groups", TIMEZONE="UTC"), Scale()
    answers = site_of(app).own.lexicon.answers[5]
    made = submit(app, call(app, "/groups"), title="Office", name="Maker")
    listed = call(app, "/groups", made.cookie).text.partition("<main")[2]
    [(path, token)] = re.findall(r'href="(/g/(\w+))"', listed)
    fill(app, group_id_in(token), puzzle_number(datetime.now(UTC).date()), answers)
    cookie = submit(app, call(app, "/daily", made.cookie), action="give_up").cookie
    for _ in range(TIMINGS):
        page = call(app, path, cookie)
        if page.text.count("<li data-member") < MOST_MEMBERS or "data-clue" not in page.text:
            raise RuntimeError("the page does not show everyone's guesses")
        scale.add(f"A group's page, {MOST_MEMBERS} members", page.seconds)
        scale.add("A daily's result in that group", call(app, "/daily", cookie).seconds)
        scale.add("A review", ask_on_page(app, ordinary_game(answers), "en"))
    scale.report(median)
