"""What the goes at a set add up to. Of several under one name, the first at each word counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from wordle_web.names import name_key
from wordle_web.state import Attempt, HandIn, SetWord
from wordle_web.web.sets import stored
from wordle_web.web.sets.opening import OpenSet
from wordle_web.wordlists.names import NEUTRAL


class Row(NamedTuple):
    go: str
    #: As the class's list has it, if it does.
    name: str
    key: str
    #: 1 for the first go under its name.
    nth: int
    #: By slot, for the words that the set has now.
    attempts: dict[int, Attempt]
    #: The name that the pupil typed.
    typed: str

    @property
    def found(self) -> int:
        return sum(bool(attempt.outcome) for attempt in self.attempts.values())


class WordResult(NamedTuple):
    slot: int
    word: SetWord
    letters: str
    played: int
    missed: int
    #: On average, for those who found it.
    guesses: float
    hints: int

    @property
    def hardness(self) -> tuple[float, float, int]:
        return self.missed / (self.played or 1), self.guesses, self.hints


@dataclass
class Results:
    set: OpenSet
    #: By name.
    rows: list[Row]
    #: The class's list, by the key of each name.
    pupils: dict[str, str]

    @classmethod
    def of(cls, opened: OpenSet, goes: Iterable[HandIn], pupils: Sequence[str] = ()) -> Self:
        listed = {name_key(name): name for name in pupils}
        seen: Counter[str] = Counter()
        rows = []
        for go in sorted(goes, key=lambda go: (not go.played, go.began)):
            name = opened.corrections.names.get(go.go, go.pupil or "?")
            seen[key := name_key(name)] += 1
            tries = {n: a for n, a in enumerate(go.attempts) if a.round and n in opened.words}
            rows.append(Row(go.go, listed.get(key, name), key, seen[key], tries, go.pupil))
        names = {row.key: NEUTRAL.normalise(row.name) for row in rows if row.nth == 1}
        order = {key: place for place, key in enumerate(listed)}
        rows.sort(key=lambda row: (order.get(row.key, len(order)), names[row.key], row.key))
        return cls(opened, rows, listed)

    @classmethod
    def in_store(cls, opened: OpenSet, pupils: Sequence[str]) -> Self:
        removed = set(opened.corrections.removed)
        goes = (go for go in stored.read_goes(opened.code) if go.go not in removed)
        return cls.of(opened, goes, pupils)

    @cached_property
    def counted(self) -> dict[str, Row]:
        """By the key of each name: her first go, with later ones for the words that it left."""
        counted: dict[str, Row] = {}
        for row in self.rows:
            first = counted.setdefault(row.key, row)
            if row.attempts.keys() - first.attempts.keys() and not self.is_finished(first):
                counted[row.key] = first._replace(attempts=row.attempts | first.attempts)
        return counted

    def adds_words(self, row: Row) -> bool:
        """Whether a later go counts for some word."""
        first = next(each for each in self.rows if each.key == row.key)
        return not self.is_finished(first) and bool(row.attempts.keys() - first.attempts.keys())

    @cached_property
    def words(self) -> list[WordResult]:
        """The hardest first."""
        results = map(self._word_result, self.set.words)
        return sorted(results, key=lambda result: result.hardness, reverse=True)

    @property
    def missed(self) -> tuple[SetWord, ...]:
        return tuple(each.word for each in self.words if each.missed)

    @property
    def not_started(self) -> list[str]:
        return [name for key, name in self.pupils.items() if key not in self.counted]

    @property
    def not_finished(self) -> list[str]:
        return [row.name for row in self.counted.values() if not self.is_finished(row)]

    @property
    def not_listed(self) -> list[str]:
        return [row.name for row in self.counted.values() if not self.is_listed(row)]

    def is_finished(self, row: Row) -> bool:
        return len(row.attempts) >= self.set.dealt

    def is_listed(self, row: Row) -> bool:
        return not self.pupils or row.key in self.pupils

    def _word_result(self, slot: int) -> WordResult:
        tries = [row.attempts[slot] for row in self.counted.values() if slot in row.attempts]
        wins = [each.outcome for each in tries if each.outcome]
        word, letters = self.set.words[slot], self.set.slots[slot]
        guesses, hints = sum(wins) / (len(wins) or 1), sum(each.hints for each in tries)
        return WordResult(slot, word, letters, len(tries), len(tries) - len(wins), guesses, hints)
