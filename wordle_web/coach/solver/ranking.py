"""Which guesses look best one move ahead.

A guess's *merit* is the number of groups that it makes, plus one if it could win. Against CATCH,
HATCH and MATCH, both CATCH and CHOMP have a merit of 3. Of equal merits, the one that leaves fewer
pairs of candidates together is better, and after that the earlier one.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_web.coach.solver.letters import Indices, Letters, sample, spread
from wordle_web.coach.solver.patterns import Patterns, patterns, winning_pattern

#: The most candidates that `rank` takes: it compares every pair of them, and counts in bytes.
MOST_RANKED = 250
#: Heats, as (candidates sampled, guesses kept). A small sample is enough to drop most guesses.
HEATS = ((40, 2500), (100, 600))
#: A heat saves time only when there are this many times more candidates than it samples.
WORTH_A_HEAT = 1.25
#: With still more candidates, only this many guesses meet a large sample of them.
FINALISTS = 100
MOST_IN_FINAL = 2500

Counts = NDArray[np.integer[Any]]


class Ranking(NamedTuple):
    """Guesses by their column, best first."""

    columns: Indices
    merits: Counts


def rank(table: Patterns, win: int, count: int) -> Ranking:
    """The `count` best guesses in a table of patterns, where `win` is the winning pattern."""
    columns = np.arange(table.shape[1])
    for sampled, kept in HEATS:
        if len(table) > WORTH_A_HEAT * sampled and len(columns) > kept:
            heat = table[spread(len(table), sampled)]
            survivors = np.sort(_best(*_measure_by_comparing(heat, win), kept))
            table, columns = table.take(survivors, axis=1), columns[survivors]
    merits, pairs = _measure_by_comparing(table, win)
    best = _best(merits, pairs, count)
    return Ranking(columns[best], merits[best])


def best_splitters(guesses: Letters, candidates: Letters, count: int) -> Indices:
    """The `count` best guesses, for any number of candidates."""
    win = winning_pattern(len(candidates))
    table = patterns(guesses, sample(candidates, MOST_RANKED))
    if candidates.shape[1] <= MOST_RANKED:
        return rank(table, win, count).columns
    finalists = np.sort(rank(table, win, FINALISTS).columns)
    final = patterns(guesses[:, finalists], sample(candidates, MOST_IN_FINAL))
    return finalists[_best(*_measure_by_sorting(final, win), count)]


def _measure_by_comparing(table: Patterns, win: int) -> tuple[Counts, Counts]:
    """Each guess's merit and pairs: the quick way for few candidates and many guesses."""
    earlier_alike = np.zeros(table.shape, np.uint8)
    for later in range(1, len(table)):
        earlier_alike[later:] += (table[later:] == table[later - 1]).view(np.uint8)
    groups = (earlier_alike == 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return groups + (table.max(axis=0) == win), earlier_alike.sum(axis=0, dtype=np.uint16)


def _measure_by_sorting(table: Patterns, win: int) -> tuple[Counts, Counts]:
    """Each guess's merit and pairs: the quick way for many candidates and few guesses."""
    merits, pairs = [], []
    for column in table.T.astype(np.int32, order="C"):
        found, sizes = np.unique(column, return_counts=True)
        merits.append(len(found) + (found[-1] == win))
        pairs.append((sizes * (sizes - 1)).sum() // 2)
    return np.array(merits), np.array(pairs)


def _best(merits: Counts, pairs: Counts, count: int) -> Indices:
    # No two keys are equal, so ties cannot fall differently on another processor.
    size = len(merits)
    keys = (pairs - merits * np.int64(MOST_IN_FINAL**2)) * size + np.arange(size)
    if size > count:
        keys = np.partition(keys, count)[:count]
    best: Indices = np.sort(keys) % size
    return best
