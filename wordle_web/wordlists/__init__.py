"""Reading people's own word lists: a host's at start-up, and a teacher's for a set.

`fetching` gets the bytes, `parsing` finds the words, and a `WordList` accounts for every line.
`sets` reads a teacher's list with the same parts, and lets her choose. Both give facts,
which `wordle_web.messages` puts into words.
"""

from wordle_web.wordlists.export import to_csv
from wordle_web.wordlists.facts import (
    HOST_LIMITS,
    Decision,
    Entry,
    Limits,
    Reason,
    Skipped,
    SourceError,
    SourceFault,
    Topic,
    Unit,
)
from wordle_web.wordlists.fetching import read_source, safe_name
from wordle_web.wordlists.wordlist import WordList

__all__ = [
    "HOST_LIMITS",
    "Decision",
    "Entry",
    "Limits",
    "Reason",
    "Skipped",
    "SourceError",
    "SourceFault",
    "Topic",
    "Unit",
    "WordList",
    "read_source",
    "safe_name",
    "to_csv",
]
