"""The goes at sets that a browser keeps. On a shared tablet, one set can have several."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Self

from flask import url_for

from wordle_web.digests import number_of
from wordle_web.state import Attempt, Progress, PuzzleId, SetWord
from wordle_web.state.hand_in import write_code
from wordle_web.store import StoreError
from wordle_web.web.player import player
from wordle_web.web.sets import stored
from wordle_web.web.sets.opening import OpenSet

KIND = "set"
#: A cookie has room for three goes at the longest sets, and six at short ones. In slots.
ROOM, ROOM_FOR_A_GO = 660, 100
#: In the address of a go that would otherwise ask who is there.
IS_HERE = "on"


class Go:
    """One pupil's way through a set, as the set now is."""

    def __init__(self, opened: OpenSet, progress: Progress) -> None:
        self.set = opened
        #: Whether it had been played through, before any update added to it.
        self._was_finished = bool(progress.played) and not progress.is_unfinished
        attempts = progress.attempts + (Attempt(),) * (len(opened.slots) - len(progress.attempts))
        slot = opened.slots.index(progress.game.answer) if progress.game else None
        progress = replace(progress, attempts=attempts, slot=slot)
        self.order = progress.order(opened.word_set, opened.words)
        if slot not in self.order:
            # The teacher has taken the word in hand out. Its result is kept, if it has one.
            progress = replace(progress.so_far, game=None, slot=None)
        met = (slot for slot, attempt in enumerate(progress.attempts) if attempt.round)
        number = number_of(opened.token) if opened.word_set.is_known_by_link else opened.number()
        self.progress = replace(progress, set_number=number, dealt=len({*self.order, *met}))
        waiting = next(filter(progress.is_waiting, self.order), None)
        #: The slot of the word in hand, or of the next. None once the round is over.
        self.slot = progress.slot if progress.game else waiting
        step = f"{opened.number(1)} {progress.seed} {progress.round} {self.slot}"
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = PuzzleId(KIND, number_of(step))

    @classmethod
    def current(cls, opened: OpenSet) -> Self | None:
        """The go at this set that was last played in this browser."""
        return cls(opened, goes[-1]) if (goes := goes_at(opened)) else None

    @classmethod
    def new(cls, opened: OpenSet, pupil: str = "") -> Self:
        """A go that is not saved yet. A first one must shuffle alike on every page until it is."""
        is_first = not (pupil or opened.stored or goes_at(opened))
        seed = number_of(player.cookie.player_id) if is_first else secrets.randbits(30)
        began = int(player.now.timestamp() * 1000)
        return cls(opened, Progress(0, seed, (), pupil=pupil, began=began, code=opened.code))

    @property
    def played(self) -> list[tuple[SetWord, Attempt]]:
        attempts = self.progress.so_far.attempts
        return [(self.set.words[n], attempts[n]) for n in self.order if attempts[n].round]

    @property
    def has_missed(self) -> bool:
        return not all(attempt.outcome for _word, attempt in self.played)

    @property
    def asks_who(self) -> bool:
        """Whether the set's link should ask who is there: at answers, or where nothing is sent."""
        is_practice = bool(self.set.stored) and not self.progress.pupil
        return is_practice or self._was_finished or not self.progress.is_unfinished

    @property
    def code(self) -> str:
        hand_in = replace(self.progress, set_number=self.set.number()).hand_in
        return write_code(hand_in, player.site.sealer)

    def url(self, endpoint: str = "sets.play") -> str:
        if endpoint == "sets.play" and self.slot is None:
            endpoint = "sets.summary"
        query = f"?{IS_HERE}" if endpoint == "sets.play" and self.asks_who else ""
        return url_for(endpoint, token=self.set.token) + query

    def crowds_out(self) -> list[Progress]:
        """The goes that saving this one erases: first those that are safe, then finished ones."""
        others = [each for each in player.cookie.sets if not self._is(each)]
        # Nobody could come back to a go with no name, and a sent one must not show to a classmate.
        erased = [p for p in others if self.set.owns(p) and not (p.pupil and p.is_precious)]
        kept = [each for each in others if each not in erased]
        kept.sort(key=lambda each: (each.is_precious, each.is_unsent, each.is_unfinished))
        while kept and sum(ROOM_FOR_A_GO + len(p.attempts) for p in [*kept, self.progress]) > ROOM:
            erased.append(kept.pop(0))
        return erased

    def save(self, progress: Progress | None = None) -> "Go":
        go = Go(self.set, progress or self.progress)
        if go.progress.code and go.progress.pupil and go.progress.played > self.progress.played:
            go.progress = replace(go.progress, is_unsent=True)
        erased = go.crowds_out()
        others = [each for each in player.cookie.sets if not (go._is(each) or each in erased)]
        player.cookie.save_sets([*others, go.progress])
        return go

    def send(self) -> None:
        """Give the teacher a go at a stored set, or raise `StoreError`."""
        hand_in = self.progress.hand_in
        if hand_in.pupil and hand_in.played:
            stored.write_go(self.set.code, hand_in)
        self.progress = replace(self.progress, is_unsent=False)
        player.cookie.save_sets(self.progress if self._is(p) else p for p in player.cookie.sets)

    def _is(self, other: Progress) -> bool:
        is_same_go = (other.seed, other.began) == (self.progress.seed, self.progress.began)
        return is_same_go and self.set.owns(other)


def goes_at(opened: OpenSet) -> list[Progress]:
    return list(filter(opened.owns, player.cookie.sets))


def forget_removed(opened: OpenSet) -> None:
    """Forget the goes that the teacher has deleted, so that their pupils can start again."""
    removed = opened.corrections.removed
    gone = [each for each in goes_at(opened) if each.hand_in.go in removed] if removed else []
    player.cookie.save_sets(each for each in player.cookie.sets if each not in gone)


def send_what_is_waiting() -> None:
    """Send the goes that the store has not had, whichever set they are at."""
    for progress in [each for each in player.cookie.sets if each.is_unsent]:
        with suppress(StoreError):
            if not (rows := stored.read_set(progress.code)):
                player.cookie.save_sets(p for p in player.cookie.sets if p != progress)
                continue
            forget_removed(opened := OpenSet.of(rows))
            if progress in player.cookie.sets:
                Go(opened, progress).send()
