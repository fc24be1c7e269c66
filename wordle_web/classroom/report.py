"""What a set's results add up to. Every page and download takes a pupil's mark from here."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from wordle_web.classroom.classes import NO_CLASS, SchoolClass
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import MOST_RESULTS, Result
from wordle_web.classroom.sets import LoadedSet, SetWord
from wordle_web.classroom.tries import UNPLAYED, FirstTries, attempt_in
from wordle_web.wordlists.names import NEUTRAL


class Line(NamedTuple):
    """One pupil's work on a set."""

    #: The pupil's. A go that does not count has that of its result.
    id: str
    pupil: Pupil
    #: One for each word that the set has now, as listed.
    tries: FirstTries
    #: Usually one. Moves, merges, hand-in codes and release 1.3 can give her more.
    result_ids: tuple[str, ...]


class WordResult(NamedTuple):
    #: Its place in the list, and so in a line's tries.
    place: int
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


class Report:
    """The results of one set, against its class's list."""

    def __init__(
        self, loaded: LoadedSet, results: Mapping[str, Result], school_class: SchoolClass = NO_CLASS
    ) -> None:
        self.set, self.school_class = loaded, school_class
        self._slots = bytes(loaded.words)
        self.is_full = len(results) >= MOST_RESULTS
        #: By the id of each pupil who has begun.
        self.by_pupil: dict[str, Line] = {}
        #: Later goes, with words that their pupil had played already.
        self.uncounted: list[Line] = []
        for id_, result in sorted(results.items(), key=lambda each: each[1].began):
            self._add(id_, result)

    @cached_property
    def newcomers(self) -> list[Line]:
        """Those who are not on the list, by name."""
        lines = (line for line in self.by_pupil.values() if line.id not in self.school_class.by_id)
        return sorted(lines, key=lambda line: NEUTRAL.normalise(line.pupil.name))

    @cached_property
    def lines(self) -> list[Line]:
        """One for each pupil who has begun: those on the list in its order, and then the others."""
        listed = (self.by_pupil.get(pupil.id) for pupil in self.school_class.pupils)
        return [*filter(None, listed), *self.newcomers]

    @cached_property
    def words(self) -> list[WordResult]:
        """The hardest first."""
        table, width = b"".join(line.tries for line in self.by_pupil.values()), len(self._slots)
        results = (self._word_result(place, table[place::width]) for place in range(width))
        return sorted(results, key=lambda result: result.hardness, reverse=True)

    @property
    def missed(self) -> tuple[SetWord, ...]:
        return tuple(each.word for each in self.words if each.missed)

    @property
    def not_started(self) -> list[str]:
        return [pupil.name for pupil in self.school_class.pupils if pupil.id not in self.by_pupil]

    @property
    def not_finished(self) -> list[str]:
        return [line.pupil.name for line in self.lines if not self.is_finished(line)]

    @property
    def finished(self) -> int:
        return sum(map(self.is_finished, self.by_pupil.values()))

    def is_finished(self, line: Line) -> bool:
        return line.tries.played >= self.set.dealt

    def find(self, id_: str) -> Line | None:
        """Give the line with this id, whether it counts or not."""
        return self.by_pupil.get(id_) or next((e for e in self.uncounted if e.id == id_), None)

    def _add(self, id_: str, result: Result) -> None:
        """Count a result. A pupil's first try at each word stands, until she has finished."""
        pupil = self.school_class.by_id.get(result.pupil_id) or Pupil(result.pupil_id, result.name)
        tries = result.tries.at(self._slots)
        first = self.by_pupil.get(pupil.id)
        if not first:
            self.by_pupil[pupil.id] = Line(pupil.id, pupil, tries, (id_,))
            return
        joined = first.tries if self.is_finished(first) else first.tries.followed_by(tries)
        self.by_pupil[pupil.id] = Line(pupil.id, first.pupil, joined, (*first.result_ids, id_))
        if tries.followed_by(joined) != joined:
            self.uncounted.append(Line(id_, first.pupil, tries, (id_,)))

    def _word_result(self, place: int, column: bytes) -> WordResult:
        slot = self._slots[place]
        counts = Counter({attempt_in(byte): column.count(byte) for byte in set(column)})
        del counts[UNPLAYED]
        wins = {attempt: count for attempt, count in counts.items() if attempt.outcome}
        played, won = counts.total(), sum(wins.values())
        guesses = sum((each.outcome or 0) * count for each, count in wins.items()) / (won or 1)
        hints = sum(each.hints * count for each, count in counts.items())
        word, letters = self.set.words[slot], self.set.answer(slot)
        return WordResult(place, slot, word, letters, played, played - won, guesses, hints)
