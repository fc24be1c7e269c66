"""Pages that only tell."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.game import Row, score
from wordle_web.words import bundled

blueprint = Blueprint("info", __name__)


@blueprint.get("/help")
def how_to_play() -> str:
    """The examples are scored by the game itself, so they cannot be wrong."""
    return render_template(
        "help.html", example=lambda guess, answer: Row(guess, score(guess, answer))
    )


@blueprint.get("/credits")
def show_credits() -> str:
    return render_template(
        "credits.html",
        scowl=bundled.read_text("licences/scowl.txt"),
        wordnet=bundled.read_text("licences/wordnet.txt"),
    )


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    """Some programs ask here whatever the page says."""
    return redirect(url_for("static", filename="favicon.svg"))
