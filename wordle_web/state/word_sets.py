"""A teacher's set of words, and a pupil's go at it.

Every word that a set has ever had keeps one *slot*, and results are kept by slot. So an update
keeps the results of the words that remain.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, Self

from wordle_web.game import Game, Outcome, Rules


class SetWord(NamedTuple):
    #: It may be a phrase.
    spelling: str
    riddle: str = ""
    #: With any space that follows it.
    article: str = ""


class Source(NamedTuple):
    """A list as its teacher wrote it, and her choices of how to read it."""

    text: str = ""
    header: bool | None = False
    word_column: int | None = None
    clue_column: int | None = None


class WordSet(NamedTuple):
    language: str
    title: str
    rules: Rules
    allows_hints: bool
    is_shuffled: bool
    words: tuple[SetWord, ...]
    #: The language of the pupils' instructions. Empty for that of the words.
    interface: str = ""
    #: How many of the words each pupil plays. 0 is all of them.
    most_played: int = 0
    is_for_young: bool = False
    #: Progress in a set of version 1 is stored under its link, and not under its words.
    is_known_by_link: bool = False
    #: A set from before version 3 has none, and is known by its words.
    id: str = ""
    #: The letters in each slot. Empty while they are just those of `words`.
    slots: tuple[str, ...] = ()
    #: Look, cover, write.
    shows_words: bool = False
    source: Source = Source()


class Attempt(NamedTuple):
    """The latest try at one word."""

    outcome: Outcome = None
    #: In all tries together.
    hints: int = 0
    #: 0 until the word has been played.
    round: int = 0
    first_hints: int = 0
    tries: int = 0

    @property
    def first(self) -> "Attempt":
        """The first try. Only a missed word is tried again, so a later win does not show."""
        outcome = self.outcome if self.tries == 1 else None
        return Attempt(outcome, self.first_hints, min(self.round, 1))


class HandIn(NamedTuple):
    """What a teacher gets of a go, in a code or through the store."""

    pupil: str
    #: Stands for the set, with as many of its slots as there are attempts.
    set_number: int
    seed: int
    #: The first try at each slot.
    attempts: tuple[Attempt, ...]
    began: int = 0

    @property
    def go(self) -> str:
        return f"{self.began:x}-{self.seed:x}"

    @property
    def played(self) -> int:
        return sum(attempt.round for attempt in self.attempts)


@dataclass(frozen=True)
class Progress:
    """A pupil's go at a set. Round 1 has every word dealt, and later ones the missed words."""

    set_number: int
    #: Fixes the shuffle.
    seed: int
    #: One for each slot.
    attempts: tuple[Attempt, ...]
    round: int = 1
    #: The word in hand, from its first move until Next.
    game: Game | None = None
    pupil: str = ""
    #: How many slots it takes to finish, to tell whether it has without opening the set.
    dealt: int = 0
    #: In milliseconds since 1970.
    began: int = 0
    #: The set's code, if it is in the store.
    code: str = ""
    #: That of the word in hand.
    slot: int | None = None
    is_unsent: bool = False

    def order(self, word_set: WordSet, slots: Iterable[int]) -> list[int]:
        """The slots that the pupil is dealt, in the order of play. No update takes one back."""
        slots = list(slots)
        if word_set.is_shuffled:
            slots.sort(key=lambda slot: sha256(f"{self.seed}:{slot}".encode()).digest())
        met = {self.slot, *(slot for slot, attempt in enumerate(self.attempts) if attempt.round)}
        dealt = sorted(slots, key=lambda slot: slot not in met)[: word_set.most_played or None]
        return [slot for slot in slots if slot in dealt]

    @property
    def so_far(self) -> Self:
        """With the word in hand counted, if it has ended."""
        if self.slot is not None and self.game and self.game.is_over:
            return self.after_word(self.slot, self.game)
        return self

    @property
    def hand_in(self) -> HandIn:
        tries = tuple(attempt.first for attempt in self.so_far.attempts)
        return HandIn(self.pupil, self.set_number % 2**32, self.seed % 2**16, tries, self.began)

    @property
    def played(self) -> int:
        return sum(bool(attempt.round) for attempt in self.so_far.attempts)

    @property
    def is_unfinished(self) -> bool:
        return self.played < self.dealt

    @property
    def is_precious(self) -> bool:
        """Whether it has work that would be lost with it. Practice at a stored set is none."""
        is_safe = self.code and not (self.pupil and (self.is_unsent or self.is_unfinished))
        return bool(self.played) and not is_safe

    def is_in_round(self, index: int) -> bool:
        attempt = self.attempts[index]
        return attempt.round == self.round or not attempt.outcome

    def is_waiting(self, index: int) -> bool:
        return self.is_in_round(index) and self.attempts[index].round < self.round

    def after_word(self, index: int, game: Game) -> Self:
        attempts = list(self.attempts)
        before = attempts[index]
        hints = before.hints + game.hints
        first_hints = before.first_hints if before.round else game.hints
        attempts[index] = Attempt(game.won_in, hints, self.round, first_hints, before.tries + 1)
        return replace(self, attempts=tuple(attempts), game=None, slot=None)

    def next_round(self) -> Self:
        return replace(self, round=self.round + 1)
