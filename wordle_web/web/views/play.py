"""The play flow that all games share: show the board, take a move, review the game."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.game import GuessError, score
from wordle_web.messages.game import refusal
from wordle_web.web.board import render_board
from wordle_web.web.forms.move import Action, Draft, Guess, Key, Move, MoveForm
from wordle_web.web.forms.word_set import StepForm
from wordle_web.web.hinting import after_advice, after_count
from wordle_web.web.notes import see_other
from wordle_web.web.puzzles import (
    ChallengePuzzle,
    Choice,
    PracticePuzzle,
    Puzzle,
    SetPuzzle,
    SetRun,
    dated_puzzle,
)

blueprint = Blueprint("play", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def practice() -> ResponseReturnValue:
    return _play(PracticePuzzle())


@blueprint.route("/daily", methods=["GET", "POST"], strict_slashes=False)
@blueprint.route("/daily/<day>", methods=["GET", "POST"], strict_slashes=False)
def daily(day: str | None = None) -> ResponseReturnValue:
    return _play(dated_puzzle(day))


@blueprint.get("/c/")
@blueprint.route("/c/<token>", methods=["GET", "POST"], strict_slashes=False)
def challenge(token: str = "") -> ResponseReturnValue:
    return _play(ChallengePuzzle(token))


@blueprint.get("/s/")
@blueprint.route("/s/<token>", methods=["GET", "POST"], strict_slashes=False)
def word_set(token: str = "") -> ResponseReturnValue:
    run = SetRun(token)
    if run.index is not None and not StepForm.is_sent():
        return _play(SetPuzzle(run, run.index))
    form = StepForm(run)
    if form.is_accepted():
        return _take_step(form, run)
    return form.show("set_summary.html", run=run)


def _play(puzzle: Puzzle) -> ResponseReturnValue:
    if request.method != "POST":
        return render_board(puzzle, Draft.handed_on())
    form = MoveForm(puzzle)
    try:
        draft = _make(form.move, puzzle, form.draft) if form.validate() else form.refused
    except GuessError as error:
        draft = form.draft._replace(refusal=refusal(error, puzzle.edition.language))
    return see_other(draft.handed_to(puzzle.url))


def _make(move: Move, puzzle: Puzzle, draft: Draft) -> Draft:
    """Play and save a move, and give what is left in the row."""
    game, cookie = puzzle.game, puzzle.cookie
    match move:
        case Guess(word):
            puzzle.save(game.play(word, puzzle.edition.lexicon))
            return Draft()
        case Action.GIVE_UP:
            puzzle.save(game.give_up())
            return Draft()
        case Key(row):
            return Draft(tapped=row)
        case Action.COUNT if puzzle.allows_hints:
            puzzle.save(after_count(puzzle))
        case Action.ADVISE if puzzle.allows_hints:
            puzzle.save(after_advice(puzzle))
        case Action.SWITCH_KEYBOARD:
            before = cookie.preferences
            cookie.save(preferences=replace(before, own_keyboard=not before.own_keyboard))
        case Choice():
            puzzle.choose(move)
    return draft


def _take_step(form: StepForm, run: SetRun) -> ResponseReturnValue:
    """A step from a stale page, such as a second click on Next, does nothing."""
    if form.is_current:
        if form.restart.raw_data:
            run.restart()
        elif form.retry.raw_data:
            run.retry(form.pupil.data or "")
        elif form.next.raw_data:
            run.go_on()
        else:
            run.sign(form.pupil.data or "")
    return see_other(run.url)


@blueprint.get("/review")
def review_practice() -> ResponseReturnValue:
    return _review(PracticePuzzle())


@blueprint.get("/daily/<day>/review")
def review_daily(day: str) -> ResponseReturnValue:
    return _review(dated_puzzle(day))


@blueprint.get("/c/<token>/review")
def review_challenge(token: str) -> ResponseReturnValue:
    return _review(ChallengePuzzle(token))


@blueprint.get("/s/<token>/review")
def review_set_word(token: str) -> ResponseReturnValue:
    run = SetRun(token)
    return see_other(run.url) if run.index is None else _review(SetPuzzle(run, run.index))


def _review(puzzle: Puzzle) -> ResponseReturnValue:
    game = puzzle.game
    if not game.is_over:
        return see_other(puzzle.url)
    scorer = partial(score, answer=game.answer)
    return render_template(
        "review.html",
        review=puzzle.edition.coach.review(puzzle.position, scorer, gave_up=game.gave_up),
        answer=game.answer,
        spelling=puzzle.spelling,
        title=puzzle.title,
        board_url=puzzle.url,
    )
