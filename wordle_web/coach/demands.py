"""What a row of clues demands of later guesses, as tests to run on many words at once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordle_web.coach.letters import Letters, Mask
from wordle_web.game import Clue, ClueRule, Row


class Place(NamedTuple):
    """The letter is at this place or, if not `wanted`, is not."""

    place: int
    letter: str
    wanted: bool

    def met_by(self, words: Letters) -> Mask:
        there: Mask = words[self.place] == ord(self.letter)
        return there if self.wanted else ~there


class Copies(NamedTuple):
    """The word has at least this many copies of the letter or, if `exact`, just this many."""

    letter: str
    copies: int
    exact: bool

    def met_by(self, words: Letters) -> Mask:
        copies = (words == ord(self.letter)).view(np.uint8).sum(axis=0, dtype=np.uint8)
        met: Mask = copies == self.copies if self.exact else copies >= self.copies
        return met


Demand = Place | Copies


def demands_of(row: Row, rule: ClueRule) -> Iterator[Demand]:
    if rule is ClueRule.FREE:
        return
    strict = rule is ClueRule.STRICT
    found = [letter for letter, clue in zip(*row, strict=True) if clue is not Clue.ABSENT]
    for place, (letter, clue) in enumerate(zip(*row, strict=True)):
        if clue is Clue.CORRECT or (strict and letter in found):
            yield Place(place, letter, wanted=clue is Clue.CORRECT)
        if clue is not Clue.ABSENT or strict:
            yield Copies(letter, found.count(letter), exact=clue is Clue.ABSENT)


def meeting(words: Letters, demands: Iterable[Demand]) -> Mask:
    met = np.ones(words.shape[1], np.bool_)
    for demand in set(demands):
        met &= demand.met_by(words)
    return met
