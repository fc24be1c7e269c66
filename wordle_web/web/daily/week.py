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


class ScoredDay(NamedTuple):
    date: date
    state: State
    score: int

    @property
    def mark(self) -> str:
        return {State.WON: str(self.score), State.LOST: "X", State.MISSED: "-"}.get(self.state, "")


@dataclass(frozen=True)
class Week:
    days: list[ScoredDay]

    @classmethod
    def around(cls, number: int, stats: Stats) -> Self:
        """A puzzle's week. It starts on Monday in every language, so that it is the same."""
        monday, today = number - puzzle_day(number).weekday(), zones.today()
        return cls([_day(each, stats, today) for each in range(monday, monday + 7)])

    @property
    def total(self) -> int:
        return sum(day.score for day in self.days)


def _day(number: int, stats: Stats, today: int) -> ScoredDay:
    when = puzzle_day(number)
    if guesses := stats.won_as_daily(number):
        return ScoredDay(when, State.WON, guesses)
    if number in stats.lost:
        return ScoredDay(when, State.LOST, PENALTY)
    is_missed = player.site.first_number <= number < today
    return ScoredDay(when, State.MISSED, PENALTY) if is_missed else ScoredDay(when, State.BLANK, 0)
