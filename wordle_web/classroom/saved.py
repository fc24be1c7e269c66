"""The playthroughs that one browser keeps. On a shared tablet, one set can have several."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wordle_web.classroom.playthroughs import Playthrough
from wordle_web.classroom.progress import Progress
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import Result
from wordle_web.classroom.sets import LoadedSet
from wordle_web.digests import number_of

#: In slots. A cookie has room for three playthroughs of the longest sets, and six of short ones.
COOKIE_BUDGET, ENTRY_OVERHEAD = 700, 100
#: A redirect's headers hold the set's link as well as the cookie, and nginx allows them 4 KB.
LINK_CHARACTERS_A_SLOT = 16
SEED_BITS = 30


@dataclass(frozen=True)
class Saved:
    """What a browser keeps, seen from one set. Methods that change it give the new `entries`."""

    set: LoadedSet
    #: Of every set, the one last played at the end.
    entries: Sequence[Progress]

    @property
    def latest(self) -> Playthrough | None:
        """The playthrough of whoever was last here. No other can be shown."""
        last = next(filter(self.set.owns, reversed(self.entries)), None)
        return Playthrough(self.set, last) if last else None

    @property
    def unnamed(self) -> Progress | None:
        """Work from before release 1.4, when a pupil gave no name until she handed in."""
        return next((p for p in self._own if not (p.name or p.is_practice)), None)

    def practice(self, now: datetime) -> Playthrough:
        return Playthrough(self.set, self._new(secrets.randbits(SEED_BITS), now).next_sitting())

    def arrival(
        self, pupil: Pupil, name: str, results: Mapping[str, Result] | None, now: datetime
    ) -> Playthrough:
        """Begin a sitting for a pupil, at her first unplayed word.

        `results` are hers in the store, by id, and None if there is no store to ask.
        """
        progress = next((p for p in reversed(self._own) if self._owner(p) in pupil.ids), None)
        if not progress:
            result_id = self._result_id(pupil, results or {})
            # Every device then deals her the same words, in the same order.
            seed = number_of(result_id) if self.set.stored else secrets.randbits(SEED_BITS)
            progress = replace(self._new(seed % 2**SEED_BITS, now), result_id=result_id)
        elif results is not None and progress.result_id not in results:
            progress = replace(progress, result_id=self._result_id(pupil, results))
        progress = replace(progress, name=name, pupil_id=pupil.id).next_sitting()
        if results is not None:
            slots = (result.tries.played_places for result in results.values())
            progress = progress.knowing(frozenset().union(*slots))
        return Playthrough(self.set, progress)

    def claim(self, unnamed: Progress, name: str) -> Playthrough:
        """Give a name to the work that has none, and go on with it."""
        named = replace(unnamed, name=name, pupil_id=Pupil.named(name).id)
        return Playthrough(self.set, named.next_sitting())

    def would_lose(self, playthrough: Playthrough) -> list[Progress]:
        """Give the unsaved work that there is no room for, once a playthrough is saved."""
        return [each for each in self._would_erase(playthrough.progress) if each.has_unsaved_work]

    def after_move(self, playthrough: Playthrough) -> tuple[Progress, ...]:
        """Save a playthrough that is here already. Nothing makes way, since nobody was asked."""
        return (*self._others(playthrough.progress), playthrough.progress)

    def after_arrival(self, playthrough: Playthrough) -> tuple[Progress, ...]:
        """Save a new sitting, and make room for it. Others end, but for her own at other sets."""
        progress = playthrough.progress
        erased = self._would_erase(progress)
        kept = [each for each in self._others(progress) if each not in erased]
        ended = sittings_ended(kept, lambda p: p.pupil_id != progress.pupil_id or self.set.owns(p))
        return (*ended, progress)

    def without_cleared(self) -> tuple[Progress, ...]:
        """Drop the work that the teacher has cleared, so that its pupils can start again."""
        removed, code = self.set.corrections.removed, self.set.code
        return tuple(p for p in self.entries if not (p.code == code and p.result_id in removed))

    @property
    def _own(self) -> list[Progress]:
        return [Playthrough(self.set, p).progress for p in self.entries if self.set.owns(p)]

    def _owner(self, progress: Progress) -> str:
        moved_to = self.set.corrections.owners.get(progress.result_id)
        return moved_to.id if moved_to else progress.pupil_id

    def _result_id(self, pupil: Pupil, results: Mapping[str, Result]) -> str:
        """Give the id of the result that a pupil adds to: her first, or the one she will have."""
        stored = self.set.stored
        return next(iter(results), stored.result_id_for(pupil.id) if stored else pupil.id)

    def _new(self, seed: int, now: datetime) -> Progress:
        return Progress(0, seed, (), began=int(now.timestamp() * 1000), code=self.set.code)

    def _others(self, progress: Progress) -> list[Progress]:
        return [
            p for p in self.entries if not (p.is_same_playthrough(progress) and self.set.owns(p))
        ]

    def _would_erase(self, progress: Progress) -> list[Progress]:
        """Choose what makes way: first what is safe, then guesses at a word, then finished work."""
        kept, erased = self._others(progress), []
        kept.sort(
            key=lambda p: (p.has_unsaved_work, p.is_unsent, bool(p.so_far.game), p.is_unfinished)
        )
        budget = COOKIE_BUDGET - len(self.set.token) // LINK_CHARACTERS_A_SLOT
        while kept and sum(map(_size, [*kept, progress])) > budget:
            erased.append(kept.pop(0))
        return erased


def sittings_ended(
    entries: Sequence[Progress], is_ended: Callable[[Progress], bool]
) -> tuple[Progress, ...]:
    """End some sittings, so that Back shows nothing of them. Practice is simply dropped."""
    return tuple(
        each.next_sitting() if is_ended(each) else each
        for each in entries
        if not (each.is_practice and is_ended(each))
    )


def _size(progress: Progress) -> int:
    return ENTRY_OVERHEAD + len(progress.attempts)
