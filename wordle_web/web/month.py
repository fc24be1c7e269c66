"""What the archive's calendar shows of one month."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from wordle_web.languages.daily import FIRST_DAY, puzzle_number
from wordle_web.state import PuzzleId
from wordle_web.web.days import Days
from wordle_web.web.puzzles.daily import ArchivePuzzle, DailyPuzzle


class Day(NamedTuple):
    date: date
    number: int
    #: One of "future", "unplayed", "begun", "won" and "lost".
    state: str
    won_in: int | None = None


def weeks_of(first: date, last: date, days: Days) -> list[list[Day | None]]:
    """Monday to Sunday, with None for a day of another month. No puzzle is open after `last`."""
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    return [[_day(d, last, days) if d.month == first.month else None for d in w] for w in weeks]


def months_to_offer(shown: date, last: date) -> list[date]:
    """Each month of the year on show, and January of every other year."""
    januaries = {date(year, 1, 1) for year in range(FIRST_DAY.year, last.year + 1)}
    months = {date(shown.year, month, 1) for month in range(1, 13)}
    return sorted(first for first in januaries | months if first <= last)


def _day(day: date, last: date, days: Days) -> Day:
    number, results = puzzle_number(day), days.stats.results
    if day > last or (number > days.today and not days.has_begun(number)):
        return Day(day, number, "future")
    if number in results:
        return Day(day, number, "won" if results[number] else "lost", results[number])
    games = (days.shelf.games.get(PuzzleId(k.kind, number)) for k in (DailyPuzzle, ArchivePuzzle))
    is_begun = any(game and game.is_under_way for game in games)
    return Day(day, number, "begun" if is_begun else "unplayed")
