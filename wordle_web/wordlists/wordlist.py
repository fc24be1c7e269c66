"""Turning pieces of text into words, with an account of everything that was left out."""

import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from wordle_web.languages import LONGEST, SHORTEST, Language
from wordle_web.wordlists.facts import (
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
from wordle_web.wordlists.riddles import one_line
from wordle_web.wordlists.vocabulary import LONE_HEADERS, NEUTRAL

WRAPPING = " \t\xa0\u202f\u200b\"'`“”‘’„«»[]*_.,;:!¡"  # noqa: RUF001
#: Grave, acute and circumflex. Unlike the tilde of Ñ, they seldom make another letter.
_PLAIN_ACCENTS = ("\u0300", "\u0301", "\u0302")
#: No word has this many characters, even with every mark that it could carry.
_LONGEST_TEXT = 8 * LONGEST


@dataclass
class WordList:
    language: Language = field(repr=False)
    unit: Unit = Unit.LINE
    entries: list[Entry] = field(default_factory=list)
    #: These are in `skipped` too.
    blocked: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    @cached_property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    def snapshot(self) -> str:
        """The words, one a line, so that reading them back gives the same words, in any order."""
        words = self.words
        if len(words) > 1 and words[0] in LONE_HEADERS:
            # On the first line, it would be taken for a header.
            words = sorted(words, key=LONE_HEADERS.__contains__)
            words = ["word", *words] if words[0] in LONE_HEADERS else words
        return "\n".join(words)


class Collector:
    """Builds a `WordList` as a reader goes, and stops the reader at the limit."""

    #: Whether a few words with spaces between them can be one entry.
    has_phrases = False

    def __init__(self, language: Language, blocked: Container[str], limits: Limits) -> None:
        self.language = language
        self.limits = limits
        self.unit = Unit.LINE
        self._blocked = blocked
        self._list = WordList(language)
        self._seen: set[str] = set()
        self._characters: set[str] = set()
        self._room = limits.most_entries

    def add(self, place: int, text: str, riddle: str = "") -> None:
        """Keep `text` as one word, or record why not."""
        bare = text.strip(WRAPPING)[:_LONGEST_TEXT]
        word = self.language.normalise(bare)
        if reason := self._fault(word):
            self.skip(place, text, reason)
            return
        spelling = word
        if bare != word:
            spelling = self.language.spelling(bare)
            self._characters.update("" if bare.isascii() else NEUTRAL.spelling(bare))
        # Sharing one string between word and spelling keeps a long list small.
        entry = Entry(
            word, word if spelling == word else spelling, riddle and one_line(riddle), place
        )
        self._seen.add(word)
        if word in self._blocked:
            self._list.blocked.append(entry)
            self.skip(place, text, Reason.BLOCKED)
        else:
            self._count()
            self._list.entries.append(entry)

    def has_only_letters(self, text: str) -> bool:
        word = self.language.normalise(text.strip(WRAPPING)[:_LONGEST_TEXT])
        return len(word) > 1 and self.language.spells(word)

    def skip(self, place: int, text: str, reason: Reason) -> None:
        self._count()
        self._list.skipped.append(Skipped(place, one_line(text), reason))

    def record(self, decision: Decision) -> None:
        self._list.decisions.append(decision._replace(text=one_line(decision.text)))

    def finish(self) -> WordList:
        if folded := other_letters(self._characters, self.language):
            self.record(Decision(Topic.FOLDED, names=folded))
        self._list.unit = self.unit
        self._list.skipped.sort(key=attrgetter("place"))
        return self._list

    def _count(self) -> None:
        self._room -= 1
        if self._room < 0:
            raise SourceError(SourceFault.TOO_MANY_ENTRIES, self.limits.most_entries)

    def _fault(self, word: str) -> Reason | None:
        if not word or not self.language.spells(word):
            return Reason.PHRASE if " " in word else Reason.OTHER_CHARACTERS
        if len(word) < SHORTEST:
            return Reason.TOO_SHORT
        if len(word) > LONGEST:
            return Reason.TOO_LONG
        return Reason.DUPLICATE if word in self._seen else None


def other_letters(characters: Iterable[str], language: Language) -> tuple[str, ...]:
    """Those that are played as another letter, and not merely without an accent."""
    folded = (char for char in set(characters) if language.normalise(char) not in {char, ""})
    decomposed = {char: unicodedata.normalize("NFD", char) for char in folded}
    return tuple(sorted(c for c, parts in decomposed.items() if not parts.endswith(_PLAIN_ACCENTS)))
