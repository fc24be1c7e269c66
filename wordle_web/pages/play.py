"""The play flow that all games share: show the board, take a move, review the game."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.game import score
from wordle_web.pages import puzzles
from wordle_web.pages.board import render_board, title_of
from wordle_web.pages.moves import Action, MoveForm
from wordle_web.pages.puzzles import Puzzle
from wordle_web.pages.visit import allow_back, cookie
from wordle_web.services import services

blueprint = Blueprint("play", __name__)


@blueprint.route("/", methods=["GET", "POST"])
def practice() -> ResponseReturnValue:
    return _play(puzzles.practice())


@blueprint.route("/daily", methods=["GET", "POST"])
@blueprint.route("/daily/<day>", methods=["GET", "POST"])
def daily(day: str | None = None) -> ResponseReturnValue:
    return _play(puzzles.daily(day))


@blueprint.get("/c/")
@blueprint.route("/c/<token>", methods=["GET", "POST"])
def challenge(token: str = "") -> ResponseReturnValue:
    return _play(puzzles.challenge(token))


@blueprint.get("/review")
def review_practice() -> ResponseReturnValue:
    return _review(puzzles.practice())


@blueprint.get("/daily/<day>/review")
def review_daily(day: str) -> ResponseReturnValue:
    return _review(puzzles.daily(day))


@blueprint.get("/c/<token>/review")
def review_challenge(token: str) -> ResponseReturnValue:
    return _review(puzzles.challenge(token))


@allow_back
def _play(puzzle: Puzzle) -> ResponseReturnValue:
    if request.method != "POST":
        return render_board(puzzle)
    form = MoveForm(puzzle)
    if form.is_repeat:
        return redirect(puzzle.url, 303)
    if not form.validate():
        return render_board(puzzle, form.tapped, form.refusal)
    if form.key.data:
        # A draft lives in the page alone, never in the cookie.
        return render_board(puzzle, form.live_row())
    if form.action.data == Action.SWITCH_KEYBOARD:
        preferences = cookie().preferences
        cookie().save(preferences=replace(preferences, own_keyboard=not preferences.own_keyboard))
        return redirect(puzzle.url, 303)
    game = form.game_after_move()
    puzzle.save(game)
    if not form.is_guess and not game.is_over and form.live_row():
        # A redirect would drop the half-entered word, and repeating a hint or level is harmless.
        return render_board(replace(puzzle, game=game), form.live_row())
    return redirect(puzzle.url, 303)


def _review(puzzle: Puzzle) -> ResponseReturnValue:
    game = puzzle.game
    if not game.is_over:
        return redirect(puzzle.url, 303)
    return render_template(
        "review.html",
        review=services().coach.review(puzzle.position, partial(score, answer=game.answer)),
        answer=game.answer,
        title=title_of(puzzle.id),
        board_url=puzzle.url,
    )
