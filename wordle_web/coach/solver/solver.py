"""The way in to the arithmetic, for one lexicon. All that it remembers is pure."""

from dataclasses import replace
from functools import partial

from wordle_web.coach.forecasts import Outlook
from wordle_web.coach.hints import Style
from wordle_web.coach.memo import memoised
from wordle_web.coach.position import Position
from wordle_web.coach.solver import outlooks
from wordle_web.coach.solver.familiar import Pick, familiar_pick
from wordle_web.coach.solver.openers import stored_opener
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.strongest import best_candidate, strongest_guess
from wordle_web.languages import Lexicon

SIEVES_KEPT = 16
PICKS_KEPT = 4096


class Solver:
    def __init__(self, lexicon: Lexicon) -> None:
        self._folder = lexicon.folder
        # There are only so many lengths and rules, so starts and openers are kept for good.
        self._start = memoised(partial(Sieve.start, lexicon))
        self._opener = memoised(self._choose_opener)
        self._later_pick = memoised(self._choose, PICKS_KEPT)
        self._sieve = memoised(self._sift, SIEVES_KEPT)

    def sieve(self, position: Position) -> Sieve:
        return self._sieve(position)

    def pick(self, position: Position, style: Style) -> Pick | None:
        """Choose a word, or None when the game is over or no listed word fits."""
        if position.is_over:
            return None
        if position.is_start:
            # One word more is no reason for another opener, and openers are kept for good.
            return self._opener(replace(position, added=""), style)
        return self._later_pick(position, style)

    def best_candidate(self, position: Position, style: Style) -> str | None:
        """Choose a word that could win, or None if only a rare one could and is not wanted."""
        if style is Style.STRONGEST:
            return best_candidate(self.sieve(position))
        seen = self.sieve(position).as_people_see_it()
        return best_candidate(seen) if seen.pool_fits else None

    def compare(
        self, position: Position, word: str, rival: str, *, as_candidate: bool, familiar_only: bool
    ) -> tuple[Outlook, Outlook]:
        """The outlooks of two words. `familiar_only` supposes that the answer is not rare."""
        sieve = self.sieve(position)
        view = sieve.as_people_see_it() if familiar_only else sieve.with_familiar_probes()
        return outlooks.compare(view, position, word, rival, as_candidate=as_candidate)

    def _sift(self, position: Position) -> Sieve:
        if position.shown:
            return self.sieve(replace(position, shown=())).knowing(position.shown)
        if position.rows:
            earlier = self.sieve(position.rewound(len(position.rows) - 1))
            return earlier.after(position.rows[-1], position.rules.clue_rule)
        start = self._start(position.length)
        start = start.with_answer(position.added) if position.added else start
        return start.with_whole_dictionary() if position.whole_dictionary else start

    def _choose(self, position: Position, style: Style) -> Pick | None:
        sieve = self.sieve(position)
        if not sieve.remaining:
            return None
        if style is Style.FAMILIAR:
            return familiar_pick(sieve, position)
        return Pick(strongest_guess(sieve, position))

    def _choose_opener(self, position: Position, style: Style) -> Pick | None:
        start = self.sieve(position)
        if style is Style.FAMILIAR:
            start = start.as_people_see_it()
        stored = stored_opener(self._folder, start, style, position.rules.clue_rule)
        return Pick(stored) if stored else self._choose(position, style)
