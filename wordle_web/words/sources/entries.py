"""What every reader produces, and the limits that they share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

MOST_BYTES = 32_000_000
MOST_ENTRIES = 1_000_000
#: A file's layout is judged from this many lines, so that reading stays linear.
SAMPLE = 200

#: Headings that mean "the words are here".
WORD_HEADINGS = frozenset(
    {
        *("word", "words", "wordlist", "answer", "answers", "solution", "solutions"),
        *("term", "terms", "vocab", "vocabulary", "spelling", "spellings", "guesses"),
    }
)


class SourceError(Exception):
    """A source that cannot be used. The message is the cause, in one line."""


class Entry(NamedTuple):
    """A piece of text, and the number of the line, row or item that it came from."""

    place: int
    text: str


@dataclass
class Reading:
    """What may be words, and a note on each decision taken to find them.

    `entries` may be lazy, so `notes` is complete only once they have all been read.
    """

    entries: Iterable[Entry]
    notes: list[str] = field(default_factory=list)
    unit: str = "line"


def too_large() -> SourceError:
    return SourceError(
        f"it is too large: the limit is {MOST_BYTES // 10**6} MB and {MOST_ENTRIES:,} entries"
    )


def excerpt(text: str) -> str:
    """Quote a piece of a source on one short line, with no control characters."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
