"""The board's one form. Every button on the board posts it, so every move is checked alike."""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from flask import request
from wtforms import Field, StringField, ValidationError
from wtforms.validators import AnyOf

from wordle_web.game import ClueRule, Game, GuessError, Level, Rules, check_shape
from wordle_web.messages.game import LONGEST_QUOTE, quoted_word, why_refused
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.web.board.puzzle import Puzzle
from wordle_web.web.forms import PageForm
from wordle_web.web.player import player

DELETE = "delete"
NO_SUCH_BUTTON = lazy_gettext("That button is not on this board, so nothing changed.")


class Action(StrEnum):
    COUNT = "count"
    ADVISE = "suggest"
    PEEK = "peek"
    GIVE_UP = "give_up"
    OWN_KEYBOARD = "own_keyboard"
    SCREEN_KEYBOARD = "screen_keyboard"


class Draft(NamedTuple):
    """The row being entered. It passes from page to page, and never into the cookie."""

    #: The letters to show in the tiles.
    tiles: str = ""
    #: A word that was sent and not played. Typing replaces it, as Backspace cannot reach a tile.
    returned: str = ""
    was_typed: bool = False

    @property
    def misfit(self) -> str:
        """A returned word that the tiles cannot hold, as it is too long or not all letters."""
        return "" if self.tiles else self.returned


def stamps(puzzle: Puzzle) -> dict[str, str]:
    """What the form sends back, to show which board a move was made on."""
    game = puzzle.game
    rules = f"{game.rules.level} {game.rules.clue_rule}"
    clears = {"clears": str(other)} if (other := puzzle.would_clear) else {}
    return {"puzzle": str(puzzle.id), "turn": str(len(game.guesses)), "rules": rules, **clears}


class MoveForm(PageForm):
    """Checks a move against the board as it stands, and saves nothing. Enter sends no button."""

    turn = StringField()
    action = StringField(validators=[AnyOf([None, *Action], NO_SUCH_BUTTON)])
    level = StringField(validators=[AnyOf([None, *Level], NO_SUCH_BUTTON)])
    clue_rule = StringField(validators=[AnyOf([None, *ClueRule], NO_SUCH_BUTTON)])
    #: An on-screen key that the browser could not handle by itself.
    key = StringField()
    guess = StringField()
    #: How many hints the page knew of.
    hints = StringField()

    #: The game after a valid guess.
    played: Game

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self._puzzle = puzzle
        self._game = puzzle.game
        self.word = self._word_in_row()

    @property
    def is_guess(self) -> bool:
        return not (self.action.data or self.level.data or self.clue_rule.data or self.key.data)

    @property
    def is_repeat(self) -> bool:
        """Whether this very guess has just been played, as after a double click or a lost reply."""
        return self.is_guess and self._was_just_played

    @property
    def rules(self) -> Rules:
        """The game's rules, with the one that a button chose."""
        rules = self._game.rules
        level, clue_rule = self.level.data or rules.level, self.clue_rule.data or rules.clue_rule
        return replace(rules, level=Level(level), clue_rule=ClueRule(clue_rule))

    @property
    def draft(self) -> Draft:
        """What is left in the row when no word was played."""
        if self._was_just_played:
            return Draft()
        is_edited = bool(self.key.data) and not self.errors
        word = self._after_key if is_edited else self.word
        if not self._fits(word):
            return Draft("", word[:LONGEST_QUOTE], was_typed=True)
        return Draft(word) if is_edited else Draft(word, word, bool(self.guess.data))

    def validate_turn(self, _turn: Field) -> None:
        now = stamps(self._puzzle)
        sent = {name: request.form.get(name) for name in now}
        # Only a guess depends on the rules.
        if not self.is_guess:
            sent["rules"] = now["rules"]
        if sent == now and not self._game.is_over:
            return
        if self.is_guess and self.word:
            word = quoted_word(self.word, player.language)
            message = _(
                "That page was out of date, so {word} was not played. This is your game now.",
                word=word,
            )
            raise ValidationError(message)
        raise ValidationError(
            _("That page was out of date, so nothing changed. This is your game now.")
        )

    def validate_guess(self, _guess: Field) -> None:
        vocabulary, length = self._puzzle.vocabulary, self._game.length
        try:
            if self.is_guess:
                self.played = self._game.play(self.word, vocabulary)
            elif self.key.data and self.key.data != DELETE and not self._fits(self.word):
                # A key takes typed letters into the tiles, unless they would not go in whole.
                check_shape(self.word, vocabulary, length, length)
        except GuessError as error:
            raise ValidationError(why_refused(error, player.language)) from None

    def _word_in_row(self) -> str:
        """What the row showed: game.css puts typed letters in the same place."""
        sent, length = request.form, self._game.length
        tapped = "".join(sent.get(f"tile{place}", "") for place in range(length))
        returned = sent.get("returned", "")
        typed = self.guess.data or ("" if tapped or self._fits(returned) else returned)
        starts_again = typed and (len(tapped) == length or tapped == returned)
        word = player.language.normalise(typed if starts_again else tapped + typed.strip())
        return word.translate(dict.fromkeys(map(ord, self._puzzle.untyped)))

    @property
    def _was_just_played(self) -> bool:
        guesses, puzzle_id = self._game.guesses, request.form.get("puzzle")
        is_last_turn = (puzzle_id, self.turn.data) == (str(self._puzzle.id), str(len(guesses) - 1))
        return is_last_turn and guesses[-1:] == (self.word,)

    @property
    def _after_key(self) -> str:
        """The row after an on-screen key. A letter that does not fit is ignored."""
        if self.key.data == DELETE:
            return self.word[:-1]
        row = f"{self.word}{self.key.data}"
        return row if self._fits(row) else self.word

    def _fits(self, letters: str) -> bool:
        return len(letters) <= self._game.length and player.language.spells(letters)
