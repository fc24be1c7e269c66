"""What a set's results add up to. Of several under one name, the first at each word counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple, Self

from wordle_web.classroom.progress import Attempt, HandIn
from wordle_web.classroom.sets import LoadedSet, SetWord
from wordle_web.names import name_key
from wordle_web.wordlists.names import NEUTRAL

#: For one stored set. Past this, it takes only those of the pupils on its class's list.
MOST_RESULTS = 2000


class PupilResult(NamedTuple):
    """One playthrough, as a line of the report."""

    #: That of its `HandIn`.
    id: str
    #: As the class's list has it, if it does.
    name: str
    #: Its `name_key`.
    key: str
    #: 1 for the first playthrough under its name.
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
    """The report on one set."""

    set: LoadedSet
    #: By name.
    rows: list[PupilResult]
    #: The class's list, by the key of each name.
    pupils: dict[str, str]

    @classmethod
    def of(cls, loaded: LoadedSet, hand_ins: Iterable[HandIn], pupils: Sequence[str] = ()) -> Self:
        listed = {name_key(name): name for name in pupils}
        seen: Counter[str] = Counter()
        rows = []
        for each in sorted(hand_ins, key=lambda each: (not each.played, each.began)):
            name = loaded.corrections.names.get(each.id, each.pupil or "?")
            seen[key := name_key(name)] += 1
            tries = {n: a for n, a in enumerate(each.attempts) if a.round and n in loaded.words}
            rows.append(
                PupilResult(each.id, listed.get(key, name), key, seen[key], tries, each.pupil)
            )
        names = {result.key: NEUTRAL.normalise(result.name) for result in rows if result.nth == 1}
        order = {key: place for place, key in enumerate(listed)}
        rows.sort(
            key=lambda result: (order.get(result.key, len(order)), names[result.key], result.key)
        )
        return cls(loaded, rows, listed)

    @cached_property
    def counted(self) -> dict[str, PupilResult]:
        """By the key of each name: her first result, with later ones for the words that it left."""
        counted: dict[str, PupilResult] = {}
        for result in self.rows:
            first = counted.setdefault(result.key, result)
            if result.attempts.keys() - first.attempts.keys() and not self.is_finished(first):
                counted[result.key] = first._replace(attempts=result.attempts | first.attempts)
        return counted

    def adds_words(self, result: PupilResult) -> bool:
        """Whether a later result under one name counts for some word."""
        first = next(each for each in self.rows if each.key == result.key)
        return not self.is_finished(first) and bool(result.attempts.keys() - first.attempts.keys())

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
        return [result.name for result in self.counted.values() if not self.is_finished(result)]

    @property
    def not_listed(self) -> list[str]:
        return [result.name for result in self.counted.values() if not self.is_listed(result)]

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MOST_RESULTS

    def suggested_names(self) -> dict[str, str]:
        """By the id of each result that is not on the list: the one pupil left with a like name."""
        left = {key: name for key, name in self.pupils.items() if key not in self.counted}

        def fitting(result: PupilResult) -> list[str]:
            words = set(result.key.split())
            wider = [key for key in left if words <= set(key.split()) or set(key.split()) <= words]
            return [left[key] for key in wider or get_close_matches(result.key, left, cutoff=0.8)]

        found = {each.id: fitting(each) for each in self.rows if not self.is_listed(each)}
        return {id_: names[0] for id_, names in found.items() if len(names) == 1}

    def is_finished(self, result: PupilResult) -> bool:
        return len(result.attempts) >= self.set.dealt

    def is_listed(self, result: PupilResult) -> bool:
        return not self.pupils or result.key in self.pupils

    def _word_result(self, slot: int) -> WordResult:
        tries = [
            result.attempts[slot] for result in self.counted.values() if slot in result.attempts
        ]
        wins = [each.outcome for each in tries if each.outcome]
        word, letters = self.set.words[slot], self.set.slots[slot]
        guesses, hints = sum(wins) / (len(wins) or 1), sum(each.hints for each in tries)
        return WordResult(slot, word, letters, len(tries), len(tries) - len(wins), guesses, hints)
