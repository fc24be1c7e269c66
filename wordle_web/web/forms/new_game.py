"""The options of a practice game."""

from dataclasses import asdict

from wtforms import HiddenField, RadioField

from wordle_web.web.forms.base import RulesForm, choices
from wordle_web.web.puzzles import PracticePuzzle
from wordle_web.web.puzzles.base import ANY_LENGTH


class NewGameForm(RulesForm):
    length = RadioField()
    #: The game that the page warned about. Another tab may have begun one since.
    abandons = HiddenField()

    def __init__(self, current: PracticePuzzle) -> None:
        super().__init__(**asdict(current.game.rules), length=current.length_choice)
        lexicon = current.edition.lexicon
        any_length = [] if lexicon.default_length else [ANY_LENGTH]
        self.length.choices = choices([*any_length, *lexicon.lengths])
        self.at_stake = str(current.id) if current.game.is_under_way else ""

    @property
    def needs_warning(self) -> bool:
        return (
            bool(self.at_stake and self.abandons.raw_data) and self.abandons.data != self.at_stake
        )
