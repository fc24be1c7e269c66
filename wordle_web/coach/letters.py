"""Words as arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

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
