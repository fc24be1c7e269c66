"""The clues of many guesses against many answers at once.

A pattern is a row of clues read as a number in base 3. It is a sum, over the letters of the
alphabet, of a term that depends only on where that letter is in the answer and in the guess.
Words share most of their terms, so each is worked out once and the rest is addition.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_web.coach.solver.letters import Indices, Letters
from wordle_web.game import Clue

#: One row for each answer and one column for each guess, in the narrowest type that fits.
Patterns = NDArray[np.unsignedinteger[Any]]
#: Sets of places in a word, one bit for each place.
Places = NDArray[np.uint16]

#: In a table this small, finding the shared terms would cost more than it saves.
FEW_PATTERNS = 2500

_CLUES = tuple(Clue)


def winning_pattern(length: int) -> int:
    return int(3**length) - 1


def pattern_type(length: int) -> np.dtype[Any]:
    return np.min_scalar_type(winning_pattern(length))


def clues_of(pattern: int, length: int) -> tuple[Clue, ...]:
    """
    >>> [clue.label for clue in clues_of(5, 3)]
    ['correct', 'present', 'absent']
    """
    return tuple(_CLUES[pattern // 3**place % 3] for place in range(length))


def patterns(guesses: Letters, answers: Letters) -> Patterns:
    length = len(answers)
    # A letter missing from either side adds nothing, so it is enough to scan the smaller one.
    letters = np.array(list(set(min(guesses, answers, key=np.size).tobytes())), np.uint8)
    in_guesses, in_answers = _places(letters, guesses), _places(letters, answers)
    table = np.zeros((answers.shape[1], guesses.shape[1]), pattern_type(length))
    if table.size <= FEW_PATTERNS:
        return _terms(in_guesses[:, None], in_answers[:, :, None], length).sum(axis=0, out=table)
    for in_guess, in_answer in zip(in_guesses, in_answers, strict=True):
        holders = np.flatnonzero(in_answer)
        answer_places, rows = _distinct(in_answer[holders])
        guess_places, columns = _distinct(in_guess)
        terms = _terms(guess_places, answer_places[:, None], length)
        table[holders] += terms.take(columns, axis=1)[rows]
    return table


def _places(letters: NDArray[np.uint8], words: Letters) -> Places:
    """At [letter, word]: where that word has that letter."""
    places = np.zeros((len(letters), words.shape[1]), np.uint16)
    for place, at_place in enumerate(words):
        places |= (at_place == letters[:, None]) * np.uint16(1 << place)
    return places


def _distinct(places: Places) -> tuple[Places, Indices]:
    """The same as `np.unique(places, return_inverse=True)`, without the cost of sorting."""
    indices = places.astype(np.intp)
    seen = np.bincount(indices) > 0
    return np.flatnonzero(seen).astype(np.uint16), (seen.cumsum() - 1).take(indices)


def _terms(in_guess: Places, in_answer: Places, length: int) -> Patterns:
    """What one letter adds to a pattern. Copies left over from exact matches pay for the rest."""
    worth = _worth(length)
    correct = worth[length, in_guess & in_answer]
    present = worth[np.bitwise_count(in_answer & ~in_guess), in_guess & ~in_answer]
    terms: Patterns = Clue.CORRECT.value * correct + present
    return terms


@cache
def _worth(length: int) -> Patterns:
    """At [count, places]: the pattern that marks the first `count` of those places as present."""
    holds = np.arange(2**length)[:, None] >> np.arange(length) & 1
    ranks = holds.cumsum(axis=1)
    values = holds * 3 ** np.arange(length)
    worth = [values.sum(axis=1, where=ranks <= count) for count in range(length + 1)]
    return np.array(worth, pattern_type(length))
