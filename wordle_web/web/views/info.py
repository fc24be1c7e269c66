"""Pages that only tell."""

from flask import Blueprint, Response, current_app, jsonify, render_template, url_for

from wordle_web.game import Row, score
from wordle_web.languages import bundled
from wordle_web.messages.i18n import get_locale
from wordle_web.web.visitor import visitor

blueprint = Blueprint("info", __name__)

ICON_SIZES = (192, 512)


@blueprint.get("/help")
def how_to_play() -> str:
    """The examples are in the interface's language, and scored by the game itself."""
    language = bundled(get_locale()).language

    def example(pair: str) -> Row:
        guess, answer = language.normalise(pair).split()
        return Row(language.upper(guess), score(guess, answer))

    return render_template("help.html", example=example)


@blueprint.get("/credits")
def show_credits() -> str:
    notices = {
        edition.language: edition.folder.notices for edition in visitor().site.editions.values()
    }
    return render_template("credits.html", notices=notices)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": url_for("static", filename=f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
        }
        for size in ICON_SIZES
    ]
    response = jsonify(
        name=current_app.config["TITLE"],
        lang=visitor().edition.code,
        start_url=url_for("play.daily"),
        scope=url_for("play.practice"),
        # On iOS, a standalone app would have cookies of its own, and so no streak.
        display="browser",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response
