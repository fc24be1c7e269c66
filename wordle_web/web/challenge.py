"""Challenges: a word for a friend. The link carries the whole puzzle, sealed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field, StringField, ValidationError
from wtforms.validators import Length

from wordle_web.access import for_anyone, for_link_holders
from wordle_web.digests import number_of
from wordle_web.game import Game, GuessError, Outcome, check_shape
from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages.game import why_refused
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.names import single_spaced
from wordle_web.state import Challenge, PuzzleId, UnreadableError, formats
from wordle_web.state.records import CHALLENGE, SLOTS
from wordle_web.web import board
from wordle_web.web.forms import SetterForm
from wordle_web.web.http import KEPT_FOR_BACK
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to, open_link
from wordle_web.web.player import player
from wordle_web.wordlists.cells import without_marks

blueprint = Blueprint("challenge", __name__)

LONGEST_RIDDLE = 100


class ChallengeForm(SetterForm):
    word = StringField()
    riddle = StringField(
        name="clue",
        filters=[single_spaced],
        validators=[
            Length(
                max=LONGEST_RIDDLE,
                message=lazy_gettext(
                    "The clue must be {most} characters or fewer.", most=LONGEST_RIDDLE
                ),
            )
        ],
    )

    @property
    def spelling(self) -> str:
        return player.language.as_written(without_marks(self.word.data or ""))

    def validate_word(self, _word: Field) -> None:
        lexicon, language = player.edition.lexicon, player.language
        letters = language.letters_of(self.spelling)
        try:
            check_shape(letters, lexicon, SHORTEST, LONGEST)
        except GuessError as error:
            raise ValidationError(why_refused(error, language)) from None
        parts = language.parts_of(self.spelling)
        if any(each in lexicon.blocked for each in [letters, *parts]):
            raise ValidationError(_("That word is blocked on this site. Choose another."))


class ChallengePuzzle(board.Puzzle):
    kind = CHALLENGE
    template = "challenge/board.html"
    is_set_by_hand = True
    has_phrases = True

    def __init__(self, token: str) -> None:
        self._token = token
        self._challenge = open_link(
            formats.CHALLENGE, token, _("This challenge link does not open")
        )
        number, answer = number_of(token), player.language.letters_of(self._challenge.spelling)
        asked = request.args.get("interface")
        self._interface = asked if asked in player.site.editions else None
        use_players_locale(self._interface or "")
        saved = player.cookie.shelf.games.get(PuzzleId(self.kind, number))
        super().__init__(number, saved or Game(answer, self._challenge.rules))

    @property
    def url(self) -> str:
        return url_for("challenge.play", token=self._token, interface=self._interface)

    @property
    def spelling(self) -> str:
        """The word as the friend wrote it, unless they left the marks off a listed one."""
        written = self._challenge.spelling
        return super().spelling if written == self.game.answer else written

    def save(self) -> None:
        cookie, game = player.cookie, self.game
        journal = cookie.journal
        # One that is cleared must not come back as a first try.
        if cleared := self.would_clear:
            journal = journal.after_challenge(cleared.number, None)
        if game.is_over:
            journal = journal.after_challenge(self.id.number, game.won_in)
        cookie.save(cookie.shelf.with_game(self.id, game), journal=journal)

    @property
    def results(self) -> Mapping[int, Outcome]:
        return player.cookie.journal.challenges

    def context(self) -> dict[str, Any]:
        return {
            "title": _("Challenge"),
            "riddle": self._challenge.riddle,
            "link": link_to("challenge.play", token=self._token),
            "review_url": url_for("challenge.review", token=self._token, interface=self._interface),
            "most_kept": SLOTS[CHALLENGE],
        }


@blueprint.route("/challenge", methods=["GET", "POST"])
@for_anyone
def create() -> ResponseReturnValue:
    form = ChallengeForm(**_defaults())
    if not form.validate_on_submit():
        limits = {"shortest": SHORTEST, "longest": LONGEST, "longest_riddle": LONGEST_RIDDLE}
        return render_template("challenge/create.html", form=form, **limits)
    lexicon, letters = player.edition.lexicon, player.language.letters_of(form.spelling)
    challenge = Challenge(form.spelling, form.riddle.data or "", form.rules, player.language.code)
    page = render_template(
        "challenge/ready.html",
        link=Link(link_to(".play", token=formats.CHALLENGE.dumps(challenge, player.site.sealer))),
        length=len(letters),
        wants_words=not form.any_letters.data,
        has_dictionary=lexicon.has_dictionary(len(letters)),
        is_listed=lexicon.is_listed(letters),
    )
    return page, KEPT_FOR_BACK


def _defaults() -> dict[str, Any]:
    """Fill the form from a finished game. Its address stays in the history, and is not enough."""
    for puzzle, game in player.cookie.shelf.games.items():
        if game.is_over and str(puzzle) == request.args.get("game"):
            spelling = player.edition.lexicon.spelling(game.answer)
            with suppress(UnreadableError):
                own = formats.SPELLING.loads(request.args.get("spelling", ""), player.site.sealer)
                spelling = own if player.language.letters_of(own) == game.answer else spelling
            return {"word": player.language.upper(spelling), **asdict(game.rules)}
    return {}


@blueprint.get("/c/")
@blueprint.route("/c/<token>", methods=["GET", "POST"])
@for_link_holders
def play(token: str = "") -> ResponseReturnValue:
    return board.play(ChallengePuzzle(token))


@blueprint.get("/c/<token>/review")
@for_link_holders
def review(token: str) -> ResponseReturnValue:
    return board.review(ChallengePuzzle(token))


@blueprint.get("/c/<token>/poster")
@for_link_holders
def poster(token: str) -> str:
    title = ChallengePuzzle(token).context()["title"]
    return render_template("poster.html", title=title, link=Link(link_to(".play", token=token)))
