"""Which words are still possible answers, and which may still be guessed."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from wordle_web.coach.demands import demands_of, meeting
from wordle_web.coach.letters import Letters, Mask, encode, pack, spell, spread, unpack, without
from wordle_web.coach.patterns import patterns
from wordle_web.coach.values import Forecast
from wordle_web.game import ClueRule, Row
from wordle_web.words import Lexicon

#: With more possible answers than this, a forecast is made from a sample of them.
MOST_FORECAST = 20_000


@dataclass(frozen=True, eq=False)
class Situation:
    #: Every unblocked word of one length. Answers come first, so that familiar words win ties.
    words: Letters
    #: How many of `words`, from the first, the answer was drawn from.
    pool_size: int
    fits: Mask
    allowed: Mask

    @classmethod
    def start(cls, lexicon: Lexicon, length: int) -> Self:
        answers = pack(lexicon.answers.get(length, ()), length)
        blocked = pack([word for word in lexicon.blocked if len(word) == length], length)
        listed = pack(lexicon.guesses.get(length, ()), length)
        others = without(listed, np.concatenate([answers, blocked]))
        words = unpack(np.concatenate([answers, others]))
        everything = np.ones(words.shape[1], np.bool_)
        return cls(words, len(answers), fits=everything, allowed=everything)

    def with_whole_dictionary(self) -> Self:
        return replace(self, pool_size=self.words.shape[1])

    def after(self, row: Row, rule: ClueRule) -> Self:
        # A word fits the clues exactly when the strict rule would allow it.
        fits = self.fits & meeting(self.words, demands_of(row, ClueRule.STRICT))
        allowed = self.allowed & meeting(self.words, demands_of(row, rule))
        return replace(self, fits=fits, allowed=allowed)

    @property
    def length(self) -> int:
        return len(self.words)

    @property
    def pool_fits(self) -> bool:
        """False when the answer must be from elsewhere, as after a change of list."""
        return bool(self.fits[: self.pool_size].any())

    @property
    def _possible(self) -> Mask:
        return self.fits[: self.pool_size] if self.pool_fits else self.fits

    @property
    def remaining(self) -> int:
        return int(np.count_nonzero(self._possible))

    def candidates(self, limit: int = MOST_FORECAST) -> Letters:
        """The possible answers, or a sample of them."""
        return self._sample(self._possible, limit)

    def probes(self, limit: int) -> Letters:
        """The allowed guesses that cannot be the answer, or a sample of them."""
        possible, probes = self._possible, self.allowed.copy()
        probes[: len(possible)] &= ~possible
        return self._sample(probes, limit)

    def listed(self) -> tuple[str, ...]:
        indices = np.flatnonzero(self._possible).tolist()
        return tuple(sorted(spell(self.words, index) for index in indices))

    def forecast(self, guess: str) -> Forecast:
        word, candidates = encode([guess], self.length), self.candidates()
        is_guess = (self.words == word).all(axis=0)[: len(self._possible)]
        _, group_sizes = np.unique(patterns(word, candidates).astype(np.int32), return_counts=True)
        sizes, groups = np.unique(group_sizes, return_counts=True)
        # Scaled up from a sample, an answer has more company but is still only one answer.
        scale = (self.remaining - 1) / max(candidates.shape[1] - 1, 1)
        left = 1 + np.rint((sizes - 1) * scale).astype(int)
        ways = dict(zip(left.tolist(), (sizes * groups).tolist(), strict=True))
        return Forecast(guess, bool((is_guess & self._possible).any()), self.remaining, ways)

    def _sample(self, wanted: Mask, limit: int) -> Letters:
        indices = np.flatnonzero(wanted)
        return self.words.take(indices[spread(len(indices), limit)], axis=1)
