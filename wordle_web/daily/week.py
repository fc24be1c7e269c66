"""A week of dailies, scored as in golf, so that a group can see who won it."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from wordle_web.game import Outcome
from wordle_web.game.tally import PENALTY, score_of
from wordle_web.languages.daily import puzzle_day

#: A blank day is still open or to come, or from before the first puzzle.
LOST, MISSED, BLANK = "X", "-", ""


def monday_of(number: int) -> int:
    """A week starts on Monday in every language, so that it is the same for all."""
    return number - puzzle_day(number).weekday()


def state_of(mark: str) -> str:
    return {LOST: "lost", MISSED: "missed", BLANK: "blank"}.get(mark, "won")


class Week(NamedTuple):
    monday: int
    #: For each day, the guesses that won it, or else one of the marks above.
    marks: list[str]
    total: int
    days_left: int

    @classmethod
    def of(cls, days: range, outcomes: Mapping[int, Outcome], closed: range) -> Self:
        """Score the dailies that count. Those in `closed` can no longer be played for a score.

        >>> Week.of(range(61, 66), {61: 3, 63: None}, closed=range(1, 63))
        Week(monday=61, marks=['3', '-', 'X', '', ''], total=17, days_left=2)
        """
        marks, total, days_left = [], 0, 0
        for number in days:
            if number in outcomes:
                marks.append(str(outcomes[number] or LOST))
                total += score_of(outcomes[number])
            elif number in closed:
                marks.append(MISSED)
                total += PENALTY
            else:
                marks.append(BLANK)
                days_left += number >= closed.stop
        return cls(days.start, marks, total, days_left)

    @property
    def days_scored(self) -> int:
        return len(self.marks) - self.marks.count(BLANK)

    @property
    def average(self) -> float:
        return self.total / self.days_scored

    @property
    def is_played(self) -> bool:
        return self.days_scored > self.marks.count(MISSED)
