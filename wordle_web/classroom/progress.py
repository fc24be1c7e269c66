"""A pupil's progress in a set, as her cookie keeps it, and what her teacher gets of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import zip_longest
from typing import NamedTuple, Self

from wordle_web.game import Game, Outcome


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
    """What a teacher gets of one playthrough, in a code or through the store."""

    pupil: str
    #: The `LoadedSet.number` of the set, with as many slots as there are attempts.
    set_number: int
    seed: int
    #: The first try at each slot.
    attempts: tuple[Attempt, ...]
    began: int = 0

    @property
    def id(self) -> str:
        """The same for every hand-in of one playthrough."""
        return f"{self.began:x}-{self.seed:x}"

    @property
    def played(self) -> int:
        return sum(attempt.round for attempt in self.attempts)

    def followed_by(self, other: "HandIn") -> "HandIn":
        """Join two hand-ins of one playthrough, in whichever order they came. First tries stand."""
        pairs = zip_longest(self.attempts, other.attempts, fillvalue=Attempt())
        fuller = max(other, self, key=lambda hand_in: len(hand_in.attempts))
        return fuller._replace(attempts=tuple(one if one.round else two for one, two in pairs))


@dataclass(frozen=True)
class Progress:
    """How far a pupil is in a set. Round 1 has every word dealt, and later ones those missed."""

    set_number: int
    #: Fixes the shuffle.
    seed: int
    #: One for each slot.
    attempts: tuple[Attempt, ...]
    round: int = 1
    #: The word being played, from its first move until Next.
    game: Game | None = None
    pupil: str = ""
    #: How many words it takes to finish. It is kept here so that the set need not be loaded.
    dealt: int = 0
    #: In milliseconds since 1970.
    began: int = 0
    #: The set's code, if it is in the store.
    code: str = ""
    #: The slot of the word being played.
    slot: int | None = None
    #: Whether it has a finished word that the store has not had.
    is_unsent: bool = False

    def order(self, slots: Iterable[int], *, is_shuffled: bool, most_played: int) -> list[int]:
        """The slots that the pupil is dealt, in the order of play. No update takes one back."""
        slots = list(slots)
        if is_shuffled:
            slots.sort(key=lambda slot: sha256(f"{self.seed}:{slot}".encode()).digest())
        met = {self.slot, *(slot for slot, attempt in enumerate(self.attempts) if attempt.round)}
        dealt = sorted(slots, key=lambda slot: slot not in met)[: most_played or None]
        return [slot for slot in slots if slot in dealt]

    def is_same_playthrough(self, other: "Progress") -> bool:
        """Whether two progresses in one set are those of one playthrough, earlier and later."""
        return (self.seed, self.began) == (other.seed, other.began)

    @property
    def so_far(self) -> Self:
        """This progress with the word being played counted, if that has ended."""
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
    def has_unsaved_work(self) -> bool:
        """Whether work would be lost if this were erased. Practice at a stored set is no work."""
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
