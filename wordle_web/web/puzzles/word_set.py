"""A teacher's words, one after another. The link is the set, and the cookie has the progress."""

import secrets
from collections.abc import Iterator
from dataclasses import replace

from flask import url_for

from wordle_web.game import Game
from wordle_web.messages.i18n import _
from wordle_web.state import Attempt, Progress, SetWord, tokens
from wordle_web.web.links import number_of, open_link
from wordle_web.web.puzzles.base import Button, Onward, Puzzle, Remark
from wordle_web.web.visitor import cookie, visitor


class SetRun:
    """One pupil's way through a set. It is not saved until its first move."""

    def __init__(self, token: str) -> None:
        self.word_set = open_link(
            tokens.WORD_SET, token, _("This link to a word set does not open")
        )
        self.url = url_for("play.word_set", token=token)
        self.title = self.word_set.title or _("Word set")
        number = number_of(token)
        saved = next((each for each in cookie().sets if each.set_number == number), None)
        self.progress = saved or Progress.start(number, number_of(cookie().seed), self.word_set)
        self.order = self.progress.order(self.word_set.is_shuffled)
        #: The word in hand, by its place in the list. None once the round is over.
        self.index = next(filter(self.progress.is_waiting, self.order), None)
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = number_of(f"{number} {self.progress.seed} {self.progress.round} {self.index}")

    @property
    def attempts(self) -> list[tuple[SetWord, Attempt]]:
        return [(self.word_set.words[n], self.progress.attempts[n]) for n in self.order]

    def go_on(self) -> None:
        game = self.progress.game
        if self.index is not None and game and game.is_over:
            cookie().save_progress(self.progress.after_word(self.index, game))

    def sign(self, pupil: str) -> None:
        if self.index is None:
            cookie().save_progress(replace(self.progress, pupil=pupil))

    def retry(self, pupil: str) -> None:
        if self.index is None and self.progress.missed:
            cookie().save_progress(replace(self.progress.next_round(), pupil=pupil))

    def restart(self) -> None:
        seed = secrets.randbits(30)
        cookie().save_progress(Progress.start(self.progress.set_number, seed, self.word_set))


class SetPuzzle(Puzzle):
    kind = "set"
    is_set_by_hand = True

    def __init__(self, run: SetRun, index: int) -> None:
        self._run = run
        self._word = run.word_set.words[index]
        answer = visitor().language.normalise(self._word.spelling)
        super().__init__(run.step, run.progress.game or Game(answer, run.word_set.rules), run.url)
        this_round = list(filter(run.progress.is_in_round, run.order))
        self._place, self._count = this_round.index(index) + 1, len(this_round)
        self.riddle = self._word.riddle
        self.allows_hints = run.word_set.allows_hints

    @property
    def title(self) -> str:
        return _("Word {place} of {count}", place=self._place, count=self._count)

    @property
    def detail(self) -> str:
        return self._run.title

    def save(self, game: Game) -> None:
        self.cookie.save_progress(replace(self._run.progress, game=game))

    @property
    def exits(self) -> list[Button]:
        return [Button("restart", "y", _("Clear all results and start the set again"))]

    def remarks(self) -> Iterator[Remark]:
        if self._run.progress.round > 1 and self.game.is_untouched:
            yield Remark(_("Another try at the words you missed."))

    @property
    def spelling(self) -> str:
        return self._word.spelling

    @property
    def onward(self) -> Onward:
        label = _("Next") if self._place < self._count else _("Next: your summary")
        return Onward(self.url, {"puzzle": str(self.id)}, label, name="next")
