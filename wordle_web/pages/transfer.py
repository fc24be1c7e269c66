"""Moving stats, settings and the latest dailies to another browser, by a code."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Field, TextAreaField, ValidationError

from wordle_web.pages import clock
from wordle_web.pages.forms import PageForm
from wordle_web.pages.visit import cookie, see_other
from wordle_web.services import services
from wordle_web.state import Kind, Shelf, Transfer, UnreadableError, tokens

blueprint = Blueprint("transfer", __name__)


class TransferForm(PageForm):
    # Mail and chat programs fold long lines.
    code = TextAreaField(
        "Code from your other browser", filters=[lambda t: "".join((t or "").split())]
    )
    confirmed = BooleanField()

    def validate_code(self, code: Field) -> None:
        if not code.data:
            raise ValidationError("Paste the code from your other browser.")
        try:
            self.transfer = tokens.TRANSFER.open(services().sealer, code.data)
        except UnreadableError:
            message = "That code is cut off, altered or from another site, so nothing changed."
            raise ValidationError(message) from None


@blueprint.route("/transfer", methods=["GET", "POST"])
def move() -> ResponseReturnValue:
    form = TransferForm()
    here = Transfer(cookie().stats, cookie().preferences, Shelf(cookie().shelf.of_kind(Kind.DAILY)))
    if not form.validate_on_submit():
        code = tokens.TRANSFER.seal(services().sealer, here)
        return render_template("transfer.html", form=form, code=code)
    if not form.confirmed.data:
        return render_template(
            "transfer_confirm.html", form=form, here=here.stats, incoming=form.transfer.stats
        )
    _adopt(form.transfer)
    return see_other("stats.show", notice="transferred")


def _adopt(transfer: Transfer) -> None:
    """Take the code's stats and settings. Of two tries at one daily, the further one stays."""
    stats, shelf = transfer.stats, cookie().shelf
    dailies = shelf.of_kind(Kind.DAILY)
    for puzzle, game in transfer.dailies.games.items():
        own = dailies.get(puzzle, game)
        if game.is_over or (not own.is_over and len(game.guesses) >= len(own.guesses)):
            dailies[puzzle] = game
    shelf = shelf.without(Kind.DAILY)
    for puzzle, game in sorted(dailies.items()):
        shelf = shelf.with_game(puzzle, game)
        # A daily finished here cannot be played again, so it must reach the incoming streak.
        if game.is_over and puzzle.number >= clock.todays_number() - 1:
            stats = stats.after_daily(puzzle.number, game.won_in)
    cookie().save(shelf, stats, transfer.preferences)
