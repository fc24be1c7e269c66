"""A pupil's progress in a set, as her cookie keeps it."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from wordle_web.classroom.hand_in import HandIn
from wordle_web.classroom.results import Result
from wordle_web.classroom.tries import Attempt, FirstTries
from wordle_web.game import Game

SITTING_BITS = 24


@dataclass(frozen=True)
class Progress:
    """How far a pupil is in a set. Round 1 has every word dealt, and later ones those missed.

    A *sitting* begins each time that somebody gives her name. It shows only its own marks, since
    a classmate can type that name too.
    """

    set_number: int
    #: Fixes the shuffle.
    seed: int
    #: One for each slot: those played in this browser.
    attempts: tuple[Attempt, ...]
    round: int = 1
    #: The word being played, from its first move until Next.
    game: Game | None = None
    #: As she typed it.
    name: str = ""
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
    pupil_id: str = ""
    #: The result that this adds to. Empty for practice.
    result_id: str = ""
    #: A random number, which is in the address of each page of this sitting. 0 is none.
    sitting: int = 0
    #: The slots that she played in earlier sittings, or on other devices.
    earlier: frozenset[int] = frozenset()

    def order(self, slots: Iterable[int], *, is_shuffled: bool, most_played: int) -> list[int]:
        """The slots that the pupil is dealt, in the order of play. No update takes one back."""
        slots = list(slots)
        if is_shuffled:
            slots.sort(key=lambda slot: sha256(f"{self.seed}:{slot}".encode()).digest())
        met = {self.slot, *self.played}
        dealt = set(sorted(slots, key=lambda slot: slot not in met)[: most_played or None])
        return [slot for slot in slots if slot in dealt]

    def is_same_playthrough(self, other: "Progress") -> bool:
        """Whether two progresses in one set are those of one playthrough, earlier and later."""
        return (self.seed, self.began) == (other.seed, other.began)

    @property
    def is_practice(self) -> bool:
        return not self.result_id

    @property
    def so_far(self) -> Self:
        """This progress with the word being played counted, if that has ended."""
        if self.slot is not None and self.game and self.game.is_over:
            return self.after_word(self.slot, self.game)
        return self

    @property
    def played_here(self) -> frozenset[int]:
        return frozenset(slot for slot, attempt in enumerate(self.so_far.attempts) if attempt.round)

    @property
    def played(self) -> frozenset[int]:
        return self.earlier | self.played_here

    @property
    def is_unfinished(self) -> bool:
        return len(self.played) < self.dealt

    @property
    def result(self) -> Result:
        tries = FirstTries.of(attempt.first for attempt in self.so_far.attempts)
        return Result(self.pupil_id, self.name, tries, self.began)

    @property
    def hand_in(self) -> HandIn:
        tries = self.result.tries.attempts
        return HandIn(self.name, self.set_number % 2**32, self.seed % 2**16, tries, self.began)

    @property
    def has_unsaved_work(self) -> bool:
        """Whether a finished word would be lost if this were erased."""
        return self.is_unsent if self.code else bool(self.result_id and self.played)

    def is_in_round(self, slot: int) -> bool:
        attempt = self.attempts[slot]
        return slot not in self.earlier and (attempt.round == self.round or not attempt.outcome)

    def is_waiting(self, slot: int) -> bool:
        return self.is_in_round(slot) and self.attempts[slot].round < self.round

    def after_word(self, slot: int, game: Game) -> Self:
        attempts = list(self.attempts)
        before = attempts[slot]
        hints = before.hints + game.hints
        first_hints = before.first_hints if before.round else game.hints
        attempts[slot] = Attempt(game.won_in, hints, self.round, first_hints, before.tries + 1)
        return replace(self, attempts=tuple(attempts), game=None, slot=None)

    def next_round(self) -> Self:
        return replace(self, round=self.round + 1)

    def next_sitting(self) -> Self:
        """End this sitting. Its marks are hidden, and a first try that is under way stays so."""
        progress = self.so_far
        # A retry would show that she missed the word. One from release 1.3 goes on even so.
        if progress.slot in progress.played_here and progress.sitting:
            progress = replace(progress, game=None, slot=None)
        return replace(
            progress,
            round=progress.round if progress.game else 1,
            sitting=1 + secrets.randbits(SITTING_BITS),
            earlier=progress.earlier | (progress.played_here - {progress.slot}),
        )

    def knowing(self, stored: frozenset[int]) -> Self:
        """Take in which slots the store has: skip those from elsewhere, and send those it lacks."""
        here = self.played_here
        earlier = (self.earlier & here) | (stored - here)
        return replace(self, earlier=earlier, is_unsent=not here <= stored)
