"""What a class's sets add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.report import Report

#: A term of weekly sets. A page shows no more, so that it costs the same all year.
SETS_A_TERM = 13
HARDEST_SHOWN = 15


class HardWord(NamedTuple):
    spelling: str
    missed: int
    played: int


class Newcomer(NamedTuple):
    pupil: Pupil
    #: The newest in which she has a result.
    report: Report


@dataclass
class Term:
    school_class: SchoolClass
    #: Oldest first.
    reports: list[Report]

    @cached_property
    def newcomers(self) -> list[Newcomer]:
        """Whoever has a result and is not on the list, by name."""
        found = {
            line.id: Newcomer(line.pupil, report)
            for report in self.reports
            for line in report.newcomers
        }
        return sorted(found.values(), key=lambda each: each.pupil.name.casefold())

    @property
    def hardest(self) -> list[HardWord]:
        words: dict[str, HardWord] = {}
        for each in (word for report in self.reports for word in report.words):
            key = each.word.spelling.casefold()
            spelling, missed, played = words.get(key, (each.word.spelling, 0, 0))
            words[key] = HardWord(spelling, missed + each.missed, played + each.played)
        missed_words = [each for each in words.values() if each.missed]
        missed_words.sort(key=lambda each: (each.missed / each.played, each.missed), reverse=True)
        return missed_words[:HARDEST_SHOWN]


def terms(codes: Sequence[str]) -> list[Sequence[str]]:
    """Split a class's sets into terms, the latest first. There is at least one.

    >>> [len(each) for each in terms(["set"] * 32)], terms([])
    ([13, 13, 6], [[]])
    """
    ends = range(len(codes), 0, -SETS_A_TERM)
    return [codes[max(end - SETS_A_TERM, 0) : end] for end in ends] or [codes]
