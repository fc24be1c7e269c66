"""How much work each step of the search counts as, in units of very roughly a microsecond.

The rates were fitted to timings. They decide where a search stops, so changing one changes picks.
"""

from wordle_web.coach.solver.letters import Letters
from wordle_web.coach.solver.patterns import Patterns

#: Working out what one row demands under a clue rule.
DEMANDS_WORK = 12

_SPLIT_SETUP = 7
_CANDIDATES_SPLIT_PER_UNIT = 3

_SELF_SPLIT_SETUP = 3
_PAIRS_COMPARED_PER_UNIT = 40

_RANKING_SETUP = 60
_UNITS_PER_CANDIDATE_RANKED = 3
_GUESSES_RANKED_PER_UNIT = 150
_BYTES_SCANNED_PER_UNIT = 25_000
#: Ranking scans its table a few times, and once more for each candidate until heats take over.
_FIXED_SCANS = 8
_MOST_FURTHER_SCANS = 50

_SIFTING_SETUP = 700
_LETTERS_SIFTED_PER_UNIT = 300


def split_work(candidates: int) -> int:
    """Sorting candidates into groups by one guess."""
    return _SPLIT_SETUP + candidates // _CANDIDATES_SPLIT_PER_UNIT


def self_split_work(candidates: int) -> int:
    """Trying each member of a group against the others."""
    return _SELF_SPLIT_SETUP + candidates + candidates**2 // _PAIRS_COMPARED_PER_UNIT


def ranking_work(table: Patterns) -> int:
    candidates, guesses = len(table), len(table[0])
    scans = _FIXED_SCANS + min(candidates, _MOST_FURTHER_SCANS)
    return (
        _RANKING_SETUP
        + candidates * _UNITS_PER_CANDIDATE_RANKED
        + guesses // _GUESSES_RANKED_PER_UNIT
        + table.nbytes * scans // _BYTES_SCANNED_PER_UNIT
    )


def sifting_work(words: Letters) -> int:
    """Narrowing a whole sieve by one row."""
    return _SIFTING_SETUP + words.size // _LETTERS_SIFTED_PER_UNIT
