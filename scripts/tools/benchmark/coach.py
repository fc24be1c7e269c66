"""The coach's part of the benchmark. Every request meets a coach that has not seen its game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from statistics import median

from flask import Flask

from tools.benchmark.harness import Scale, call, chance, cookie_with, site_of, submit
from wordle_web.coach import Coach, Position
from wordle_web.edition import Edition
from wordle_web.game import ClueRule, Game, HintStep, Level, Rules, score
from wordle_web.state import ApiGame, Challenge, PuzzleId, Shelf, formats
from wordle_web.web.practice import PracticePuzzle

GAMES = 60
WORST_OPENERS = ("fuzzy", "qajaq", "immix")


def forget(edition: Edition) -> Coach:
    edition.coach = Coach(edition.lexicon)
    return edition.coach


def ask(
    app: Flask, question: str, game: Game, code: str = "", *, knows_opener: bool = True
) -> float:
    site = site_of(app)
    coach = forget(site.editions[code or site.own.code])
    if knows_opener:
        coach.hint(Position(game.length, game.rules))
    token = formats.API_GAME.dumps(ApiGame(game, code), site.sealer)
    return call(app, f"/api/games/{token}/{question}").seconds


def ask_on_page(app: Flask, game: Game, code: str) -> float:
    """The board with a suggestion on it, or the review page once the game is over."""
    edition, prefix = site_of(app).editions[code], f"/{code}"
    shelf = Shelf({PuzzleId(PracticePuzzle.kind, 1): game.with_hint(HintStep.ADVICE)})
    cookie = cookie_with(app, code, shelf)
    forget(edition).suggest(Position(game.length, game.rules))
    return call(app, f"{prefix}/review" if game.is_over else f"{prefix}/", cookie).seconds


def first_hint(app: Flask) -> None:
    scale = Scale()
    scale.add(
        "A worker's first hint, loading NumPy", ask(app, "hint", Game("crane"), knows_opener=False)
    )
    scale.report(max)


def ordinary_turns(answers: tuple[str, ...]) -> Iterator[Game]:
    """A game by someone who always guesses a random answer that fits the clues."""
    game, fitting = Game(chance.choice(answers)), list(answers)
    while not game.is_over:
        game = replace(game, guesses=(*game.guesses, chance.choice(fitting)))
        guess, clues = game.rows[-1]
        fitting = [word for word in fitting if score(guess, word) == clues]
        yield game


def ordinary_games(app: Flask) -> None:
    scale = Scale()
    for code, edition in site_of(app).editions.items():
        for _ in range(GAMES):
            for game in ordinary_turns(edition.lexicon.answers[5]):
                question = "review" if game.is_over else "hint"
                scale.add(f"Median {question} in the API, {code}", ask(app, question, game, code))
                scale.add(f"Median {question} on the page, {code}", ask_on_page(app, game, code))
    scale.report(median)


def worst_openers(app: Flask) -> None:
    """Every set of clues that each can get. The least of three runs sheds the machine's noise."""
    scale = Scale()
    answers = site_of(app).own.lexicon.answers[5]
    for opener, rule in product(WORST_OPENERS, ClueRule):
        for answer in {score(opener, word): word for word in answers if word != opener}.values():
            game = Game(answer, Rules(clue_rule=rule), (opener,))
            seconds = min(ask(app, "hint", game) for _ in range(3))
            scale.add(f"Worst hint after {', '.join(WORST_OPENERS).upper()}", seconds)
    scale.report(max)


def dearest_requests(app: Flask, lists: str) -> None:
    """Openers, and reviews of eight guesses that each narrow the field by only a little."""
    scale = Scale()
    site = site_of(app)
    for length, rule in product(site.own.lexicon.lengths, ClueRule):
        rules = Rules(Level.EASY, rule, any_letters=True)
        answer = chance.choice(site.own.lexicon.answers[length])
        opening = ask(app, "hint", Game(answer, rules), knows_opener=False)
        scale.add(f"Worst opener, {lists}", opening)

        guesses = tuple(letter * length for letter in chance.sample("aeioulnrstcdm", 8))
        review = ask(app, "review", Game(answer, rules, guesses), knows_opener=False)
        scale.add(f"Worst review, {lists}", review)

        if rule is not ClueRule.FREE:
            continue
        link = f"/c/{formats.CHALLENGE.dumps(Challenge(answer, '', rules), site.sealer)}"
        page = call(app, link)
        for guess in guesses:
            page = call(app, link, submit(app, page, guess=guess).cookie)
        forget(site.own)
        scale.add(f"Worst review, {lists}", call(app, f"{link}/review", page.cookie).seconds)
    scale.report(max)


def coach_everything(app: Flask) -> None:
    """Fill each coach's caches as a worker would, for the figure for memory."""
    for edition in site_of(app).editions.values():
        coach, lexicon = forget(edition), edition.lexicon
        for length, whole_dictionary in product(lexicon.lengths, (False, True)):
            start = Position(length, whole_dictionary=whole_dictionary)
            for answer in chance.choices(lexicon.answers[length], k=20):
                scorer = partial(score, answer=answer)
                coach.review(replace(start, rows=coach.play(start, scorer)), scorer)
