"""What the clues so far prove about the answer. Places count from 0."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wordle_web.game.clues import Clue, Row


class MissingAt(NamedTuple):
    """The guess lacks a letter that is known to be in this place."""

    letter: str
    place: int


class TooFew(NamedTuple):
    """The guess has fewer of a letter than the `copies` that were found."""

    letter: str
    copies: int


class TooMany(NamedTuple):
    """The guess has more of a letter than the answer's `copies`, which may be none."""

    letter: str
    copies: int


class RuledOutAt(NamedTuple):
    """The guess has a letter where it is known not to be."""

    letter: str
    place: int


#: One way in which a guess goes against the clues.
Breach = MissingAt | TooFew | TooMany | RuledOutAt


class LetterCount(NamedTuple):
    letter: str
    copies: int
    is_exact: bool
    #: Where it is not. Empty once every copy that was found has its place.
    not_at: tuple[int, ...]


@dataclass
class Knowledge:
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

    def reveal(self, place: int, letter: str) -> None:
        self.placed[place] = letter
        in_place = list(self.placed.values()).count(letter)
        self.at_least[letter] = max(in_place, self.at_least.get(letter, 0))

    def unused_by(self, word: str) -> Iterator[Breach]:
        """Each revealed letter that `word` fails to reuse."""
        for place, letter in sorted(self.placed.items()):
            if word[place] != letter:
                yield MissingAt(letter, place)
        for letter, copies in self.at_least.items():
            if word.count(letter) < copies:
                yield TooFew(letter, copies)

    def ignored_by(self, word: str) -> Iterator[Breach]:
        """Each thing that `word` tries although it is ruled out."""
        for place, letter in enumerate(word):
            copies = self.at_least.get(letter, 0)
            if letter in self.capped and word.count(letter) > copies:
                yield TooMany(letter, copies)
            elif place in self.not_at.get(letter, ()):
                yield RuledOutAt(letter, place)

    @property
    def absent(self) -> set[str]:
        return self.capped - self.at_least.keys()

    @property
    def counts(self) -> Iterator[LetterCount]:
        """What is known of each letter that was found, beyond what `placed` shows."""
        placed = list(self.placed.values())
        for letter, copies in self.at_least.items():
            is_exact = letter in self.capped
            if placed.count(letter) < copies:
                yield LetterCount(letter, copies, is_exact, tuple(sorted(self.not_at[letter])))
            elif is_exact:
                yield LetterCount(letter, copies, is_exact, ())
