"""The JSON API. It has no cookie: each call carries a sealed game, and stands alone.

What a player might read (refusals, reasons and verdicts) is in the language of the game.
"""

import json
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from flask import Blueprint, Response, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from wordle_web.coach import Position, RowReview
from wordle_web.game import ClueRule, Game, GuessError, Level, Row, Rules, score
from wordle_web.languages import Lexicon
from wordle_web.messages import coach as coach_wording
from wordle_web.messages.game import quote, refusal
from wordle_web.messages.i18n import force_locale, one_of
from wordle_web.site import Edition, site
from wordle_web.state import ApiGame, UnreadableError, formats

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
    body = _read_body(level=str, length=int, clue_rule=str, any_letters=bool, language=str)
    rules = Rules(
        _choice(body, "level", Level.NORMAL),
        _choice(body, "clue_rule", ClueRule.FREE),
        body.get("any_letters", False),
    )
    edition = site().editions.get(body.get("language", site().own.code))
    if not edition:
        raise _invalid(f"language must be {one_of(list(site().editions))}.")
    lexicon = edition.lexicon
    length = body.get("length", lexicon.default_length)
    if length is not None and length not in lexicon.lengths:
        raise _invalid(f"length must be {one_of([str(n) for n in lexicon.lengths])}.")
    game = _describe(Game(lexicon.pick_answer(length), rules), edition)
    return game, 201, {"Location": url_for(".show_game", token=game["token"])}


@blueprint.get("/games/<token>")
def show_game(token: str) -> Json:
    return _describe(*_open(token), token)


@blueprint.post("/games/<token>/guesses")
def make_guess(token: str) -> Json:
    game, edition = _open(token)
    body = _read_body(guess=str)
    if "guess" not in body:
        raise _invalid('Send a guess, such as {"guess": "crane"}.')
    try:
        return _describe(game.play(body["guess"], edition.lexicon), edition)
    except GuessError as error:
        with force_locale(edition.code):
            raise ApiError(422, error.fault, refusal(error, edition.language)) from None


@blueprint.get("/games/<token>/solution")
def show_solution(token: str) -> Json:
    game, _edition = _open_finished(token)
    return {"answer": game.answer}


@blueprint.get("/games/<token>/hint")
def show_hint(token: str) -> Json:
    game, edition = _open(token)
    if game.is_over:
        raise ApiError(409, "game_over", "This game is over.")
    hint = edition.coach.hint(Position.of(game))
    with force_locale(edition.code):
        return {
            "remaining": hint.remaining,
            "guess": hint.guess,
            "reason": coach_wording.reason(hint),
            "possible_answer": hint.possible_answer,
        }


@blueprint.get("/games/<token>/review")
def show_review(token: str) -> Json:
    game, edition = _open_finished(token)
    scorer = partial(score, answer=game.answer)
    review = edition.coach.review(Position.of(game), scorer, familiar=False)
    with force_locale(edition.code):
        return {
            "answer": game.answer,
            "rows": [_describe_review(row, edition.lexicon) for row in review.rows],
            "coach_rows": [_describe_row(row) for row in review.coach_rows],
        }


def _open(token: str) -> tuple[Game, Edition]:
    try:
        game, language = formats.API_GAME.loads(token, site().sealer)
    except UnreadableError:
        message = "This token was altered, cut short or made by another site."
        raise ApiError(404, "unknown_game", message) from None
    if edition := site().edition_of(language):
        return game, edition
    raise ApiError(404, "unknown_game", f"This site no longer offers the language {language}.")


def _open_finished(token: str) -> tuple[Game, Edition]:
    game, edition = _open(token)
    if not game.is_over:
        raise ApiError(409, "game_running", "This game is not over yet.")
    return game, edition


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
            shown = quote(name, site().own.language).lower()
            raise _invalid(f"{shown} is no field; use {one_of(list(types))}.")
        # Not isinstance, which would take true for a number.
        if value is not None and type(value) is not types[name]:
            raise _invalid(f"{name} must be {_TYPE_NAMES[types[name]]}.")
    return {name: value for name, value in body.items() if value is not None}


def _choice(body: Json, name: str, default: Choice) -> Choice:
    choices = type(default)
    try:
        return choices(body.get(name, default))
    except ValueError:
        raise _invalid(f"{name} must be {one_of(list(choices))}.") from None


def _invalid(message: str) -> ApiError:
    return ApiError(422, "invalid_field", message)


def _describe(game: Game, edition: Edition, token: str | None = None) -> Json:
    # With no language, a token is version 1, and a server that is not yet upgraded can open it.
    stored_language = "" if edition is site().own else edition.code
    return {
        "token": token or formats.API_GAME.dumps(ApiGame(game, stored_language), site().sealer),
        "language": edition.code,
        "status": game.status,
        "length": game.length,
        "level": game.rules.level,
        "clue_rule": game.rules.clue_rule,
        "any_letters": game.takes_any_letters(edition.lexicon),
        "guesses_left": game.guesses_left,
        "rows": [_describe_row(row) for row in game.rows],
    }


def _describe_row(row: Row) -> Json:
    return {"guess": row.guess, "clues": [clue.label for clue in row.clues]}


def _describe_review(review: RowReview, lexicon: Lexicon) -> Json:
    return {
        **_describe_row(review.row),
        "before": review.before,
        "after": review.after,
        "expected": review.expected,
        "coach_guess": review.coach_guess,
        "coach_expected": review.coach_expected,
        "verdict": coach_wording.verdict(review, lexicon),
        "candidates": review.candidates,
    }
