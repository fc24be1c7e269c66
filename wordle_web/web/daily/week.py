"""A week of dailies, scored as in golf, so that a group can see who won it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple, Self

from wordle_web.game import Level, Stats
from wordle_web.languages.daily import puzzle_day
from wordle_web.web.daily import zones
from wordle_web.web.player import player

#: What a loss or a missed day costs.
PENALTY = Level.NORMAL.guesses + 1


class State(StrEnum):
    WON = auto()
    LOST = auto()
    MISSED = auto()
    #: Still to come, or from before the first puzzle.
    BLANK = auto()


class Day(NamedTuple):
    date: date
    state: State
    score: int

    @property
    def mark(self) -> str:
        return {State.WON: str(self.score), State.LOST: "X", State.MISSED: "-"}.get(self.state, "")


@dataclass(frozen=True)
class Week:
    days: list[Day]

    @classmethod
    def around(cls, number: int, stats: Stats) -> Self:
        """From Monday, whatever the language, so that everyone's week has the same puzzles."""
        monday, today = number - puzzle_day(number).weekday(), zones.today()
        return cls([_day(each, stats, today) for each in range(monday, monday + 7)])

    @property
    def total(self) -> int:
        return sum(day.score for day in self.days)


def _day(number: int, stats: Stats, today: int) -> Day:
    when = puzzle_day(number)
    if guesses := stats.won_as_daily(number):
        return Day(when, State.WON, guesses)
    if number in stats.lost:
        return Day(when, State.LOST, PENALTY)
    is_missed = player.site.first_number <= number < today
    return Day(when, State.MISSED, PENALTY) if is_missed else Day(when, State.BLANK, 0)
