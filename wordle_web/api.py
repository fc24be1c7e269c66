"""The JSON API. It has no cookie: each call carries a sealed game, and stands alone."""

import json
from dataclasses import asdict
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from wordle_web.coach import Position, RowReview
from wordle_web.game import ClueRule, Game, GuessError, Level, Row, Rules, score
from wordle_web.game.phrases import quote, series
from wordle_web.services import services
from wordle_web.state import UnreadableError, tokens

blueprint = Blueprint("api", __name__, url_prefix="/api")

Json = dict[str, Any]
Choice = TypeVar("Choice", bound=StrEnum)

NO_SUCH_CALL = "The API has no such call. To start a game, POST to /api/games."

_TYPE_NAMES = {str: "a string", int: "a whole number", bool: "true or false"}


class ApiError(HTTPException):
    def __init__(self, status: int, error_code: str, message: str) -> None:
        super().__init__(message)
        self.code = status
        self.error_code = error_code


def render_error(error: HTTPException) -> Response:
    """The one shape of every failure under /api."""
    code = error.error_code if isinstance(error, ApiError) else error.name.lower().replace(" ", "_")
    message = NO_SUCH_CALL if isinstance(error, NotFound | MethodNotAllowed) else error.description
    return jsonify(error={"code": code, "message": message})


@blueprint.post("/games")
def create_game() -> ResponseReturnValue:
    body = _read_body(level=str, length=int, clue_rule=str, any_letters=bool)
    rules = Rules(
        _choice(body, "level", Level.NORMAL),
        _choice(body, "clue_rule", ClueRule.FREE),
        body.get("any_letters", False),
    )
    lexicon = services().lexicon
    length = body.get("length", lexicon.default_length)
    if length is not None and length not in lexicon.lengths:
        raise _invalid(f"length must be {series([str(n) for n in lexicon.lengths], 'or')}.")
    game = _describe(Game(lexicon.pick_answer(length), rules))
    return game, 201, {"Location": url_for(".show_game", token=game["token"])}


@blueprint.get("/games/<token>")
def show_game(token: str) -> Json:
    return _describe(_open(token), token)


@blueprint.post("/games/<token>/guesses")
def make_guess(token: str) -> Json:
    game = _open(token)
    body = _read_body(guess=str)
    if "guess" not in body:
        raise _invalid('Send a guess, such as {"guess": "crane"}.')
    try:
        return _describe(game.play(body["guess"], services().lexicon))
    except GuessError as refusal:
        raise ApiError(422, refusal.code, str(refusal)) from None


@blueprint.get("/games/<token>/solution")
def show_solution(token: str) -> Json:
    return {"answer": _open_finished(token).answer}


@blueprint.get("/games/<token>/hint")
def show_hint(token: str) -> Json:
    game = _open(token)
    if game.is_over:
        raise ApiError(409, "game_over", "This game is over.")
    return asdict(services().coach.hint(Position.of(game)))


@blueprint.get("/games/<token>/review")
def show_review(token: str) -> Json:
    game = _open_finished(token)
    review = services().coach.review(Position.of(game), partial(score, answer=game.answer))
    return {
        "answer": game.answer,
        "rows": [_describe_review(row) for row in review.rows],
        "coach_rows": [_describe_row(row) for row in review.coach_rows],
    }


def _open(token: str) -> Game:
    try:
        return tokens.API_GAME.open(services().sealer, token)
    except UnreadableError:
        message = "This token was altered, cut short or made by another site."
        raise ApiError(404, "unknown_game", message) from None


def _open_finished(token: str) -> Game:
    game = _open(token)
    if not game.is_over:
        raise ApiError(409, "game_running", "This game is not over yet.")
    return game


def _read_body(**types: type) -> Json:
    """The body's fields, checked against `types`. An empty body or a null field is not given."""
    try:
        body = json.loads(request.get_data() or "{}")
    except (ValueError, RecursionError):
        raise ApiError(400, "invalid_json", "The body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise ApiError(400, "invalid_json", "The body must be a JSON object.")
    for name, value in body.items():
        if name not in types:
            raise _invalid(f"{quote(name).lower()} is no field; use {series(list(types), 'or')}.")
        # Not isinstance, which would take true for a number.
        if value is not None and type(value) is not types[name]:
            raise _invalid(f"{name} must be {_TYPE_NAMES[types[name]]}.")
    return {name: value for name, value in body.items() if value is not None}


def _choice(body: Json, name: str, default: Choice) -> Choice:
    choices = type(default)
    try:
        return choices(body.get(name, default))
    except ValueError:
        raise _invalid(f"{name} must be {series(list(choices), 'or')}.") from None


def _invalid(message: str) -> ApiError:
    return ApiError(422, "invalid_field", message)


def _describe(game: Game, token: str | None = None) -> Json:
    return {
        "token": token or tokens.API_GAME.seal(services().sealer, game),
        "status": game.status,
        "length": game.length,
        "level": game.rules.level,
        "clue_rule": game.rules.clue_rule,
        "any_letters": game.takes_any_letters(services().lexicon),
        "guesses_left": game.guesses_left,
        "rows": [_describe_row(row) for row in game.rows],
    }


def _describe_row(row: Row) -> Json:
    return {"guess": row.guess, "clues": [clue.label for clue in row.clues]}


def _describe_review(review: RowReview) -> Json:
    return {
        **_describe_row(review.row),
        "before": review.before,
        "after": review.after,
        "expected": review.expected,
        "coach_guess": review.coach_guess,
        "coach_expected": review.coach_expected,
        "verdict": review.verdict,
        "candidates": review.candidates,
    }
