"""The board's one form. Every button on the board posts it, so every move is checked alike."""

from enum import StrEnum

from flask import request
from wtforms import Field, HiddenField, StringField, ValidationError
from wtforms.validators import AnyOf

from wordle_web.game import Game, GuessError, HintStep, Level
from wordle_web.game.phrases import quote
from wordle_web.pages.forms import PageForm
from wordle_web.pages.puzzles import Puzzle
from wordle_web.services import services
from wordle_web.state import Kind

DELETE = "delete"
UNKNOWN_BUTTON = "That button is not on this board, so nothing changed."


class Action(StrEnum):
    COUNT = "count"
    SUGGEST = "suggest"
    GIVE_UP = "give_up"
    SWITCH_KEYBOARD = "switch_keyboard"


HINT_STEPS: dict[str, HintStep] = {
    Action.COUNT: HintStep.COUNT,
    Action.SUGGEST: HintStep.SUGGESTION,
}


class MoveForm(PageForm):
    """A guess is the letters tapped into the tiles, followed by the typed text."""

    puzzle = HiddenField()
    turn = HiddenField()
    guess = StringField()
    # The buttons. At most one is sent, and none means Enter.
    key = StringField()
    action = StringField(validators=[AnyOf([None, *Action], UNKNOWN_BUTTON)])
    level = StringField(validators=[AnyOf([None, *Level], UNKNOWN_BUTTON)])

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._id = puzzle.id
        self._lexicon = services().lexicon
        self._game = self._guessed = puzzle.game
        sent = request.form.to_dict()
        picks = [sent.get(f"tile{place}", "") for place in range(self._game.length)]
        self.tapped = self._lexicon.normalise("".join(picks))
        self._draft = self.tapped + self._lexicon.normalise(self.guess.data or "")
        if not self._fits(self.tapped):
            self.tapped = ""

    @property
    def is_guess(self) -> bool:
        return not (self.key.data or self.action.data or self.level.data)

    @property
    def is_repeat(self) -> bool:
        """Whether this is the second half of a double submit, which needs no message."""
        guesses = self._game.guesses
        was_played = guesses[-1:] == (self._draft,) and self.turn.data == str(len(guesses) - 1)
        return self.is_guess and was_played and self.puzzle.data == str(self._id)

    @property
    def refusal(self) -> str:
        """The first error. Fields are validated in order, so a stale page comes first."""
        return str(next(field.errors[0] for field in self if field.errors))

    def validate_turn(self, turn: Field) -> None:
        is_current = self.puzzle.data == str(self._id) and turn.data == str(len(self._game.guesses))
        if not is_current or self._game.is_over:
            was_guess = self.is_guess and self._draft
            outcome = f"{quote(self._draft)} was not played" if was_guess else "nothing changed"
            raise ValidationError(
                f"That page was out of date, so {outcome}. This is your game now."
            )

    def validate_guess(self, _guess: Field) -> None:
        # A key press takes typed letters into the tiles, unless they would not go in whole.
        if self.is_guess or (self.key.data and not self._fits(self._draft)):
            try:
                self._guessed = self._game.play(self._draft, self._lexicon)
            except GuessError as refusal:
                raise ValidationError(str(refusal)) from None

    def live_row(self) -> str:
        """The letters to show in the tiles after a button. A key that does not fit is ignored."""
        key = self.key.data or ""
        pressed = self._draft[:-1] if key == DELETE else self._draft + key
        return next(filter(self._fits, [pressed, self._draft, self.tapped]))

    def game_after_move(self) -> Game:
        if self.level.data and self._id.kind is Kind.PRACTICE:
            return self._game.at_level(Level(self.level.data))
        if self.action.data == Action.GIVE_UP:
            return self._game.give_up()
        if self.action.data in HINT_STEPS:
            return self._game.with_hint(HINT_STEPS[self.action.data])
        return self._guessed

    def _fits(self, letters: str) -> bool:
        return len(letters) <= self._game.length and self._lexicon.can_spell(letters)
