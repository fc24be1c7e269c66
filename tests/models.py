"""What the tests of models need in place of a site."""

from datetime import UTC, datetime, time

from tests.keys import KEY
from wordle_web.config import Settings
from wordle_web.daily import Clock
from wordle_web.languages.daily import puzzle_day
from wordle_web.state import Sealer
from wordle_web.store.opening import open_store

#: The puzzle of 2 March 2026.
MONDAY = 61


def clock_on(number):
    """The afternoon of a puzzle's day, when the one before it has closed."""
    return Clock(datetime.combine(puzzle_day(number), time(13), UTC))


def store_in(folder):
    return open_store(Settings.read({"DATA": folder}), Sealer([KEY]), report=print)
