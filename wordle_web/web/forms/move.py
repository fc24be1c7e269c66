"""The board's one form. Every button on the board posts it, so every move is checked alike."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Self

from flask import request
from wtforms import Field, StringField, ValidationError

from wordle_web.game import ClueRule, GuessError, Level, check_shape
from wordle_web.messages.game import LONGEST_QUOTE, quote, refusal
from wordle_web.messages.i18n import _
from wordle_web.web import zones
from wordle_web.web.forms.base import PageForm
from wordle_web.web.notes import read_note, with_note
from wordle_web.web.puzzles import Choice, Puzzle

DELETE = "delete"


class Guess(NamedTuple):
    word: str


class Key(NamedTuple):
    """An on-screen key that the browser could not handle by itself."""

    #: The letters in the row once it is pressed.
    row: str


class Action(StrEnum):
    COUNT = "count"
    ADVISE = "suggest"
    GIVE_UP = "give_up"
    SWITCH_KEYBOARD = "switch_keyboard"


Move = Guess | Key | Action | Choice


def _zone_choice(name: str) -> Choice:
    if not zones.known(name):
        raise ValueError(name)
    return Choice(zone=name)


#: The move that each button's value stands for, besides the keys. A bad value raises ValueError.
BUTTONS: dict[str, Callable[[str], Move]] = {
    "action": Action,
    "level": lambda value: Choice(level=Level(value)),
    "clue_rule": lambda value: Choice(clue_rule=ClueRule(value)),
    "zone": _zone_choice,
}


class Draft(NamedTuple):
    """The row being entered. It passes from page to page, and never into the cookie."""

    #: Letters picked with the on-screen keys, which come first.
    tapped: str = ""
    typed: str = ""
    refusal: str = ""

    @classmethod
    def handed_on(cls) -> Self:
        note = read_note()
        return cls(*(note.get(name, "") for name in cls._fields))

    @property
    def word(self) -> str:
        return self.tapped + self.typed

    def handed_to(self, url: str) -> str:
        note = self._replace(typed=self.typed[:LONGEST_QUOTE])._asdict()
        return (
            with_note(url, {name: text for name, text in note.items() if text})
            if any(self)
            else url
        )


class MoveForm(PageForm):
    """Parses a move, and checks that it was made on the board as it stands. It plays nothing."""

    turn = StringField()
    guess = StringField()

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle = puzzle
        #: With the tiles, the buttons, and the rest of what the page showed.
        self._sent = request.form.to_dict()
        normalise = puzzle.edition.language.normalise
        picks = [self._sent.get(f"tile{place}", "") for place in range(puzzle.game.length)]
        tapped, typed = normalise("".join(picks)), normalise(self.guess.data or "")
        self.draft = Draft(tapped, typed) if puzzle.fits(tapped) else Draft(typed=tapped + typed)
        self._button = next((name for name in ("key", *BUTTONS) if self._sent.get(name)), None)

    @property
    def move(self) -> Move:
        """No button means Enter."""
        if self._button is None:
            return Guess(self.draft.word)
        value, word = self._sent[self._button], self.draft.word
        if self._button in BUTTONS:
            return BUTTONS[self._button](value)
        pressed = word[:-1] if value == DELETE else word + value
        # A key that does not fit is ignored.
        return Key(pressed if self._puzzle.fits(pressed) else word)

    @property
    def refused(self) -> Draft:
        """The draft with the first error. The second half of a double submit needs neither."""
        guesses = self._puzzle.game.guesses
        was_played = guesses[-1:] == (self.draft.word,) and self.turn.data == str(len(guesses) - 1)
        if was_played and not self._button and self._is_for_this_puzzle:
            return Draft()
        return self.draft._replace(refusal=next(field.errors[0] for field in self if field.errors))

    @property
    def _is_for_this_puzzle(self) -> bool:
        return self._puzzle.was_shown_as(self._sent.get("puzzle", ""))

    def validate_turn(self, turn: Field) -> None:
        puzzle, game = self._puzzle, self._puzzle.game
        has_same_rules = self._button or self._sent.get("rules") in {None, puzzle.rules_stamp}
        is_same_turn = turn.data == str(len(game.guesses)) and not game.is_over
        if self._is_for_this_puzzle and is_same_turn and has_same_rules:
            return
        if self.draft.word and not self._button:
            word = quote(self.draft.word, puzzle.edition.language)
            message = _(
                "That page was out of date, so {word} was not played. This is your game now.",
                word=word,
            )
            raise ValidationError(message)
        raise ValidationError(
            _("That page was out of date, so nothing changed. This is your game now.")
        )

    def validate_guess(self, _guess: Field) -> None:
        try:
            move = self.move
        except ValueError:
            message = _("That button is not on this board, so nothing changed.")
            raise ValidationError(message) from None
        # A key takes typed letters into the tiles, unless they would not go in whole.
        if isinstance(move, Guess) or (isinstance(move, Key) and not self._puzzle.fits(move.row)):
            lexicon, length = self._puzzle.edition.lexicon, self._puzzle.game.length
            try:
                check_shape(self.draft.word, lexicon, length, length)
            except GuessError as error:
                raise ValidationError(refusal(error, lexicon.language)) from None
