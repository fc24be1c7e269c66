"""The views that every kind of game hands its puzzle to."""

from collections.abc import Callable
from dataclasses import replace

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.game import Day
from wordle_web.web.board import hints
from wordle_web.web.board.forms import Action, Draft, MoveForm
from wordle_web.web.board.model import Board, Result, Turn
from wordle_web.web.board.puzzle import Puzzle
from wordle_web.web.notices import see_other
from wordle_web.web.player import player

RETURN_PAGE = "return=representation"


def play(puzzle: Puzzle) -> ResponseReturnValue:
    if request.method != "POST":
        return render_board(puzzle)
    form = MoveForm(puzzle)
    if form.validate_on_submit():
        _make_move(form, puzzle)
        if form.action.data == Action.PEEK and puzzle.allows_peeks:
            return render_board(puzzle, form.draft, is_peeking=True)
        if not form.is_guess and any(form.draft) and not puzzle.game.is_over:
            return render_board(puzzle, form.draft)
    elif not form.is_repeat:
        refusal = next(field.errors[0] for field in form if field.errors)
        return render_board(puzzle, form.draft, refusal)
    return accepted(puzzle.url, lambda: render_board(puzzle))


def accepted(url: str, render: Callable[[], str]) -> ResponseReturnValue:
    """Redirect after a move, or save a round trip for a client that asks by RFC 7240."""
    if not _is_scripted():
        return see_other(url)
    return render(), {"Content-Location": url, "Preference-Applied": RETURN_PAGE}


def _is_scripted() -> bool:
    return RETURN_PAGE in request.headers.get("Prefer", "")


def _make_move(form: MoveForm, puzzle: Puzzle) -> None:
    before, action = puzzle.game, form.action.data
    if form.level.data or form.clue_rule.data:
        puzzle.choose(form.rules)
        return
    if form.is_guess:
        puzzle.game = form.played
    elif action == Action.GIVE_UP:
        puzzle.game = before.give_up()
    elif action == Action.COUNT and puzzle.allows_hints:
        puzzle.game = hints.after_count(puzzle)
    elif action == Action.ADVISE and puzzle.allows_hints:
        puzzle.game = hints.after_advice(puzzle)
    elif action == Action.PEEK and puzzle.allows_peeks:
        puzzle.game = hints.after_peek(puzzle, form.hints.data)
    elif action in {Action.OWN_KEYBOARD, Action.SCREEN_KEYBOARD}:
        preferences = replace(player.cookie.preferences, own_keyboard=action == Action.OWN_KEYBOARD)
        player.cookie.save(preferences=preferences)
    if puzzle.game != before:
        puzzle.save()


def render_board(
    puzzle: Puzzle,
    draft: Draft = Draft(),  # noqa: B008
    refusal: str = "",
    *,
    is_peeking: bool = False,
) -> str:
    is_over = puzzle.game.is_over
    return render_template(
        puzzle.template,
        board=Board.of(puzzle, draft, refusal, is_peeking=is_peeking),
        turn=None if is_over else Turn.of(puzzle, draft, has_radios=not _is_scripted()),
        result=Result.of(puzzle) if is_over else None,
        **puzzle.context(),
        **(puzzle.result_context() if is_over else {}),
    )


def review(puzzle: Puzzle, kept: Day | None = None, **context: object) -> ResponseReturnValue:
    """Review a finished game. If its guesses are gone, show what was `kept`, with the `context`."""
    game, page = puzzle.game, {"title": puzzle.context()["title"], "board_url": puzzle.url}
    if game.is_under_way:
        return see_other(puzzle.url)
    if not game.is_over:
        return render_template("board/no_review.html", kept=kept, **page, **context)
    review = puzzle.review()
    puzzle.note_review(review)
    return render_template(
        "board/review.html", review=review, answer=game.answer, spelling=puzzle.spelling, **page
    )
