"""One game. It stores guesses, and derives the clues and the outcome from them."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Protocol, Self

from wordle_web.game.clues import Row, score
from wordle_web.game.knowledge import Knowledge
from wordle_web.game.phrases import quote
from wordle_web.game.rules import Level, Rules


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class HintStep(IntEnum):
    """How much help the player has asked for on this turn."""

    NONE = 0
    COUNT = 1
    SUGGESTION = 2


class Vocabulary(Protocol):
    """What a game needs to know about the language."""

    def normalise(self, text: str) -> str: ...
    def can_spell(self, word: str) -> bool: ...
    def has_dictionary(self, length: int) -> bool: ...
    def is_listed(self, word: str) -> bool: ...


class GuessError(ValueError):
    """A refused guess: `code` is for programs, and the message is for the player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def check_shape(word: str, vocabulary: Vocabulary, shortest: int, longest: int) -> None:
    """Raise `GuessError` unless a normalised word is letters alone, and the right number."""
    wanted = f"{shortest} letters" if shortest == longest else f"{shortest} to {longest} letters"
    if not word:
        raise GuessError("too_short", f"Type a word of {wanted} first.")
    if not vocabulary.can_spell(word):
        raise GuessError("not_letters", f"{quote(word)} must use only the letters A to Z.")
    if not shortest <= len(word) <= longest:
        fault = "short" if len(word) < shortest else "long"
        raise GuessError(f"too_{fault}", f"{quote(word)} is too {fault}: use {wanted}.")


@dataclass(frozen=True)
class Game:
    answer: str = field(repr=False)
    rules: Rules = field(default_factory=Rules)
    guesses: tuple[str, ...] = ()
    gave_up: bool = False
    hints: int = 0
    hint_step: HintStep = HintStep.NONE

    @property
    def length(self) -> int:
        return len(self.answer)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, score(guess, self.answer)) for guess in self.guesses)

    @property
    def known(self) -> Knowledge:
        return Knowledge.of(self.rows, self.length)

    @property
    def guesses_left(self) -> int:
        return self.rules.level.guesses - len(self.guesses)

    @property
    def status(self) -> Status:
        if self.answer in self.guesses:
            return Status.WON
        return Status.LOST if self.gave_up or self.guesses_left <= 0 else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def is_under_way(self) -> bool:
        """Whether there are guesses that replacing this game would throw away."""
        return bool(self.guesses) and not self.is_over

    @property
    def won_in(self) -> int | None:
        return len(self.guesses) if self.status is Status.WON else None

    def play(self, text: str, vocabulary: Vocabulary) -> Self:
        """The game after guessing `text`. A refusal raises `GuessError`, and costs no turn."""
        if self.is_over:
            raise GuessError("game_over", "This game is over.")
        word = vocabulary.normalise(text)
        check_shape(word, vocabulary, self.length, self.length)
        if word in self.guesses:
            raise GuessError("already_tried", f"You have already tried {quote(word)}.")
        # The answer always counts: it may be a name, or have left the list since the game began.
        is_word = word == self.answer or vocabulary.is_listed(word)
        if not is_word and not self.takes_any_letters(vocabulary):
            raise GuessError("not_a_word", f"{quote(word)} is not in the word list.")
        if objection := self.rules.clue_rule.objection(word, self.rows):
            raise GuessError("clue_rule", f"{quote(word)} breaks the clue rule: {objection}.")
        return replace(self, guesses=(*self.guesses, word), hint_step=HintStep.NONE)

    def takes_any_letters(self, vocabulary: Vocabulary) -> bool:
        return self.rules.any_letters or not vocabulary.has_dictionary(self.length)

    def at_level(self, level: Level) -> Self:
        """The level is fixed by the first guess."""
        return self if self.guesses else replace(self, rules=replace(self.rules, level=level))

    def give_up(self) -> Self:
        return replace(self, gave_up=True)

    def with_hint(self, step: HintStep) -> Self:
        """The game after asking for a hint. Asking twice for one step counts once."""
        if step <= self.hint_step:
            return self
        return replace(self, hints=self.hints + 1, hint_step=step)
