"""Under a clue rule, an opener that reveals much of _ATCH may leave too few turns to finish."""

from collections.abc import Sequence

import numpy as np

from wordle_web.coach.position import Position
from wordle_web.coach.solver.patterns import clues_of, patterns
from wordle_web.coach.solver.search import Search
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.tree import Tree
from wordle_web.coach.solver.work import sifting_work
from wordle_web.game import Row

#: A group larger than this has so much unrevealed that there is room to manoeuvre.
LARGEST_TRAP = 30
#: Correct tiles count two, and present ones one.
LEAST_REVEALED = 3
#: How many openers are worth checking, and the work allowed in all and for one trap.
OPENERS_CHECKED = 6
BUDGET = 90_000
BUDGET_PER_TRAP = 9_000


def safest_opener(start: Sieve, openers: Sequence[str], position: Position) -> str:
    """The first opener that is not shown to lose a game before the budget is spent."""
    work = 0
    for opener in openers:
        for row in likely_traps(start, opener, position.guesses_left):
            if work > BUDGET:
                return opener
            tree = Tree.of(start.after(row, position.rules.clue_rule), position.after(row))
            is_safe = Search(tree, BUDGET_PER_TRAP).can_always_win()
            work += tree.work + sifting_work(start.words)
            if not is_safe:
                break
        else:
            return opener
    return openers[0]


def likely_traps(start: Sieve, opener: str, guesses_left: int) -> list[Row]:
    """The opener's outcomes that leave more candidates than turns, the most binding first."""
    table = patterns(start.encode(opener), start.candidates())
    found, sizes = np.unique(table.astype(np.int32), return_counts=True)
    risky = found[(sizes >= guesses_left) & (sizes <= LARGEST_TRAP)]
    rows = [Row(opener, clues_of(pattern, start.length)) for pattern in risky.tolist()]
    binding = [row for row in rows if sum(row.clues) >= LEAST_REVEALED]
    return sorted(binding, key=lambda row: -sum(row.clues))
