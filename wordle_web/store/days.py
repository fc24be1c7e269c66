"""The store's own count of days, which a wrong clock or a long pause can hardly move.

The store notes each date on which it is used. A new date adds the days since the one before it to
the store's *age*, but never more than a week. Topics grow old by that age, and not by the clock.
"""

import time
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

#: A topic is kept for at least this long after it was last read or written.
DAYS_KEPT = 400
LONGEST_GAP = 7
#: A clock that is wrong for a week shows this many dates.
MOST_WRONG_DATES = 8
#: With room for the most that such a week adds to the age.
AGE_AT_DELETION = DAYS_KEPT + LONGEST_GAP + MOST_WRONG_DATES


class DayOfUse(NamedTuple):
    #: In days since 1970, in UTC.
    date: int
    age: int

    @classmethod
    def first(cls, date: int) -> "DayOfUse":
        """The age starts at the date, since rows of version 1 have the date of their last use."""
        return cls(date, date)

    @classmethod
    def after(cls, days: Sequence["DayOfUse"], date: int) -> "DayOfUse":
        """The day that a new date adds to those so far, which are in order of age."""
        before = max((day.date for day in days if day.date < date), default=date - 1)
        return cls(date, days[-1].age + min(date - before, LONGEST_GAP))


def date_today() -> int:
    return int(time.time() // (24 * 60 * 60))


def past_date(days: Sequence[DayOfUse]) -> int:
    """Give a recent date that is certainly past: the median of those last seen.

    >>> dates = [*range(100, 120), *range(900, 908)]
    >>> past_date([DayOfUse.first(date) for date in dates])
    119
    """
    count = 2 * MOST_WRONG_DATES + 1
    # A young store has seen too few, and its first date makes up the number.
    return median_low(day.date for day in [*[days[0]] * count, *days[-count:]][-count:])
