"""The clues of many guesses against many answers at once.

A pattern is a row of clues read as a number in base 3. It is a sum, over the answer's distinct
letters, of a term that depends only on where that letter is in the answer and in the guess.
Answers share most of their terms, so each is worked out once and the rest is addition.
"""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_web.coach.letters import Letters
from wordle_web.game import Clue

#: One row for each answer and one column for each guess, in the narrowest type that fits.
Patterns = NDArray[np.unsignedinteger[Any]]
#: Sets of places in a word, one bit for each place.
Places = NDArray[np.intp]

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
    keys, uses = np.unique(_term_keys(answers), return_inverse=True)
    terms = np.zeros((len(keys), guesses.shape[1]), pattern_type(length))
    in_guesses: dict[int, Places] = {}
    for term, key in zip(terms, keys.tolist(), strict=True):
        letter, in_answer = divmod(key, 2**length)
        if letter not in in_guesses:
            in_guesses = {letter: _places(guesses, letter)}
        _terms(in_answer, length).take(in_guesses[letter], out=term, mode="clip")
    first, *others = uses.reshape(answers.shape)
    total: Patterns = terms[first]
    for use in others:
        total += terms[use]
    return total


def _places(words: Letters, letter: int | Letters) -> Places:
    """Where each word has the letter."""
    bits = (1 << np.arange(len(words), dtype=np.uint16))[:, None]
    places: Places = ((words == letter) * bits).sum(axis=0, dtype=np.uint16).astype(np.intp)
    return places


def _term_keys(answers: Letters) -> NDArray[np.intp]:
    """Each letter of each answer and its places, as one number. A repeat gets 0: no term."""
    keys = np.zeros(answers.shape, np.intp)
    for place, letters in enumerate(answers):
        places = _places(answers, letters)
        is_first = places & (2**place - 1) == 0
        keys[place] = (letters.astype(np.intp) << len(answers) | places) * is_first
    return keys


@lru_cache(maxsize=512)
def _terms(in_answer: int, length: int) -> Patterns:
    """What a letter at these places in the answer adds, for each set of places in a guess."""
    in_guess = np.arange(2**length)
    spare_copies = np.bitwise_count(in_answer & ~in_guess)
    worth = _worth(length)
    correct = worth[length, in_guess & in_answer]
    present = worth[spare_copies, in_guess & ~in_answer]
    terms: Patterns = 2 * correct + present
    return terms


@cache
def _worth(length: int) -> Patterns:
    """At [count, places]: the pattern that marks the first `count` of those places as present."""
    holds = np.arange(2**length)[:, None] >> np.arange(length) & 1
    ranks = holds.cumsum(axis=1)
    values = holds * 3 ** np.arange(length)
    worth = [values.sum(axis=1, where=ranks <= count) for count in range(length + 1)]
    return np.array(worth, pattern_type(length))
