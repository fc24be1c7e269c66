"""Pages that only tell."""

from flask import Blueprint, Response, current_app, jsonify, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.game import Row, score
from wordle_web.messages.i18n import get_interface
from wordle_web.store import DAYS_KEPT
from wordle_web.web.brand import picture_url
from wordle_web.web.player import player

blueprint = Blueprint("info", __name__)
#: Addresses that have no language and set no cookie.
for_programs = Blueprint("for_programs", __name__)

ICON_SIZES = (192, 512)


@blueprint.get("/help")
@for_anyone
def how_to_play() -> str:
    """Show the rules, with examples in the interface's language that the game itself scores."""
    language = get_interface().language

    def example(pair: str) -> Row:
        guess, answer = language.normalise(pair).split()
        # Folding may have lengthened one of a translator's words.
        return Row(language.upper(guess), score(guess, answer.ljust(len(guess))[: len(guess)]))

    return render_template("info/help.html", example=example, days_kept=DAYS_KEPT)


@blueprint.get("/credits")
@for_anyone
def show_credits() -> str:
    notices = {
        edition.language: edition.folder.notices for edition in player.site.editions.values()
    }
    return render_template("info/credits.html", notices=notices)


@blueprint.get("/manifest.webmanifest")
@for_anyone
def manifest() -> Response:
    icons = [{"src": picture_url(f"icon-{size}"), "sizes": f"{size}x{size}"} for size in ICON_SIZES]
    response = jsonify(
        name=current_app.config["TITLE"],
        lang=player.edition.code,
        start_url=url_for("daily.play"),
        scope=url_for(".manifest").rpartition("/")[0] + "/",
        # A standalone app may have cookies of its own, and so no streak. iOS 26 makes one anyway.
        display="browser",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@for_programs.get("/healthz")
@for_anyone
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@for_programs.get("/favicon.ico")
@for_anyone
def favicon() -> ResponseReturnValue:
    """Redirect to the icon, which some programs ask for here whatever the page says."""
    return redirect(picture_url("favicon") or "")
