"""The pages that take a game from elsewhere, and review it at a link of its own."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone, for_link_holders
from wordle_web.coach import Position
from wordle_web.digests import digest
from wordle_web.game import Game, score
from wordle_web.messages.i18n import _
from wordle_web.state import UnreadableError, formats
from wordle_web.state.records import PastGame
from wordle_web.web.analysis.form import PastGameForm
from wordle_web.web.links import Link, link_to, open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player

blueprint = Blueprint("analysis", __name__)


@blueprint.route("/analyse", methods=["GET", "POST"])
@for_anyone
def create() -> ResponseReturnValue:
    form = PastGameForm(**_defaults())
    if not form.validate_on_submit():
        return render_template("analysis/create.html", form=form)
    token = formats.PAST_GAME.dumps(PastGame(form.game, player.edition.code), player.site.sealer)
    return see_other(url_for(".show", token=token, seen=_ticket(token)))


@blueprint.get("/analyse/<token>")
@for_link_holders
def show(token: str) -> str:
    """Warn that the review gives a word away, and show it to whoever has been warned."""
    game = open_link(formats.PAST_GAME, token, _("This link to a review does not open")).game
    # A browser that keeps no cookie has no ticket, but says where it has come from.
    was_warned = "seen" in request.args and (request.referrer or "").startswith(request.base_url)
    if not was_warned and request.args.get("seen") != _ticket(token):
        player.cookie.begin()
        url = url_for(".show", token=token, seen=_ticket(token))
        return render_template("analysis/warning.html", url=url)
    position, lexicon = _position_of(game), player.edition.lexicon
    return render_template(
        "analysis/review.html",
        review=player.edition.coach.review(
            position, partial(score, answer=game.answer), gave_up=game.gave_up
        ),
        answer=game.answer,
        spelling=lexicon.spelling(game.answer),
        is_added=bool(position.added) and not position.whole_dictionary,
        unlisted=[word for word in game.guesses if not lexicon.is_listed(word)],
        link=Link(link_to(".show", token=token)),
    )


def _defaults() -> dict[str, object]:
    """Fill the form from a review whose guesses are to be changed."""
    with suppress(UnreadableError):
        game = formats.PAST_GAME.loads(request.args.get("game", ""), player.site.sealer).game
        answer = "" if game.won_in else game.answer
        return {"guesses": "\n".join(game.guesses), "answer": answer, **asdict(game.rules)}
    return {}


def _position_of(game: Game) -> Position:
    """Count the answer list as the daily does, and the game's own word if the list lacks it."""
    lexicon = player.edition.lexicon
    position = Position.of(game, whole_dictionary=game.length not in lexicon.lengths)
    # With no other word of its length to count, it would seem to be the only one possible.
    has_company = game.length in lexicon.guesses
    is_added = has_company and not lexicon.is_answer(game.answer)
    return replace(position, added=game.answer) if is_added else position


def _ticket(token: str) -> str:
    """Make what opens a review in this browser alone, so that a copied address still warns."""
    return digest(player.cookie.player_id, token)[:8]
