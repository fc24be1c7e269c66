"""The time of a request, in terms of puzzles."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cached_property

from wordle_web.languages.daily import FIRST_DAY, open_numbers, puzzle_day, puzzle_number


@dataclass(frozen=True)
class Clock:
    """Tells which puzzles are open at one moment, and which of them is a player's "today".

    >>> clock = Clock(datetime(2026, 2, 1, 11, tzinfo=UTC))
    >>> list(clock.open), clock.today
    ([31, 32, 33], 32)
    """

    now: datetime
    #: The number of the site's first puzzle.
    first_number: int = 1
    #: No puzzle opens before its date has begun in the site's zone, if the host names one.
    site_zone: tzinfo | None = None
    #: None when it is not known.
    player_zone: tzinfo | None = None
    #: A date that is certainly past, whatever `now` says. See `Store.past_date`.
    past_date: date = FIRST_DAY

    @cached_property
    def open(self) -> range:
        """The puzzles that count if they are begun now. No later one opens, by any way."""
        numbers = open_numbers(self.now, self.site_zone)
        return range(max(numbers.start, self.first_number), numbers.stop)

    @cached_property
    def today(self) -> int:
        """The number of the puzzle that has the player's date."""
        day = min(self.now.astimezone(zone).date() for zone in self._zones)
        return puzzle_number(max(day, FIRST_DAY))

    @property
    def surely_begun(self) -> int:
        """The number of a puzzle that has really begun, even if `now` is far ahead."""
        return min(self.open.start, puzzle_number(self.past_date))

    @property
    def is_behind(self) -> bool:
        """Whether `now` is known to be too early."""
        return self.open.stop <= puzzle_number(self.past_date)

    def until_day_of(self, number: int) -> timedelta:
        """How long it is until a puzzle's date begins for the player."""
        midnights = (datetime.combine(puzzle_day(number), time(), zone) for zone in self._zones)
        # Python subtracts within one zone by the wall clock, so go through UTC.
        return max(midnight.astimezone(UTC) for midnight in midnights) - self.now

    @property
    def _zones(self) -> list[tzinfo]:
        """A player's day begins once it has begun in each of these."""
        return [self.player_zone or UTC, *([self.site_zone] if self.site_zone else [])]
