"""What a class's codes add up to. Every code is accounted for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from wordle_web.languages import Language
from wordle_web.state import Attempt, HandIn, Sealer, SetWord
from wordle_web.state.hand_in import Damaged, read_code, short_number
from wordle_web.web.sets.teacher import TeachersSet, number_of_words
from wordle_web.wordlists.names import NEUTRAL


class WordResult(NamedTuple):
    #: In the set's list.
    place: int
    word: SetWord
    letters: str
    played: int
    missed: int
    #: On average, for those who found it.
    guesses: float
    hints: int

    @classmethod
    def of(cls, place: int, word: SetWord, language: Language, pupils: list[HandIn]) -> Self:
        tries = [pupil.attempts[place] for pupil in pupils if pupil.attempts[place].round]
        wins = [each.outcome for each in tries if each.outcome]
        hints = sum(each.hints for each in tries)
        letters, missed = language.letters_of(word.spelling), len(tries) - len(wins)
        return cls(place, word, letters, len(tries), missed, fmean(wins or [0]), hints)

    @property
    def hardness(self) -> tuple[float, float, int]:
        return self.missed / (self.played or 1), self.guesses, self.hints


@dataclass
class Results:
    #: By name.
    pupils: list[HandIn]
    #: The hardest first.
    words: list[WordResult]
    damaged: list[Damaged]
    for_other_sets: list[str]
    repeated: list[str]

    @classmethod
    def of(cls, codes: Mapping[str, int], teachers: TeachersSet, sealer: Sealer) -> Self:
        """Add up a class's results. `codes` has how often each came."""
        words, language = teachers.word_set.words, teachers.edition.language
        number = short_number(number_of_words(teachers.word_set, language))
        # Counted by what they hold, since a new key signs the same results differently.
        ours: Counter[HandIn] = Counter()
        damaged, others = [], []
        for code, times in codes.items():
            read = read_code(code, sealer)
            if isinstance(read, Damaged):
                damaged.append(read)
            elif (read.set_number, len(read.attempts)) == (number, len(words)):
                ours[read] += times
            else:
                others.append(read.pupil)
        pupils = sorted(ours, key=_name)
        results = [WordResult.of(n, word, language, pupils) for n, word in enumerate(words)]
        results.sort(key=lambda result: result.hardness, reverse=True)
        return cls(pupils, results, damaged, others, [p.pupil for p in pupils if ours[p] > 1])

    @property
    def namesakes(self) -> list[str]:
        """The names that are on more than one code."""
        counts = Counter(map(_name, self.pupils))
        return list({_name(p): p.pupil for p in self.pupils if counts[_name(p)] > 1}.values())

    @property
    def missed(self) -> tuple[SetWord, ...]:
        return tuple(each.word for each in self.words if each.missed)

    def in_order(self, pupil: HandIn) -> list[Attempt]:
        return [pupil.attempts[each.place] for each in self.words]


def _name(hand_in: HandIn) -> str:
    """A pupil's name without case or accents."""
    return NEUTRAL.normalise(hand_in.pupil)
