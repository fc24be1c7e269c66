"""What a row of clues demands of later guesses, as tests to run on many words at once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordle_web.coach.solver.letters import Letters, Mask
from wordle_web.game import Clue, ClueRule


# Not tuples, or a `Place` would equal the `Copies` with the same three numbers.
@dataclass(frozen=True, slots=True)
class Place:
    """The letter is at this place or, if not `wanted`, is not."""

    place: int
    letter: int
    wanted: bool

    def met_by(self, words: Letters) -> Mask:
        there: Mask = words[self.place] == self.letter
        return there if self.wanted else ~there


@dataclass(frozen=True, slots=True)
class Copies:
    """The word has at least this many copies of the letter or, if `exact`, just this many."""

    letter: int
    copies: int
    exact: bool

    def met_by(self, words: Letters) -> Mask:
        copies = (words == self.letter).view(np.uint8).sum(axis=0, dtype=np.uint8)
        met: Mask = copies == self.copies if self.exact else copies >= self.copies
        return met


Demand = Place | Copies


def demands_of(guess: bytes, clues: Sequence[Clue], rule: ClueRule) -> Iterator[Demand]:
    """
    >>> list(demands_of(bytes([7, 8]), [Clue.ABSENT, Clue.CORRECT], ClueRule.REUSE))
    [Place(place=1, letter=8, wanted=True), Copies(letter=8, copies=1, exact=False)]
    """
    if rule is ClueRule.FREE:
        return
    strict = rule is ClueRule.STRICT
    tiles = list(zip(guess, clues, strict=True))
    found = [letter for letter, clue in tiles if clue is not Clue.ABSENT]
    for place, (letter, clue) in enumerate(tiles):
        if clue is Clue.CORRECT or (strict and letter in found):
            yield Place(place, letter, wanted=clue is Clue.CORRECT)
        if clue is not Clue.ABSENT or strict:
            yield Copies(letter, found.count(letter), exact=clue is Clue.ABSENT)


def meeting(words: Letters, demands: Iterable[Demand]) -> Mask:
    met = np.ones(words.shape[1], np.bool_)
    for demand in set(demands):
        met &= demand.met_by(words)
    return met
