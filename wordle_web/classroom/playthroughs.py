"""One pupil's way through a set, which the pages call a go."""

from dataclasses import replace

from wordle_web.classroom.hand_in import HandIn
from wordle_web.classroom.progress import Progress
from wordle_web.classroom.sets import LoadedSet, SetWord
from wordle_web.classroom.slots import letters_in
from wordle_web.classroom.tries import UNPLAYED, Attempt
from wordle_web.digests import number_of
from wordle_web.game import Game


class Playthrough:
    """A pupil's progress, fitted to the set as it now is."""

    def __init__(self, loaded: LoadedSet, progress: Progress) -> None:
        self.set, word_set = loaded, loaded.word_set
        attempts = progress.attempts + (UNPLAYED,) * (len(loaded.slots) - len(progress.attempts))
        progress = replace(progress, attempts=attempts)
        if progress.game and progress.slot is None:
            # Before version 3, progress did not name the slot.
            letters = list(map(letters_in, loaded.slots))
            progress = replace(progress, slot=letters.index(progress.game.answer))
        #: The slots that she is dealt, in the order of play.
        self.order = progress.order(
            loaded.words, is_shuffled=word_set.is_shuffled, most_played=word_set.most_played
        )
        if not self._can_go_on(progress):
            # If it has ended, its result is kept.
            progress = replace(progress.so_far, game=None, slot=None)
        number = number_of(loaded.token) if word_set.is_known_by_link else loaded.number()
        dealt = len({*self.order, *progress.played})
        self.progress = replace(progress, set_number=number, dealt=dealt)
        waiting = next(filter(progress.is_waiting, self.order), None)
        #: The slot of the word being played, or of the next. None once the round is over.
        self.slot = progress.slot if progress.game else waiting
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = number_of(f"{loaded.number(1)} {progress.seed} {progress.round} {self.slot}")

    @property
    def this_round(self) -> list[int]:
        """The slots that "Word 3 of 12" counts."""
        progress = self.progress
        return self.order if progress.round == 1 else list(filter(progress.is_in_round, self.order))

    @property
    def is_at_last_word(self) -> bool:
        return not any(self.progress.is_waiting(each) for each in self.order if each != self.slot)

    @property
    def marks(self) -> list[tuple[SetWord, Attempt]]:
        """The words that have been played in this sitting."""
        progress = self.progress.so_far
        shown = progress.played - progress.earlier
        return [(self.set.words[n], progress.attempts[n]) for n in self.order if n in shown]

    @property
    def played_earlier(self) -> int:
        return len(self.progress.earlier.intersection(self.order))

    @property
    def can_retry(self) -> bool:
        """Whether a round has ended with missed words. A test has only the one."""
        has_missed = not all(attempt.outcome for _word, attempt in self.marks)
        return has_missed and self.slot is None and not self.set.word_set.is_test

    @property
    def hand_in(self) -> HandIn:
        """What goes in her hand-in code."""
        return replace(self.progress, set_number=self.set.number()).hand_in

    def game_at(self, slot: int) -> Game:
        """Give the game at her current slot, which may not have begun."""
        return self.progress.game or Game(self.set.answer(slot), self.set.word_set.rules)

    def with_game(self, game: Game) -> "Playthrough":
        """Give this playthrough after a move. A newly finished word is marked to be sent."""
        after = replace(self.progress, game=game, slot=self.slot)
        if after.code and not after.is_practice and after.played != self.progress.played:
            after = replace(after, is_unsent=True)
        return Playthrough(self.set, after)

    def with_next_word(self) -> "Playthrough":
        return Playthrough(self.set, self.progress.so_far)

    def with_retry(self) -> "Playthrough":
        """Begin a round of the missed words, if the last round is over and left some."""
        return Playthrough(self.set, self.progress.next_round()) if self.can_retry else self

    def _can_go_on(self, progress: Progress) -> bool:
        """Whether the word being played is still hers: not changed, or played on another device."""
        slot, game = progress.slot, progress.game
        if slot is None or slot not in self.order or slot in progress.earlier:
            return False
        return game is not None and game.answer == self.set.answer(slot)
