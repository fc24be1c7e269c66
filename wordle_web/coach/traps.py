"""Under a clue rule, an opener that reveals much of _ATCH may leave too few turns to finish."""

import numpy as np

from wordle_web.coach.letters import encode
from wordle_web.coach.patterns import clues_of, patterns
from wordle_web.coach.situation import Situation
from wordle_web.game import Row

#: A group larger than this has so much unrevealed that there is room to manoeuvre.
LARGEST_TRAP = 30
#: Correct tiles count two, and present ones one.
LEAST_REVEALED = 3


def likely_traps(start: Situation, opener: str, guesses_left: int) -> list[Row]:
    """The opener's outcomes that leave more answers than turns, the most binding first."""
    table = patterns(encode([opener], start.length), start.candidates())
    found, sizes = np.unique(table.astype(np.int32), return_counts=True)
    risky = found[(sizes >= guesses_left) & (sizes <= LARGEST_TRAP)]
    rows = [Row(opener, clues_of(pattern, start.length)) for pattern in risky.tolist()]
    binding = [row for row in rows if sum(row.clues) >= LEAST_REVEALED]
    return sorted(binding, key=lambda row: -sum(row.clues))
