"""Starting a practice game."""

import secrets
from dataclasses import asdict, replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from wtforms import Field, HiddenField, RadioField, SelectChoice, ValidationError

from wordle_web.game import Game
from wordle_web.pages import puzzles
from wordle_web.pages.forms import RulesForm
from wordle_web.pages.puzzles import Puzzle
from wordle_web.pages.visit import cookie, see_other
from wordle_web.services import services
from wordle_web.state import Kind, PuzzleId

blueprint = Blueprint("new_game", __name__)

ANY_LENGTH = "any"


class NewGameForm(RulesForm):
    length = RadioField("Letters")
    #: The game that the page warned about. Another tab may have begun one since.
    abandons = HiddenField()

    def __init__(self, current: Puzzle) -> None:
        super().__init__(**asdict(current.game.rules), length=_length_choice(current))
        lexicon = services().lexicon
        choices = [SelectChoice(str(length)) for length in lexicon.lengths]
        if lexicon.default_length is None:
            choices.insert(0, SelectChoice(ANY_LENGTH, "Any"))
        self.length.choices = choices
        self.at_stake = str(current.id) if current.game.is_under_way else ""

    def validate_abandons(self, abandons: Field) -> None:
        if self.at_stake and abandons.raw_data and abandons.data != self.at_stake:
            raise ValidationError("You have a practice game in progress, so none was started yet.")


@blueprint.route("/new", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    current = puzzles.practice()
    form = NewGameForm(current)
    if not form.validate_on_submit():
        return render_template("new.html", form=form)
    length = None if form.length.data == ANY_LENGTH else int(form.length.data)
    game = Game(services().lexicon.pick_answer(length, cookie().shelf.recent), form.rules)
    shelf = cookie().shelf.with_game(PuzzleId(Kind.PRACTICE, 1 + secrets.randbits(30)), game)
    stats = cookie().stats.after_practice(None) if form.at_stake else None
    cookie().save(replace(shelf, chose_length=length is not None), stats)
    return see_other("play.practice")


def same_options(puzzle: Puzzle) -> dict[str, str]:
    """The form's fields for a practice game like this one."""
    rules = puzzle.game.rules
    fields = {"level": rules.level, "length": _length_choice(puzzle), "clue_rule": rules.clue_rule}
    return {**fields, "abandons": ""} | ({"any_letters": "y"} if rules.any_letters else {})


def _length_choice(puzzle: Puzzle) -> str:
    lexicon, length = services().lexicon, puzzle.game.length
    was_chosen = puzzle.id.kind is not Kind.PRACTICE or cookie().shelf.chose_length
    if was_chosen and length in lexicon.lengths:
        return str(length)
    return str(lexicon.default_length or ANY_LENGTH)
