"""What the clues so far prove about the answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from wordle_web.game.clues import Clue, Row
from wordle_web.game.phrases import copies, ordinal, series


@dataclass
class Knowledge:
    """Facts drawn from rows alone. Places count from 0."""

    length: int
    placed: dict[int, str] = field(default_factory=dict)
    #: The fewest copies the answer can have of each letter that was found.
    at_least: dict[str, int] = field(default_factory=dict)
    #: Letters with no copies beyond `at_least`, because one of their tiles was absent.
    capped: set[str] = field(default_factory=set)
    not_at: dict[str, set[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, rows: Iterable[Row], length: int) -> Self:
        known = cls(length)
        for row in rows:
            known._learn(row)
        return known

    def _learn(self, row: Row) -> None:
        found = ""
        for place, (letter, clue) in enumerate(zip(row.guess, row.clues, strict=True)):
            if clue is Clue.CORRECT:
                self.placed[place] = letter
            else:
                self.not_at.setdefault(letter, set()).add(place)
            if clue is Clue.ABSENT:
                self.capped.add(letter)
            else:
                found += letter
        for letter in found:
            self.at_least[letter] = max(found.count(letter), self.at_least.get(letter, 0))

    def unused_by(self, word: str) -> Iterator[str]:
        """Each revealed letter that `word` fails to reuse, as a clause."""
        for place, letter in sorted(self.placed.items()):
            if word[place] != letter:
                yield f"the {ordinal(place)} letter must be {letter.upper()}"
        for letter, count in self.at_least.items():
            if word.count(letter) < count:
                yield f"it must contain {copies(count, letter) if count > 1 else letter.upper()}"

    def ignored_by(self, word: str) -> Iterator[str]:
        """Each thing that `word` tries although it is ruled out, as a clause."""
        for place, letter in enumerate(word):
            count = self.at_least.get(letter, 0)
            if letter in self.capped and word.count(letter) > count:
                yield f"the answer has {'exactly ' if count else ''}{copies(count, letter)}"
            elif place in self.not_at.get(letter, ()):
                yield f"{letter.upper()} is not {ordinal(place)}"

    @property
    def pattern(self) -> str:
        """The placed letters, such as "_ _ O _ T"."""
        return " ".join(self.placed.get(place, "_") for place in range(self.length)).upper()

    @property
    def facts(self) -> list[str]:
        """Sentences that say what `pattern` cannot."""
        facts = [self._fact(letter) for letter in sorted(self.at_least)]
        if absent := sorted(self.capped - self.at_least.keys()):
            facts.append(f"Not in the word: {' '.join(absent).upper()}")
        return [fact for fact in facts if fact]

    def _fact(self, letter: str) -> str:
        count = self.at_least[letter]
        amount = f"{'Exactly' if letter in self.capped else 'At least'} {copies(count, letter)}"
        if list(self.placed.values()).count(letter) >= count:
            return f"{amount}." if letter in self.capped else ""
        places = [ordinal(place) for place in sorted(self.not_at[letter])]
        return f"{amount}, not {series(places, 'or')}."
