"""The API's calls. `openapi.py` lists them."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Self

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone, for_link_holders
from wordle_web.api import bodies, openapi
from wordle_web.api.requests import ApiError, invalid, read_body, reply
from wordle_web.coach import Position, RowReview
from wordle_web.dealing import DayWord
from wordle_web.edition import Edition
from wordle_web.game import ClueRule, Game, GuessError, Level, Row, Rules, check_shape, score
from wordle_web.languages import LONGEST, SHORTEST, Lexicon
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.messages import coach as coach_wording
from wordle_web.messages import sharing
from wordle_web.messages.game import why_refused
from wordle_web.messages.i18n import _, force_locale, one_of
from wordle_web.site import absolute, site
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
    def chosen(self) -> DayWord | None:
        return site().dealers[self.edition.code].chosen(self.daily, self.game.answer)

    @property
    def position(self) -> Position:
        is_off_list = self.daily is None and not self.edition.lexicon.is_answer(self.game.answer)
        return Position.of(self.game, whole_dictionary=bool(self.chosen) or is_off_list)

    def token(self) -> str:
        record = ApiGame(self.game, self.edition.code, self.daily)
        return formats.API_GAME.dumps(record, site().sealer)


@blueprint.after_app_request
def allow_any_origin(response: Response) -> Response:
    """Add the CORS headers. It goes by the path, since a failure may have matched no route."""
    if request.path.startswith("/api/"):
        response.headers.update(ANY_ORIGIN)
    return response


@blueprint.get("/openapi.json")
@for_anyone
def describe_api() -> ResponseReturnValue:
    return openapi.document(site(), server=request.script_root or "/")


@blueprint.post("/games")
@for_anyone
def create_game() -> ResponseReturnValue:
    body = read_body(bodies.NewGame)
    rules = Rules(
        body.level or Level.NORMAL, body.clue_rule or ClueRule.FREE, bool(body.any_letters)
    )
    edition = edition_for(body.language)
    daily, dealer = _daily_number(body), site().dealers[edition.code]
    if body.answer is not None:
        answer = _given_answer(body.answer, body, edition)
    elif daily is None:
        answer = _pick_answer(body, edition.lexicon, dealer.reserved)
    else:
        answer = dealer.deal(daily).word
    game = _describe(Opened(Game(answer, rules), edition, daily))
    return reply(game), 201, {"Location": url_for(".show_game", token=game.token)}


@blueprint.get("/games/<token>")
@for_link_holders
def show_game(token: str) -> Response:
    return reply(_describe(Opened.of(token), token))


@blueprint.post("/games/<token>/guesses")
@for_link_holders
def make_guess(token: str) -> Response:
    opened = Opened.of(token)
    guess, edition = read_body(bodies.Guess).guess, opened.edition
    try:
        return reply(_describe(replace(opened, game=opened.game.play(guess, edition.lexicon))))
    except GuessError as error:
        with force_locale(edition.interface):
            raise ApiError(422, error.fault, why_refused(error, edition.language)) from None


@blueprint.get("/games/<token>/solution")
@for_link_holders
def show_solution(token: str) -> Response:
    return reply(bodies.Solution(answer=Opened.finished(token).game.answer))


@blueprint.get("/games/<token>/hint")
@for_link_holders
def show_hint(token: str) -> Response:
    opened = Opened.of(token)
    if opened.game.is_over:
        raise ApiError(409, "game_over", "This game is over.")
    hint = opened.edition.coach.hint(opened.position)
    with force_locale(opened.edition.interface):
        reason = coach_wording.reason(hint)
    return reply(
        bodies.Hint(
            remaining=hint.remaining,
            guess=hint.guess,
            reason=reason,
            possible_answer=hint.possible_answer,
        )
    )


@blueprint.get("/games/<token>/review")
@for_link_holders
def show_review(token: str) -> Response:
    opened = Opened.finished(token)
    answer, edition = opened.game.answer, opened.edition
    review = edition.coach.review(opened.position, partial(score, answer=answer), familiar=False)
    with force_locale(edition.interface):
        rows = [_describe_review(row, edition.lexicon) for row in review.rows]
    coach_rows = list(map(_describe_row, review.coach_rows))
    return reply(
        bodies.Review(
            answer=answer, skill=review.skill, luck=review.luck, rows=rows, coach_rows=coach_rows
        )
    )


def edition_for(code: str | None) -> Edition:
    if edition := site().own if code is None else site().editions.get(code):
        return edition
    raise invalid(f"language must be {one_of(list(site().editions))}.")


def begun_numbers() -> range:
    """The puzzles from the site's first to the latest whose day has begun."""
    return range(site().first_number, site().clock(datetime.now(UTC)).open.stop)


