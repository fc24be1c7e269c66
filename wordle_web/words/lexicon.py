"""The words that one site plays with."""

import random
from collections.abc import Iterable, Mapping, Sequence

from wordle_web.words.spelling import ENGLISH, normalise


def by_length(words: Iterable[str]) -> dict[int, tuple[str, ...]]:
    """Group and sort words, so that nothing depends on the order of a list's lines."""
    groups: dict[int, list[str]] = {}
    for word in dict.fromkeys(words):
        groups.setdefault(len(word), []).append(word)
    return {length: tuple(sorted(groups[length])) for length in sorted(groups)}


class Lexicon:
    """Answers and accepted guesses, by length. Blocked words are guesses but never answers."""

    alphabet = ENGLISH
    normalise = staticmethod(normalise)

    def __init__(
        self,
        answers: Sequence[str],
        dictionary: Sequence[str],
        *,
        blocked: Iterable[str] = (),
        definitions: Mapping[str, str] | None = None,
        default_length: int | None = None,
    ) -> None:
        self.blocked = frozenset(blocked)
        self.answers = by_length(word for word in answers if word not in self.blocked)
        #: Every listed guess, answers included.
        self.guesses = by_length([*dictionary, *answers])
        #: None stands for any of the lengths.
        self.default_length = self.lengths[0] if len(self.lengths) == 1 else default_length
        self._dictionary_lengths = frozenset(map(len, dictionary))
        self._listed = frozenset().union(*self.guesses.values())
        self._definitions = definitions or {}

    @property
    def lengths(self) -> list[int]:
        return list(self.answers)

    def can_spell(self, word: str) -> bool:
        return self.alphabet.spells(word)

    def has_dictionary(self, length: int) -> bool:
        return length in self._dictionary_lengths

    def is_listed(self, word: str) -> bool:
        return word in self._listed

    def define(self, word: str) -> list[tuple[str, str]]:
        """The word's (part of speech, meaning) pairs, if any are bundled."""
        fields = self._definitions.get(word, "").split("\t")
        return list(zip(fields[::2], fields[1::2], strict=False))

    def pick_length(self, chance: random.Random) -> int:
        """A length, as likely as its share of the answers."""
        return chance.choices(self.lengths, [len(words) for words in self.answers.values()])[0]

    def pick_answer(self, length: int | None, recent: Sequence[str] = ()) -> str:
        """A random answer, of any length for None, avoiding `recent` (oldest first) if it can."""
        chance = random.SystemRandom()
        pools = [self.answers[length]] if length else list(self.answers.values())
        total = sum(map(len, pools))
        in_pool = [word for word in recent if length in (None, len(word))]
        avoided = in_pool[::-1][: total - 1]
        while True:
            word = chance.choice(self.answers[length or self.pick_length(chance)])
            if word not in avoided:
                return word
