"""The API's calls. `openapi.py` describes them, and must change with them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Self

from flask import Blueprint, Response, current_app, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.api import openapi
from wordle_web.api.requests import ApiError, Json, choice, invalid, read_body
from wordle_web.coach import Position, RowReview
from wordle_web.game import ClueRule, Game, GuessError, Level, Row, Rules, score
from wordle_web.languages import Lexicon
from wordle_web.languages.daily import open_numbers, puzzle_day, puzzle_number
from wordle_web.messages import coach as coach_wording
from wordle_web.messages import sharing
from wordle_web.messages.game import refusal
from wordle_web.messages.i18n import _, force_locale, one_of
from wordle_web.site import Edition, site
from wordle_web.state import ApiGame, Preferences, UnreadableError, formats

blueprint = Blueprint("api", __name__, url_prefix="/api")

#: With no cookie, a page on another site can do nothing here that its server could not.
ANY_ORIGIN = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Content-Type",
    "Access-Control-Expose-Headers": "Location",
}


@dataclass(frozen=True)
class Opened:
    """What a token holds."""

    game: Game
    edition: Edition
    daily: int | None = None

    @classmethod
    def of(cls, token: str) -> Self:
        try:
            game, language, daily = formats.API_GAME.loads(token, site().sealer)
        except UnreadableError:
            message = "This token was altered, cut short or made by another site."
            raise ApiError(404, "unknown_game", message) from None
        if edition := site().edition_of(language):
            return cls(game, edition, daily)
        raise ApiError(404, "unknown_game", f"This site no longer offers the language {language}.")

    @classmethod
    def finished(cls, token: str) -> Self:
        opened = cls.of(token)
        if not opened.game.is_over:
            raise ApiError(409, "game_running", "This game is not over yet.")
        return opened

    @property
    def position(self) -> Position:
        is_chosen = bool(self.edition.chosen(self.daily, self.game.answer))
        return Position.of(self.game, whole_dictionary=is_chosen)

    def token(self) -> str:
        record = ApiGame(self.game, self.edition.code, self.daily)
        return formats.API_GAME.dumps(record, site().sealer)


@blueprint.after_app_request
def allow_any_origin(response: Response) -> Response:
    """By the path, since a failure may have matched no route."""
    if request.path.startswith("/api/"):
        response.headers.update(ANY_ORIGIN)
    return response


@blueprint.get("/openapi.json")
def describe_api() -> Json:
    return openapi.document(site(), server=request.script_root or "/")


@blueprint.post("/games")
def create_game() -> ResponseReturnValue:
    body = read_body(
        level=str, length=int, clue_rule=str, any_letters=bool, language=str, date=str, seed=int
    )
    rules = Rules(
        choice(body, "level", Level.NORMAL),
        choice(body, "clue_rule", ClueRule.FREE),
        body.get("any_letters", False),
    )
    edition = site().editions.get(body.get("language", site().own.code))
    if not edition:
        raise invalid(f"language must be {one_of(list(site().editions))}.")
    daily = _daily_number(body) if "date" in body else None
    answer = _pick_answer(body, edition.lexicon) if daily is None else edition.daily_word(daily)
    game = _describe(Opened(Game(answer, rules), edition, daily))
    return game, 201, {"Location": url_for(".show_game", token=game["token"])}


@blueprint.get("/games/<token>")
def show_game(token: str) -> Json:
    return _describe(Opened.of(token), token)


@blueprint.post("/games/<token>/guesses")
def make_guess(token: str) -> Json:
    opened = Opened.of(token)
    body, edition = read_body(guess=str), opened.edition
    if "guess" not in body:
        raise invalid('Send a guess, such as {"guess": "crane"}.')
    try:
        return _describe(replace(opened, game=opened.game.play(body["guess"], edition.lexicon)))
    except GuessError as error:
        with force_locale(edition.interface):
            raise ApiError(422, error.fault, refusal(error, edition.language)) from None


@blueprint.get("/games/<token>/solution")
def show_solution(token: str) -> Json:
    return {"answer": Opened.finished(token).game.answer}


@blueprint.get("/games/<token>/hint")
def show_hint(token: str) -> Json:
    opened = Opened.of(token)
    if opened.game.is_over:
        raise ApiError(409, "game_over", "This game is over.")
    hint = opened.edition.coach.hint(opened.position)
    with force_locale(opened.edition.interface):
        return {
            "remaining": hint.remaining,
            "guess": hint.guess,
            "reason": coach_wording.reason(hint),
            "possible_answer": hint.possible_answer,
        }


@blueprint.get("/games/<token>/review")
def show_review(token: str) -> Json:
    opened = Opened.finished(token)
    answer, edition = opened.game.answer, opened.edition
    review = edition.coach.review(opened.position, partial(score, answer=answer), familiar=False)
    with force_locale(edition.interface):
        return {
            "answer": answer,
            "skill": review.skill,
            "luck": review.luck,
            "rows": [_describe_review(row, edition.lexicon) for row in review.rows],
            "coach_rows": [_describe_row(row) for row in review.coach_rows],
        }


def _daily_number(body: Json) -> int:
    if other := next((name for name in ("seed", "length") if name in body), None):
        raise invalid(f"A date decides the word, so leave out {other}.")
    numbers = range(site().first_number, open_numbers(datetime.now(UTC)).stop)
    with suppress(ValueError):
        day = date.fromisoformat(body["date"])
        if day.isoformat() == body["date"] and puzzle_number(day) in numbers:
            return puzzle_number(day)
    first = puzzle_day(numbers.start)
    raise invalid(f"date must be YYYY-MM-DD, from {first} to the latest that has begun anywhere.")


def _pick_answer(body: Json, lexicon: Lexicon) -> str:
    length = body.get("length", lexicon.default_length)
    if length is not None and length not in lexicon.lengths:
        raise invalid(f"length must be {one_of([str(n) for n in lexicon.lengths])}.")
    if "seed" in body:
        return lexicon.seeded_answer(body["seed"], length)
    return lexicon.pick_answer(length)


def _describe(opened: Opened, token: str | None = None) -> Json:
    game, edition, daily = opened.game, opened.edition, opened.daily
    described = {
        "token": token or opened.token(),
        "language": edition.code,
        "status": game.status,
        "length": game.length,
        "level": game.rules.level,
        "clue_rule": game.rules.clue_rule,
        "any_letters": game.takes_any_letters(edition.lexicon),
        "guesses_left": game.guesses_left,
        "rows": [_describe_row(row) for row in game.rows],
    }
    if daily is not None:
        chosen = edition.chosen(daily, game.answer)
        described |= {
            "date": puzzle_day(daily).isoformat(),
            "clue": chosen.riddle if chosen else "",
        }
    return described | {"share": _share_text(opened)} if game.is_over else described


def _share_text(opened: Opened) -> str:
    """As the site's own page would have it."""
    edition, daily = opened.edition, opened.daily
    with force_locale(edition.interface):
        name, link = _("practice"), ""
        if daily is not None:
            name = str(site().shown_number(daily))
            link = url_for(
                "daily.play",
                day=puzzle_day(daily).isoformat(),
                language=None if edition is site().own else edition.code,
                _external=True,
                _scheme="https" if current_app.config["HTTPS"] else request.scheme,
            )
        name = site().shared_name(name, edition)
        return sharing.share(name, link, opened.game, edition.language, Preferences()).block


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
        "verdict_code": review.verdict,
        "skill": review.skill,
        "luck": review.luck,
        "candidates": review.candidates,
    }
