"""Starting a practice game."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from wordle_web.web.forms.new_game import NewGameForm
from wordle_web.web.notes import see_other
from wordle_web.web.puzzles import PracticePuzzle
from wordle_web.web.puzzles.base import ANY_LENGTH

blueprint = Blueprint("new_game", __name__)


@blueprint.route("/new", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    current = PracticePuzzle()
    form = NewGameForm(current)
    if not form.is_accepted() or form.needs_warning:
        return form.show("new.html")
    length = None if form.length.data == ANY_LENGTH else int(form.length.data)
    current.start_another(length, form.rules)
    return see_other(current.url)
