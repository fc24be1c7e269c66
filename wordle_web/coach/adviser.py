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
        self._opener = cache(self._choose_opener)
        self._later_pick = lru_cache(HINTS_KEPT)(self._choose)
        self.situation = lru_cache(SITUATIONS_KEPT)(self._narrow)
        self.hint = lru_cache(HINTS_KEPT)(self._explain)

    def pick(self, position: Position) -> str | None:
        """The guess that `hint` would give, without the work of explaining it."""
        if position.is_over or not self.situation(position).remaining:
            return None
        return self._later_pick(position) if position.rows else self._opener(position)

    def _narrow(self, position: Position) -> Situation:
        if position.rows:
            earlier: Situation = self.situation(position.rewound(len(position.rows) - 1))
            return earlier.after(position.rows[-1], position.rules.clue_rule)
        start = self._start(position.length)
        return start.with_whole_dictionary() if position.whole_dictionary else start

    def _choose(self, position: Position) -> str:
        return best_guess(self.situation(position), position)

    def _choose_opener(self, position: Position) -> str:
        stored = stored_opener(self.situation(position), position.rules.clue_rule)
        return stored or self._choose(position)

    def _explain(self, position: Position) -> Hint:
        situation, guess = self.situation(position), self.pick(position)
        if guess is None:
            reason = wording.GAME_OVER if position.is_over else wording.NOTHING_FITS
            return Hint(situation.remaining, None, reason)
        forecast = situation.forecast(guess)
        return Hint(
            remaining=situation.remaining,
            guess=guess,
            reason=wording.reason(forecast, position.guesses_left),
            possible_answer=None if forecast.could_win else best_answer(situation),
        )
