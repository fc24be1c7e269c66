"""Puzzle numbers and their days."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

#: Puzzles are stored and scheduled by their distance from this day, whatever a site calls them.
FIRST_DAY = date(2026, 1, 1)
#: The clocks that are furthest from UTC, where each day begins first and ends last.
FURTHEST_AHEAD, FURTHEST_BEHIND = timedelta(hours=14), timedelta(hours=12)


def puzzle_number(day: date) -> int:
    """
    >>> puzzle_number(date(2026, 2, 1))
    32
    """
    return (day - FIRST_DAY).days + 1


def puzzle_day(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def open_numbers(now: datetime, zone: tzinfo | None = None) -> range:
    """The puzzles whose date is today somewhere on Earth, and has begun in `zone` if one is given.

    >>> list(open_numbers(datetime(2026, 2, 1, 11, tzinfo=UTC)))
    [31, 32, 33]
    >>> list(open_numbers(datetime(2026, 2, 1, 11, tzinfo=UTC), zone=UTC))
    [31, 32]
    """
    latest = now.astimezone(zone) if zone else now + FURTHEST_AHEAD
    first, last = (puzzle_number(at.date()) for at in (now - FURTHEST_BEHIND, latest))
    return range(max(first, 1), max(last, 1) + 1)


def closing_time(number: int) -> datetime:
    return datetime.combine(puzzle_day(number + 1), time(), UTC) + FURTHEST_BEHIND
