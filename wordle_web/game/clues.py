"""Scoring a guess against an answer. Words are lower case everywhere but on screen."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Clue(IntEnum):
    """What one tile says. Ordered, so that a key's colour is the `max` of its tiles."""

    ABSENT = 0
    PRESENT = 1
    CORRECT = 2

    @property
    def label(self) -> str:
        """The name that pages and the API use."""
        return self.name.lower()


class Row(NamedTuple):
    """A played guess and its clues."""

    guess: str
    clues: tuple[Clue, ...]


def score(guess: str, answer: str) -> tuple[Clue, ...]:
    """Give each letter its clue. A letter of the answer pays for one tile, exact matches first.

    >>> [clue.label for clue in score("speed", "abide")]
    ['absent', 'absent', 'present', 'absent', 'present']
    """
    pairs = list(zip(guess, answer, strict=True))
    unmatched = [wanted for tried, wanted in pairs if tried != wanted]
    clues = []
    for tried, wanted in pairs:
        if tried == wanted:
            clues.append(Clue.CORRECT)
        elif tried in unmatched:
            unmatched.remove(tried)
            clues.append(Clue.PRESENT)
        else:
            clues.append(Clue.ABSENT)
    return tuple(clues)


def best_clues(rows: Iterable[Row]) -> dict[str, Clue]:
    """The best clue that each guessed letter has had."""
    best: dict[str, Clue] = {}
    for row in rows:
        for letter, clue in zip(row.guess, row.clues, strict=True):
            best[letter] = max(clue, best.get(letter, clue))
    return best
