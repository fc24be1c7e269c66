"""One pupil's way through a set, which the pages call a go.

A browser keeps the `Progress` of a few. On a shared tablet, one set can have several.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Self

from wordle_web.classroom.progress import Attempt, HandIn, Progress
from wordle_web.classroom.sets import LoadedSet, SetWord
from wordle_web.digests import number_of
from wordle_web.names import name_key

#: In slots. A cookie has room for three playthroughs of the longest sets, and six of short ones.
COOKIE_BUDGET, ENTRY_OVERHEAD = 660, 100

#: What a browser keeps, the one last played at the end.
Saved = Sequence[Progress]


class Playthrough:
    """A pupil's progress, fitted to the set as it now is."""

    def __init__(self, loaded: LoadedSet, progress: Progress) -> None:
        self.set, word_set = loaded, loaded.word_set
        #: Whether it had been played through, before any update added to it.
        self._was_finished = bool(progress.played) and not progress.is_unfinished
        attempts = progress.attempts + (Attempt(),) * (len(loaded.slots) - len(progress.attempts))
        slot = loaded.slots.index(progress.game.answer) if progress.game else None
        progress = replace(progress, attempts=attempts, slot=slot)
        #: The slots that she is dealt, in the order of play.
        self.order = progress.order(
            loaded.words, is_shuffled=word_set.is_shuffled, most_played=word_set.most_played
        )
        if slot not in self.order:
            # The teacher has taken out the word being played. Its result is kept, if it has one.
            progress = replace(progress.so_far, game=None, slot=None)
        met = (slot for slot, attempt in enumerate(progress.attempts) if attempt.round)
        number = number_of(loaded.token) if word_set.is_known_by_link else loaded.number()
        self.progress = replace(progress, set_number=number, dealt=len({*self.order, *met}))
        waiting = next(filter(progress.is_waiting, self.order), None)
        #: The slot of the word being played, or of the next. None once the round is over.
        self.slot = progress.slot if progress.game else waiting
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = number_of(f"{loaded.number(1)} {progress.seed} {progress.round} {self.slot}")

    @classmethod
    def latest(cls, loaded: LoadedSet, saved: Saved) -> Self | None:
        """Give the playthrough of this set that a browser last played."""
        own = list(filter(loaded.owns, saved))
        return cls(loaded, own[-1]) if own else None

    @classmethod
    def named(cls, loaded: LoadedSet, saved: Saved, name: str) -> Self | None:
        """Give the playthrough of this set that a browser has under a pupil's name."""
        own = (p for p in saved if loaded.owns(p) and name_key(name) in _name_keys(loaded, p))
        return cls(loaded, progress) if name and (progress := next(own, None)) else None

    @classmethod
    def new(
        cls, loaded: LoadedSet, saved: Saved, player_id: str, now: datetime, pupil: str = ""
    ) -> Self:
        """Begin one. A browser's first is seeded by its id, so its order holds until saved."""
        is_first = not (pupil or loaded.stored or any(map(loaded.owns, saved)))
        seed = number_of(player_id) if is_first else secrets.randbits(30)
        began = int(now.timestamp() * 1000)
        return cls(loaded, Progress(0, seed, (), pupil=pupil, began=began, code=loaded.code))

    @property
    def played(self) -> list[tuple[SetWord, Attempt]]:
        attempts = self.progress.so_far.attempts
        return [(self.set.words[n], attempts[n]) for n in self.order if attempts[n].round]

    @property
    def has_missed(self) -> bool:
        return not all(attempt.outcome for _word, attempt in self.played)

    @property
    def asks_who(self) -> bool:
        """Whether the set's link asks for a name: this is finished, or is practice with none."""
        is_practice = bool(self.set.stored) and not self.progress.pupil
        return is_practice or self._was_finished or not self.progress.is_unfinished

    @property
    def hand_in(self) -> HandIn:
        """What goes in her hand-in code."""
        return replace(self.progress, set_number=self.set.number()).hand_in

    def advanced_to(self, progress: Progress) -> "Playthrough":
        """Give this playthrough after a move. A newly finished word is marked to be sent."""
        after = Playthrough(self.set, progress)
        if progress.code and progress.pupil and after.progress.played > self.progress.played:
            after.progress = replace(after.progress, is_unsent=True)
        return after

    def would_erase(self, saved: Saved) -> list[Progress]:
        """Give what saving this one would erase: first what is safe, and then what is finished."""
        others = [each for each in saved if not self._is(each)]
        # Nobody could come back to one with no name, and a sent one must not show to a classmate.
        erased = [p for p in others if self.set.owns(p) and not (p.pupil and p.has_unsaved_work)]
        kept = [each for each in others if each not in erased]
        kept.sort(key=lambda each: (each.has_unsaved_work, each.is_unsent, each.is_unfinished))
        while (
            kept
            and sum(ENTRY_OVERHEAD + len(p.attempts) for p in [*kept, self.progress])
            > COOKIE_BUDGET
        ):
            erased.append(kept.pop(0))
        return erased

    def would_lose(self, saved: Saved) -> list[Progress]:
        """Give the unsaved work that saving this one would erase."""
        return [each for each in self.would_erase(saved) if each.has_unsaved_work]

    def added_to(self, saved: Saved) -> tuple[Progress, ...]:
        """Give what a browser keeps once this one is saved."""
        erased = self.would_erase(saved)
        return (*(each for each in saved if not (self._is(each) or each in erased)), self.progress)

    def _is(self, other: Progress) -> bool:
        return self.progress.is_same_playthrough(other) and self.set.owns(other)


def without_removed(saved: Saved, loaded: LoadedSet) -> tuple[Progress, ...]:
    """Drop the work that a set's teacher has deleted, so that its pupils can start again."""
    removed = loaded.corrections.removed
    return tuple(p for p in saved if not (removed and loaded.owns(p) and p.hand_in.id in removed))


def _name_keys(loaded: LoadedSet, progress: Progress) -> set[str]:
    """The name that the teacher has given this work, and the one typed if that was short for it."""
    typed = name_key(progress.pupil)
    given = name_key(loaded.corrections.names.get(progress.hand_in.id, progress.pupil))
    return {typed, given} if set(typed.split()) <= set(given.split()) else {given}
