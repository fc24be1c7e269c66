"""The rules of the daily: which puzzles are open, what counts for a streak, and a week's score."""

from wordle_web.daily.clock import Clock
from wordle_web.daily.dailies import Dailies
from wordle_web.daily.week import Week, monday_of

__all__ = ["Clock", "Dailies", "Week", "monday_of"]
