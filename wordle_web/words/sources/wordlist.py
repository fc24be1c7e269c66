"""Turning entries into words, with an account of everything that was left out."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wordle_web.words.sources.entries import (
    MOST_ENTRIES,
    WORD_HEADINGS,
    Reading,
    excerpt,
    too_large,
)
from wordle_web.words.spelling import ENGLISH, LONGEST, SHORTEST, normalise

WRAPPING = " \t\"'`“”‘’„«»[]*_.,;!"  # noqa: RUF001
NAMED_IN_SUMMARY = 5


class Skipped(NamedTuple):
    place: int
    text: str
    reason: str


@dataclass
class WordList:
    notes: list[str]
    unit: str
    words: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    @classmethod
    def of(cls, reading: Reading, blocked: Container[str]) -> Self:
        found = cls(reading.notes, reading.unit)
        seen: set[str] = set()
        for count, (place, text) in enumerate(reading.entries):
            if count == MOST_ENTRIES:
                raise too_large()
            word = normalise(text).strip(WRAPPING)
            if reason := "a duplicate" if word in seen else _fault(word):
                found.skipped.append(Skipped(place, text, reason))
                continue
            seen.add(word)
            if word in blocked:
                found.blocked.append(word)
                found.skipped.append(Skipped(place, text, "on the blocklist"))
            else:
                found.words.append(word)
        return found

    def snapshot(self) -> str:
        """The words, one a line, so that reading them back gives the same words."""
        if self.words[0] in WORD_HEADINGS:
            # On the first line, it would be taken for a header.
            return "\n".join(sorted(self.words, key=lambda word: word in WORD_HEADINGS))
        return "\n".join(self.words)

    def report(self) -> Iterator[str]:
        """Every decision, every skipped entry, and the counts by length."""
        yield from (f"Note: {note}." for note in self.notes)
        for place, text, reason in self.skipped:
            yield f"Skipped {self.unit} {place}, {excerpt(text)}: {reason}."
        for length, count in sorted(Counter(map(len, self.words)).items()):
            yield f"{length} letters: {count:,}"
        yield f"Words kept: {len(self.words):,}. Entries skipped: {len(self.skipped):,}."

    def summary(self) -> str:
        """The gist of `report`, in one line."""
        parts = [f"{len(self.words):,} word{'' if len(self.words) == 1 else 's'}"]
        if self.skipped:
            first = self.skipped[:NAMED_IN_SUMMARY]
            named = ", ".join(f"{excerpt(text)} ({reason})" for _, text, reason in first)
            more = ", ..." if len(self.skipped) > len(first) else ""
            parts.append(f"skipped {len(self.skipped):,}: {named}{more}")
        return "; ".join(parts + self.notes)

    def why_empty(self) -> str:
        if not self.skipped and not self.notes:
            return "it is empty: no words were found"
        return f"it has no usable words: {self.summary()}"


def _fault(word: str) -> str | None:
    if not word or not ENGLISH.spells(word):
        return "not only the letters A to Z"
    if len(word) < SHORTEST:
        return f"shorter than {SHORTEST} letters"
    if len(word) > LONGEST:
        return f"longer than {LONGEST} letters"
    return None
