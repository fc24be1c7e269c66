"""Each day's word: an editor's from her calendar, or else the schedule's, and kept once dealt."""

from wordle_web.dealing.calendar import Calendar
from wordle_web.dealing.dealer import Dealer, daily_secret
from wordle_web.dealing.formats import DayWord

__all__ = ["Calendar", "DayWord", "Dealer", "daily_secret"]
