"""One game. It stores guesses, and derives the clues and the outcome from them."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import NamedTuple, Protocol, Self

from wordle_web.game.clues import Row, score
from wordle_web.game.knowledge import Breach, Knowledge
from wordle_web.game.rules import Level, Rules


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class HintStep(IntEnum):
    """How much help the player has asked for on this turn."""

    NONE = 0
    COUNT = 1
    #: A word to try, or one letter of the answer.
    ADVICE = 2


class Reveal(NamedTuple):
    """A letter that a hint gave away."""

    place: int
    #: How many guesses had been made by then.
    turn: int


class Vocabulary(Protocol):
    """What a game needs to know about the language."""

    def normalise(self, text: str) -> str: ...
    def can_spell(self, word: str) -> bool: ...
    def has_dictionary(self, length: int) -> bool: ...
    def is_listed(self, word: str) -> bool: ...


class Fault(StrEnum):
    """Why a guess is refused. These are the API's error codes."""

    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    NOT_LETTERS = "not_letters"
    NOT_A_WORD = "not_a_word"
    ALREADY_TRIED = "already_tried"
    CLUE_RULE = "clue_rule"
    GAME_OVER = "game_over"


@dataclass
class GuessError(ValueError):
    fault: Fault
    word: str = ""
    #: The lengths that would have done.
    lengths: range = range(0)
    breach: Breach | None = None


def check_shape(word: str, vocabulary: Vocabulary, shortest: int, longest: int) -> None:
    """Raise `GuessError` unless a normalised word is letters alone, and the right number."""
    if not vocabulary.can_spell(word):
        raise GuessError(Fault.NOT_LETTERS, word)
    if not shortest <= len(word) <= longest:
        fault = Fault.TOO_SHORT if len(word) < shortest else Fault.TOO_LONG
        raise GuessError(fault, word, range(shortest, longest + 1))


@dataclass(frozen=True)
class Game:
    answer: str = field(repr=False)
    rules: Rules = field(default_factory=Rules)
    guesses: tuple[str, ...] = ()
    gave_up: bool = False
    hints: int = 0
    hint_step: HintStep = HintStep.NONE
    revealed: tuple[Reveal, ...] = ()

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
    def known_with_hints(self) -> Knowledge:
        known = self.known
        for place, _turn in self.revealed:
            known.reveal(place, self.answer[place])
        return known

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
    def is_untouched(self) -> bool:
        return not (self.guesses or self.hints or self.gave_up)

    @property
    def won_in(self) -> int | None:
        return len(self.guesses) if self.status is Status.WON else None

    def play(self, text: str, vocabulary: Vocabulary) -> Self:
        """The game after guessing `text`. A refusal raises `GuessError`, and costs no turn."""
        if self.is_over:
            raise GuessError(Fault.GAME_OVER)
        word = vocabulary.normalise(text)
        check_shape(word, vocabulary, self.length, self.length)
        if word in self.guesses:
            raise GuessError(Fault.ALREADY_TRIED, word)
        # When the answer is no listed word, as with a name, a guess need not be one either.
        must_be_listed = vocabulary.is_listed(self.answer) and not self.takes_any_letters(
            vocabulary
        )
        if must_be_listed and not vocabulary.is_listed(word):
            raise GuessError(Fault.NOT_A_WORD, word)
        if breach := self.rules.clue_rule.objection(word, self.rows):
            raise GuessError(Fault.CLUE_RULE, word, breach=breach)
        return replace(self, guesses=(*self.guesses, word), hint_step=HintStep.NONE)

    def takes_any_letters(self, vocabulary: Vocabulary) -> bool:
        return self.rules.any_letters or not vocabulary.has_dictionary(self.length)

    def at_level(self, level: Level) -> Self:
        """The game at another level, unless the first guess has fixed it."""
        return self if self.guesses else replace(self, rules=replace(self.rules, level=level))

    def give_up(self) -> Self:
        return replace(self, gave_up=True)

    @property
    def unseen_places(self) -> list[int]:
        """The places whose letters neither a guess nor a hint has shown."""
        seen = {*self.known.placed, *(reveal.place for reveal in self.revealed)}
        return [place for place in range(self.length) if place not in seen]

    def with_hint(self, step: HintStep, *, is_free: bool = False) -> Self:
        """The game after asking for a hint. One that can tell nothing new is not counted."""
        if step <= self.hint_step:
            return self
        is_counted = bool(self.unseen_places) and not is_free
        return replace(self, hints=self.hints + is_counted, hint_step=step)

    def with_letter_revealed(self) -> Self:
        """The game with one more letter shown, at most one a turn."""
        if not self.unseen_places or self.hint_step is HintStep.ADVICE:
            return self
        reveal = Reveal(self.unseen_places[0], len(self.guesses))
        return replace(self.with_hint(HintStep.ADVICE), revealed=(*self.revealed, reveal))
