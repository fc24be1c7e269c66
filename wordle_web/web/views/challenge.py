"""Setting a word for a friend. The link carries the whole puzzle, sealed."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.state import tokens
from wordle_web.web.forms.challenge import LONGEST_RIDDLE, ChallengeForm
from wordle_web.web.links import Link
from wordle_web.web.notes import read_note, see_other, with_note
from wordle_web.web.puzzles import ChallengePuzzle
from wordle_web.web.visitor import visitor

blueprint = Blueprint("challenge", __name__)


@blueprint.route("/challenge", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    note = read_note()
    if "made" in note:
        link = Link.to("play.challenge", token=note["made"])
        return render_template("challenge_link.html", link=link, length=note["length"])
    form = ChallengeForm(word=request.args.get("word", ""))
    if not form.is_accepted():
        limits = {"shortest": SHORTEST, "longest": LONGEST, "longest_riddle": LONGEST_RIDDLE}
        return form.show("challenge.html", **limits)
    token = tokens.CHALLENGE.seal(visitor().site.sealer, form.challenge)
    length = len(visitor().language.normalise(form.word.data or ""))
    note = {"made": token, "length": str(length)}
    return see_other(with_note(url_for(".create"), note, is_lasting=True))


@blueprint.get("/c/<token>/poster")
def poster(token: str) -> str:
    title = ChallengePuzzle(token).title
    return render_template("poster.html", title=title, link=Link.to("play.challenge", token=token))
