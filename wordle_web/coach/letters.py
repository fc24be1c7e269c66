"""Words as arrays, and which of them a row of clues allows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordle_web.game import Clue, ClueRule, Row

#: One column for each word and one row for each place, so that a test of one place is one pass.
Letters = NDArray[np.uint8]
#: Yes or no for each word.
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]


def encode(words: Sequence[str], length: int) -> Letters:
    codes = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return np.ascontiguousarray(codes.reshape(len(words), length).T)


def spell(words: Letters, index: int) -> str:
    return words[:, index].tobytes().decode("ascii")


def spread(count: int, limit: int) -> Indices:
    """At most `limit` evenly spaced indices below `count`: a sample that never varies.

    >>> spread(10, 4).tolist()
    [0, 2, 5, 7]
    """
    size = min(count, limit)
    return np.arange(size) * count // max(size, 1)


def sample(words: Letters, limit: int) -> Letters:
    count = words.shape[1]
    return words if count <= limit else words.take(spread(count, limit), axis=1)


def reusing(words: Letters, row: Row) -> Mask:
    """The words that keep the row's correct letters in place, and hold all its found ones."""
    keep = np.ones(words.shape[1], np.bool_)
    for place, clue in enumerate(row.clues):
        if clue is Clue.CORRECT:
            keep &= words[place] == ord(row.guess[place])
    for letter in _letters_with(Clue.PRESENT, row):
        keep &= _copies(letter, words) >= _found(letter, row)
    return keep


def fitting(words: Letters, row: Row) -> Mask:
    """The words that, as the answer, would have given the row its clues."""
    keep = reusing(words, row)
    for place, clue in enumerate(row.clues):
        if clue is not Clue.CORRECT:
            keep &= words[place] != ord(row.guess[place])
    for letter in _letters_with(Clue.ABSENT, row):
        keep &= _copies(letter, words) == _found(letter, row)
    return keep


def obeying(words: Letters, row: Row, rule: ClueRule) -> Mask:
    """The words that `rule` still allows as guesses after the row."""
    if rule is ClueRule.FREE:
        return np.ones(words.shape[1], np.bool_)
    return reusing(words, row) if rule is ClueRule.REUSE else fitting(words, row)


def _letters_with(wanted: Clue, row: Row) -> set[str]:
    return {letter for letter, clue in zip(*row, strict=True) if clue is wanted}


def _found(letter: str, row: Row) -> int:
    return sum(tried == letter and clue > Clue.ABSENT for tried, clue in zip(*row, strict=True))


def _copies(letter: str, words: Letters) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = (words == ord(letter)).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return counts
