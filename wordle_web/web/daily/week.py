"""A week of dailies, scored as in golf, so that a group can see who won it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from wordle_web.game import Day, Level
from wordle_web.languages.daily import puzzle_day

#: What a loss or a missed day costs.
PENALTY = Level.NORMAL.guesses + 1


class State(StrEnum):
    WON = auto()
    LOST = auto()
    MISSED = auto()
    #: Still open or to come, or from before the first puzzle.
    BLANK = auto()


class ScoredDay(NamedTuple):
    date: date
    state: State
    score: int

    @property
    def mark(self) -> str:
        return {State.WON: str(self.score), State.LOST: "X", State.MISSED: "-"}.get(self.state, "")


def monday_of(number: int) -> int:
    """A week starts on Monday in every language, so that it is the same for all."""
    return number - puzzle_day(number).weekday()


@dataclass(frozen=True)
class Week:
    monday: int
    results: Mapping[int, Day]
    #: The puzzles that can no longer be played for a score.
    closed: range

    @cached_property
    def days(self) -> list[ScoredDay]:
        return [self._day(number) for number in range(self.monday, self.monday + 7)]

    @cached_property
    def before(self) -> "Week":
        return Week(self.monday - 7, self.results, self.closed)

    @property
    def total(self) -> int:
        return sum(day.score for day in self.days)

    @property
    def days_scored(self) -> int:
        return sum(day.state != State.BLANK for day in self.days)

    @property
    def is_played(self) -> bool:
        return any(day.state in {State.WON, State.LOST} for day in self.days)

    def _day(self, number: int) -> ScoredDay:
        when, result = puzzle_day(number), self.results.get(number)
        if result and result.counts:
            state = State.WON if result.outcome else State.LOST
            return ScoredDay(when, state, result.outcome or PENALTY)
        if number in self.closed:
            return ScoredDay(when, State.MISSED, PENALTY)
        return ScoredDay(when, State.BLANK, 0)
