"""Challenges: a word for a friend. The link carries the whole puzzle, sealed."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field, StringField, ValidationError
from wtforms.validators import Length

from wordle_web.game import Game, GuessError, check_shape
from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages.game import why_refused
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Challenge, PuzzleId, formats
from wordle_web.web import board
from wordle_web.web.forms import SetterForm, single_spaced
from wordle_web.web.http import KEPT_FOR_BACK
from wordle_web.web.links import Link, link_to, number_of, open_link
from wordle_web.web.player import player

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

    def validate_word(self, field: Field) -> None:
        lexicon = player.edition.lexicon
        word = lexicon.normalise(field.data or "")
        try:
            check_shape(word, lexicon, SHORTEST, LONGEST)
        except GuessError as error:
            raise ValidationError(why_refused(error, lexicon.language)) from None
        if word in lexicon.blocked:
            raise ValidationError(_("That word is blocked on this site. Choose another."))


class ChallengePuzzle(board.Puzzle):
    kind = "challenge"
    template = "challenge/board.html"
    is_set_by_hand = True

    def __init__(self, token: str) -> None:
        self._token = token
        self._challenge = open_link(
            formats.CHALLENGE, token, _("This challenge link does not open")
        )
        number, answer = number_of(token), player.language.normalise(self._challenge.spelling)
        saved = player.cookie.shelf.games.get(PuzzleId(self.kind, number))
        super().__init__(number, saved or Game(answer, self._challenge.rules))

    @property
    def url(self) -> str:
        return url_for("challenge.play", token=self._token)

    @property
    def spelling(self) -> str:
        """The word as the friend wrote it, unless they left the marks off a listed one."""
        written = self._challenge.spelling
        return super().spelling if written == self.game.answer else written

    def save(self) -> None:
        cookie, game = player.cookie, self.game
        journal = cookie.journal.after_challenge(self.id.number, game.won_in)
        cookie.save(
            cookie.shelf.with_game(self.id, game), journal=journal if game.is_over else None
        )

    def context(self) -> dict[str, Any]:
        cookie = player.cookie
        return {
            "title": _("Challenge"),
            "riddle": self._challenge.riddle,
            "link": link_to("challenge.play", token=self._token),
            "earlier": {} if self.id in cookie.shelf.games else cookie.journal.challenges,
            "replaces_a_game": cookie.shelf.would_drop_a_game(self.id),
        }


@blueprint.route("/challenge", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    form = ChallengeForm(**_defaults())
    if not form.validate_on_submit():
        limits = {"shortest": SHORTEST, "longest": LONGEST, "longest_riddle": LONGEST_RIDDLE}
        return render_template("challenge/create.html", form=form, **limits)
    language, text = player.language, form.word.data or ""
    challenge = Challenge(
        language.as_written(text), form.riddle.data or "", form.rules, language.code
    )
    link = Link(link_to(".play", token=formats.CHALLENGE.dumps(challenge, player.site.sealer)))
    word = language.normalise(text)
    is_unlisted = not (form.any_letters.data or player.edition.lexicon.is_listed(word))
    page = render_template(
        "challenge/ready.html", link=link, length=len(word), unlisted=is_unlisted
    )
    return page, KEPT_FOR_BACK


def _defaults() -> dict[str, Any]:
    """Fill the form from a finished game. Its link has no word, which would stay in the history."""
    for puzzle, game in player.cookie.shelf.games.items():
        if game.is_over and str(puzzle) == request.args.get("game"):
            return {"word": player.edition.lexicon.in_capitals(game.answer), **asdict(game.rules)}
    return {}


@blueprint.get("/c/")
@blueprint.route("/c/<token>", methods=["GET", "POST"])
def play(token: str = "") -> ResponseReturnValue:
    return board.play(ChallengePuzzle(token))


@blueprint.get("/c/<token>/review")
def review(token: str) -> ResponseReturnValue:
    return board.review(ChallengePuzzle(token))


@blueprint.get("/c/<token>/poster")
def poster(token: str) -> str:
    title = ChallengePuzzle(token).context()["title"]
    return render_template("poster.html", title=title, link=Link(link_to(".play", token=token)))