def _daily_number(body: bodies.NewGame) -> int | None:
    if body.date is None:
        return None
    if body.seed is not None or body.length is not None:
        raise invalid("A date decides the word, so leave out seed and length.")
    numbers = begun_numbers()
    if puzzle_number(body.date) not in numbers:
        first = puzzle_day(numbers.start)
        raise invalid(f"date must be from {first} to the latest that has begun.")
    return puzzle_number(body.date)


def _given_answer(text: str, body: bodies.NewGame, edition: Edition) -> str:
    lexicon = edition.lexicon
    word = lexicon.normalise(text)
    if body.date is not None or body.seed is not None or body.length not in {None, len(word)}:
        raise invalid("An answer decides the word, so leave out date, seed and length.")
    try:
        check_shape(word, lexicon, SHORTEST, LONGEST)
    except GuessError as error:
        raise invalid(f"answer: {why_refused(error, edition.language)}") from None
    if word in lexicon.blocked:
        raise invalid("answer is blocked on this site.")
    return word


def _pick_answer(body: bodies.NewGame, lexicon: Lexicon, reserved: list[str]) -> str:
    length = lexicon.default_length if body.length is None else body.length
    if length is not None and length not in lexicon.lengths:
        raise invalid(f"length must be {one_of([str(n) for n in lexicon.lengths])}.")
    if body.seed is not None:
        return lexicon.seeded_answer(body.seed, length)
    return lexicon.pick_answer(length, reserved=reserved)


def _describe(opened: Opened, token: str | None = None) -> bodies.Game:
    game, edition, daily = opened.game, opened.edition, opened.daily
    described = bodies.Game(
        token=token or opened.token(),
        language=edition.code,
        status=game.status,
        length=game.length,
        level=game.rules.level,
        clue_rule=game.rules.clue_rule,
        any_letters=game.takes_any_letters(edition.lexicon),
        guesses_left=game.guesses_left,
        rows=list(map(_describe_row, game.rows)),
    )
    if daily is not None:
        chosen = opened.chosen
        described.date, described.clue = puzzle_day(daily), chosen.riddle if chosen else ""
    if game.is_over:
        described.share = _share_text(opened)
    return described


def _share_text(opened: Opened) -> str:
    """Write the result as the site's own page would share it."""
    edition, daily = opened.edition, opened.daily
    with force_locale(edition.interface):
        name, link = _("practice"), ""
        if daily is not None:
            name = str(site().shown_number(daily))
            prefix = None if edition is site().own else edition.code
            day = puzzle_day(daily).isoformat()
            link = absolute(url_for("daily.play", day=day, language=prefix))
        name = site().shared_name(name, edition)
        return sharing.share(name, link, opened.game, edition.language, Preferences()).block


def _describe_row(row: Row) -> bodies.Row:
    return bodies.Row.model_validate({"guess": row.guess, "clues": [c.label for c in row.clues]})


def _describe_review(review: RowReview, lexicon: Lexicon) -> bodies.ReviewedRow:
    return bodies.ReviewedRow(
        **_describe_row(review.row).model_dump(),
        before=review.before,
        after=review.after,
        expected=review.expected,
        coach_guess=review.coach_guess,
        coach_expected=review.coach_expected,
        verdict=coach_wording.verdict(review, lexicon),
        verdict_code=review.verdict,
        skill=review.skill,
        luck=review.luck,
        candidates=list(review.candidates),
    )
