"""What a class's sets add up to."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.results import Results
from wordle_web.names import name_key

HARDEST_SHOWN = 15


class HardWord(NamedTuple):
    spelling: str
    missed: int
    played: int


@dataclass
class Term:
    school_class: SchoolClass
    #: Oldest first.
    sets: list[Results]

    @cached_property
    def listed(self) -> dict[str, str]:
        return {name_key(name): name for name in self.school_class.pupils}

    @cached_property
    def names(self) -> dict[str, str]:
        """By key: the class's list, and then any other name that has a result."""
        played = {key: row.name for each in self.sets for key, row in each.counted.items()}
        return {**self.listed, **dict(sorted(played.items())), **self.listed}

    @property
    def hardest(self) -> list[HardWord]:
        words: dict[str, HardWord] = {}
        for each in (word for results in self.sets for word in results.words):
            spelling, missed, played = words.get(each.letters, (each.word.spelling, 0, 0))
            words[each.letters] = HardWord(spelling, missed + each.missed, played + each.played)
        missed_words = [each for each in words.values() if each.missed]
        missed_words.sort(key=lambda each: (each.missed / each.played, each.missed), reverse=True)
        return missed_words[:HARDEST_SHOWN]
