"""Words as arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

#: One column for each word and one row for each place, so that a test of one place is one pass.
Letters = NDArray[np.uint8]
#: One string for each word, which suits searching.
Packed = NDArray[np.bytes_]
#: Yes or no for each word.
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]


def encode(words: Sequence[str], length: int) -> Letters:
    return unpack(pack(words, length))


def pack(words: Sequence[str], length: int) -> Packed:
    return np.frombuffer("".join(words).encode("ascii"), f"S{length}")


def unpack(words: Packed) -> Letters:
    return np.ascontiguousarray(words.view(np.uint8).reshape(len(words), words.itemsize).T)


def without(in_order: Packed, unwanted: Packed) -> Packed:
    """Sorted words, less some. On a huge list this is far quicker than a Python set."""
    if not len(in_order):
        return in_order
    nearest = in_order.searchsorted(unwanted).clip(max=len(in_order) - 1)
    return np.delete(in_order, nearest[in_order[nearest] == unwanted])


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
