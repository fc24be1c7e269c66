"""Turns a position into a hint, and remembers recent work. All that is cached is pure."""

from functools import cache, lru_cache, partial

from wordle_web.coach import wording
from wordle_web.coach.choice import best_answer, best_guess
from wordle_web.coach.openers import stored_opener
from wordle_web.coach.situation import Situation
from wordle_web.coach.values import Hint, Position
from wordle_web.words import Lexicon

SITUATIONS_KEPT = 16
HINTS_KEPT = 4096


class Adviser:
    def __init__(self, lexicon: Lexicon) -> None:
        # There are only so many lengths and rules, so starts and openers are kept for good.
        self._start = cache(partial(Situation.start, lexicon))
        self._first_hint = cache(self._advise)
        self._later_hint = lru_cache(HINTS_KEPT)(self._advise)
        self.situation = lru_cache(SITUATIONS_KEPT)(self._narrow)

    def hint(self, position: Position) -> Hint:
        return self._later_hint(position) if position.rows else self._first_hint(position)

    def _narrow(self, position: Position) -> Situation:
        if position.rows:
            earlier: Situation = self.situation(position.rewound(len(position.rows) - 1))
            return earlier.after(position.rows[-1], position.rules.clue_rule)
        start = self._start(position.length)
        return start.with_whole_dictionary() if position.whole_dictionary else start

    def _advise(self, position: Position) -> Hint:
        situation = self.situation(position)
        if position.is_over:
            return Hint(situation.remaining, None, wording.GAME_OVER)
        if not situation.remaining:
            return Hint(0, None, wording.NOTHING_FITS)
        opener = None if position.rows else stored_opener(situation, position.rules.clue_rule)
        split = situation.split(opener or best_guess(situation, position))
        reason = wording.reason(split, position.guesses_left)
        possible_answer = None if split.could_win else best_answer(situation)
        return Hint(situation.remaining, split.guess, reason, possible_answer)
