"""Which guesses look best one move ahead: those that split the answers into the most groups."""

import numpy as np
from numpy.typing import NDArray

from wordle_web.coach.letters import Indices, Letters, sample, spread
from wordle_web.coach.patterns import Patterns, patterns, winning_pattern

#: Comparing every pair of answers is the fastest way to count groups, up to about this many.
MOST_COMPARED = 250
#: Heats, as (answers sampled, guesses kept): a small sample is enough to drop most guesses.
HEATS = ((40, 2500), (100, 600))
FINALISTS = 150
MOST_IN_FINAL = 4000


def rank(table: Patterns, win: int, count: int) -> Indices:
    """The `count` best columns, best first. Earlier columns win ties."""
    columns = np.arange(table.shape[1])
    for answers, kept in HEATS:
        if len(table) > 1.25 * answers and len(columns) > kept:
            heat = table[spread(len(table), answers)]
            survivors = np.sort(_highest(_merits(heat, win), kept))
            table, columns = table.take(survivors, axis=1), columns[survivors]
    return columns[_highest(_merits(table[spread(len(table), MOST_COMPARED)], win), count)]


def rank_words(guesses: Letters, answers: Letters, count: int) -> Indices:
    """As `rank`, for any number of answers: only the finalists meet more than a sample."""
    win = winning_pattern(len(answers))
    table = patterns(guesses, sample(answers, MOST_COMPARED))
    if answers.shape[1] <= MOST_COMPARED:
        return rank(table, win, count)
    finalists = np.sort(rank(table, win, max(count, FINALISTS)))
    final = patterns(guesses[:, finalists], sample(answers, MOST_IN_FINAL))
    merits = [_merit(column, win) for column in final.T.astype(np.int32, order="C")]
    return finalists[_highest(np.array(merits), count)]


def _merit(column: NDArray[np.int32], win: int) -> int:
    found, sizes = np.unique(column, return_counts=True)
    pairs = (sizes * (sizes - 1)).sum() // 2
    return int((len(found) + (found[-1] == win)) * len(column) ** 2 - pairs)


def _merits(table: Patterns, win: int) -> NDArray[np.int64]:
    """Groups made, plus one for a possible answer. Fewer pairs left together break a tie."""
    groups = 1 + (table.max(axis=0) == win).view(np.uint8)
    pairs = np.zeros(table.shape[1], np.uint16)
    for answer in range(1, len(table)):
        alike = (table[:answer] == table[answer]).view(np.uint8).sum(axis=0, dtype=np.uint8)
        groups += (alike == 0).view(np.uint8)
        pairs += alike
    return groups.astype(np.int64) * len(table) ** 2 - pairs


def _highest(merits: NDArray[np.int64], count: int) -> Indices:
    # Folding the index into the key makes ties fall the same way on every processor.
    size = len(merits)
    keys = np.arange(size) - merits * size
    if size > count:
        keys = np.partition(keys, count)[:count]
    return np.sort(keys) % size
