"""Words as arrays. A letter is its index in the alphabet, so every alphabet looks alike."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from wordle_web.languages import Language

#: One column for each word and one row for each place, so that a test of one place is one pass.
Letters = NDArray[np.uint8]
#: One string of indices for each word, which suits searching.
Packed = NDArray[np.bytes_]
#: Yes or no for each word.
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]


def encode(words: Iterable[str], length: int, language: Language) -> Letters:
    """
    >>> encode(["cab", "baa"], 3, Language("en", "English", "abc", ())).tolist()
    [[2, 1], [0, 0], [1, 0]]
    """
    return unpack(pack(words, length, language))


def decode(words: Letters, column: int, language: Language) -> str:
    return language.from_indices(words[:, column].tobytes())


def pack(words: Iterable[str], length: int, language: Language) -> Packed:
    return np.frombuffer(language.indices("".join(words)), f"S{length}")


def unpack(words: Packed) -> Letters:
    return np.ascontiguousarray(words.view(np.uint8).reshape(len(words), words.itemsize).T)


def among(words: Packed, wanted: Packed) -> Mask:
    """Which of some distinct words are wanted. On a huge list this is far quicker than a set."""
    found = np.zeros(len(words), np.bool_)
    if len(words):
        # The stable sort makes short work of words that are nearly in order already.
        order = words.argsort(kind="stable")
        nearest = order[words[order].searchsorted(wanted).clip(max=len(words) - 1)]
        found[nearest[words[nearest] == wanted]] = True
    return found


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
