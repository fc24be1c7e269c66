"""The words that one site plays with, in one language."""

import random
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from itertools import chain, groupby
from typing import Self

from wordle_web.languages.folder import Folder
from wordle_web.languages.language import Language

USUAL_LENGTH = 5
#: A list this short is a class's spelling list: its players may know every word on it.
SHORT_LIST = 30


def by_length(words: Iterable[str]) -> dict[int, tuple[str, ...]]:
    """Group and sort words, so that nothing depends on the order of a list's lines.

    The order is by code point, which the daily schedule and the stored openers rely on.
    """
    in_order = sorted(dict.fromkeys(sorted(words)), key=len)
    return {length: tuple(group) for length, group in groupby(in_order, len)}


class Lexicon:
    """Answers and accepted guesses, by length. Blocked words are guesses but never answers."""

    def __init__(
        self,
        folder: Folder,
        answers: Sequence[str],
        dictionary: Sequence[str],
        *,
        blocked: Iterable[str] = (),
        retired: Iterable[str] = (),
        definitions: Mapping[str, str] | None = None,
        default_length: int | None = None,
    ) -> None:
        """Sort out the words. `answers` are spellings, and `definitions` go before the folder's.

        `retired` words are harmless, but are answers no longer.
        """
        self.folder = folder
        self.language: Language = folder.language
        self.blocked = frozenset(blocked)
        words = self.language.normalise("\n".join(answers)).split()
        self.never_dealt = self.blocked.union(retired)
        self.answers = by_length(word for word in words if word not in self.never_dealt)
        #: None stands for any of the lengths.
        self.default_length = self.lengths[0] if len(self.lengths) == 1 else default_length
        self._spellings = {w: s for w, s in zip(words, answers, strict=True) if w != s}
        self._dictionary_lengths = frozenset(map(len, dictionary))
        self._in_listed_order = [*dictionary, *words]
        self._listed = frozenset(self._in_listed_order)
        self._definitions = definitions or {}

    @classmethod
    def of(cls, folder: Folder) -> Self:
        """A bundled language as it ships."""
        return cls(
            folder,
            folder.read_words("answers"),
            folder.read_words("guesses"),
            blocked=folder.read_words("blocklist"),
            retired=folder.read_words("retired"),
            default_length=USUAL_LENGTH,
        )

    @cached_property
    def guesses(self) -> dict[int, tuple[str, ...]]:
        """Every listed guess, answers included. Only the coach needs them in order."""
        return by_length(self._in_listed_order)

    @property
    def lengths(self) -> list[int]:
        return list(self.answers)

    def count(self, length: int | None = None) -> int:
        """How many answers there are, of one length or of all."""
        return sum(len(words) for n, words in self.answers.items() if length in (None, n))

    def normalise(self, text: str) -> str:
        return self.language.normalise(text)

    def can_spell(self, word: str) -> bool:
        return self.language.spells(word)

    def has_dictionary(self, length: int) -> bool:
        return length in self._dictionary_lengths

    def is_listed(self, word: str) -> bool:
        return word in self._listed

    def spelling(self, word: str) -> str:
        written = self._spellings.get(word) or self.folder.spellings.get(word)
        return written or self.language.with_final(word)

    def in_capitals(self, word: str) -> str:
        """A word as the reveal shows it."""
        return self.language.upper(self.spelling(word))

    def define(self, word: str) -> list[tuple[str, str]]:
        """The word's (part of speech, meaning) pairs. A host's own has no part of speech."""
        if word in self._definitions:
            return [("", self._definitions[word])]
        fields = self.folder.definitions.get(word, "").split("\t")
        return list(zip(fields[::2], fields[1::2], strict=False))

    def pick_length(self, chance: random.Random) -> int:
        """A length, as likely as its share of the answers."""
        return chance.choices(self.lengths, [len(words) for words in self.answers.values()])[0]

    def pick_answer(
        self, length: int | None, recent: Sequence[str] = (), reserved: Sequence[str] = ()
    ) -> str:
        """A random answer, of any length for None.

        If it can, it avoids `reserved`, and then `recent`, which has the oldest first.
        """
        chance = random.SystemRandom()
        unwanted = dict.fromkeys(filter(self.is_answer, [*reserved, *reversed(recent)]))
        in_pool = [word for word in unwanted if length in (None, len(word))]
        avoided = set(in_pool[: self.count(length) - 1])
        while True:
            word = chance.choice(self.answers[length or self.pick_length(chance)])
            if word not in avoided:
                return word

    def seeded_answer(self, seed: int, length: int | None) -> str:
        """A seed's answer: the same on any site with this list, and unrelated to the dailies."""
        pool = self.answers[length] if length else list(chain(*self.answers.values()))
        return pool[int.from_bytes(sha256(f"game {seed}".encode()).digest()) % len(pool)]

    def is_answer(self, word: str) -> bool:
        answers = self.answers.get(len(word), ())
        place = bisect_left(answers, word)
        return answers[place : place + 1] == (word,)
