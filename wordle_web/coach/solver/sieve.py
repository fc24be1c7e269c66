"""Which words are still candidates, and which may still be guessed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from wordle_web.coach.forecasts import Forecast
from wordle_web.coach.position import ShownLetter
from wordle_web.coach.solver.demands import Place, demands_of, meeting
from wordle_web.coach.solver.letters import (
    Indices,
    Letters,
    Mask,
    among,
    decode,
    encode,
    pack,
    spread,
    unpack,
)
from wordle_web.coach.solver.patterns import pattern_type, patterns
from wordle_web.game import ClueRule, Row
from wordle_web.languages import Language, Lexicon

#: With more candidates than this, a forecast is made from a sample of them.
MOST_FORECAST = 20_000
#: Bounds the guesses weighed. Longer words have wider patterns, but are easier to tell apart.
PATTERN_BYTES_PER_CANDIDATE = 16_000


@dataclass(frozen=True, eq=False)
class Sieve:
    language: Language
    #: Every unblocked word of one length. Answers come first, so that they win ties.
    words: Letters
    #: Where to look for the answer first. If none of these fits, any word that does may be it.
    pool: Mask
    familiar: Mask
    fits: Mask
    #: What the clue rule still lets a player guess.
    allowed: Mask

    @classmethod
    def start(cls, lexicon: Lexicon, length: int) -> Self:
        language = lexicon.language
        answers = pack(lexicon.answers.get(length, ()), length, language)
        blocked = pack((word for word in lexicon.blocked if len(word) == length), length, language)
        listed = pack(lexicon.guesses.get(length, ()), length, language)
        others = listed[~among(listed, np.concatenate([answers, blocked]))]
        words = np.concatenate([answers, others])
        pool = np.arange(len(words)) < len(answers)
        usual = set(map(language.normalise, lexicon.folder.read_words("answers")))
        usual -= set(lexicon.folder.read_words("retired"))
        known = pack((word for word in usual if len(word) == length), length, language)
        familiar = np.concatenate([pool[: len(answers)], among(others, known)])
        everything = np.ones(len(words), np.bool_)
        return cls(language, unpack(words), pool, familiar, fits=everything, allowed=everything)

    def with_answer(self, word: str) -> Self:
        """Make one more word an answer at the start, whether or not it is listed."""
        words = self.words
        if not self._is_marked(word, self.fits):
            words = np.hstack([words, self.encode(word)])
        is_it, everything = (
            (words == self.encode(word)).all(axis=0),
            np.ones(words.shape[1], np.bool_),
        )
        pool, familiar = (
            np.resize(marks, len(is_it)) | is_it for marks in (self.pool, self.familiar)
        )
        return replace(
            self, words=words, pool=pool, familiar=familiar, fits=everything, allowed=everything
        )

    def with_whole_dictionary(self) -> Self:
        return replace(self, pool=np.zeros_like(self.pool))

    def with_familiar_probes(self) -> Self:
        return replace(self, allowed=self.allowed & self.familiar)

    def as_people_see_it(self) -> Self:
        """The sieve with no rare probes, and no rare candidates while a familiar word fits."""
        sieve = self if self.pool_fits else replace(self, pool=self.familiar)
        return sieve.with_familiar_probes()

    def after(self, row: Row, rule: ClueRule) -> Self:
        guess = self.language.indices(row.guess)
        # A word fits the clues exactly when the strict rule would allow it.
        fits = self.fits & meeting(self.words, demands_of(guess, row.clues, ClueRule.STRICT))
        allowed = self.allowed & meeting(self.words, demands_of(guess, row.clues, rule))
        return replace(self, fits=fits, allowed=allowed)

    def knowing(self, shown: Iterable[ShownLetter]) -> Self:
        """Narrow the candidates by hinted letters, which no clue rule makes a player use."""
        index = self.language.indices
        demands = (Place(place, index(letter)[0], wanted=True) for letter, place, _turn in shown)
        return replace(self, fits=self.fits & meeting(self.words, demands))

    @property
    def length(self) -> int:
        return len(self.words)

    @cached_property
    def pool_fits(self) -> bool:
        return bool((self.fits & self.pool).any())

    @cached_property
    def is_candidate(self) -> Mask:
        return self.fits & self.pool if self.pool_fits else self.fits

    @cached_property
    def remaining(self) -> int:
        return int(np.count_nonzero(self.is_candidate))

    @property
    def most_guesses(self) -> int:
        """How many candidates to weigh as guesses, and how many probes."""
        return PATTERN_BYTES_PER_CANDIDATE // pattern_type(self.length).itemsize

    def candidates(self, limit: int = MOST_FORECAST) -> Letters:
        """The candidates, or a sample of them."""
        return self.words.take(_sampled(self.is_candidate, limit), axis=1)

    def probes(self) -> Letters:
        """The allowed probes, or a sample of them."""
        return self.words.take(self._probe_columns, axis=1)

    def guesses(self) -> Letters:
        """The words to choose from: candidates, and then probes."""
        return self.words.take(self._guess_columns, axis=1)

    def familiar_guesses(self) -> Indices:
        """Where the familiar words are in `guesses`."""
        return np.flatnonzero(self.familiar[self._guess_columns])

    def listed(self) -> tuple[str, ...]:
        """Every candidate, in alphabetical order."""
        words = sorted(word.tobytes() for word in self.candidates(self.remaining).T)
        return tuple(map(self.language.from_indices, words))

    def encode(self, *words: str) -> Letters:
        return encode(words, self.length, self.language)

    def decode(self, words: Letters, column: int) -> str:
        return decode(words, column, self.language)

    def is_familiar(self, word: str) -> bool:
        return self._is_marked(word, self.familiar)

    def could_win(self, word: str) -> bool:
        return self._is_marked(word, self.is_candidate)

    def forecast(self, guess: str) -> Forecast:
        candidates = self.candidates()
        table = patterns(self.encode(guess), candidates)
        _, group_sizes = np.unique(table.astype(np.int32), return_counts=True)
        sizes, groups = np.unique(group_sizes, return_counts=True)
        # Scaled up from a sample, a candidate has more company but is still only one word.
        scale = (self.remaining - 1) / max(candidates.shape[1] - 1, 1)
        left = 1 + np.rint((sizes - 1) * scale).astype(int)
        ways = dict(zip(left.tolist(), (sizes * groups).tolist(), strict=True))
        return Forecast(self.could_win(guess), self.remaining, ways)

    @property
    def _probe_columns(self) -> Indices:
        return _sampled(self.allowed & ~self.is_candidate, self.most_guesses)

    @property
    def _guess_columns(self) -> Indices:
        return np.concatenate([_sampled(self.is_candidate, self.most_guesses), self._probe_columns])

    def _is_marked(self, word: str, marks: Mask) -> bool:
        return bool(((self.words == self.encode(word)).all(axis=0) & marks).any())


def _sampled(wanted: Mask, limit: int) -> Indices:
    columns = np.flatnonzero(wanted)
    return columns[spread(len(columns), limit)]
