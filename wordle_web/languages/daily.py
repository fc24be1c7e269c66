"""Which word belongs to which day. Players compare results, so this must never shift."""

from collections.abc import Container, Iterable
from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256
from itertools import chain

from wordle_web.languages.lexicon import SHORT_LIST, USUAL_LENGTH, by_length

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


def open_numbers(now: datetime) -> range:
    """The puzzles whose date is today somewhere on Earth. Each is open for 50 hours.

    >>> list(open_numbers(datetime(2026, 2, 1, 11, tzinfo=UTC)))
    [31, 32, 33]
    """
    first, last = (puzzle_number(at.date()) for at in (now - FURTHEST_BEHIND, now + FURTHEST_AHEAD))
    return range(max(first, 1), max(last, 1) + 1)


def closing_time(number: int) -> datetime:
    return datetime.combine(puzzle_day(number + 1), time(), UTC) + FURTHEST_BEHIND


class Schedule:
    """A seeded shuffle of the words of one length. At least one word must be unblocked.

    The length is `length` or five, or else the commonest. Unless `length` is given, a list with
    only a few words of that length uses all its words, so that the same few do not come daily.
    """

    def __init__(
        self,
        words: Iterable[str],
        seed: str,
        blocked: Container[str] = (),
        length: int | None = None,
    ) -> None:
        self._seed = seed
        self._blocked = blocked
        groups = by_length(words)
        pools = {n: pool for n, pool in groups.items() if any(w not in blocked for w in pool)}
        pool = pools.get(length or USUAL_LENGTH) or max(pools.values(), key=len)
        if not length and len(pool) < min(SHORT_LIST, sum(map(len, groups.values())) / 2):
            pool = tuple(chain.from_iterable(groups.values()))
        # random.shuffle may change between Python versions; SHA-256 will not.
        self._order = sorted(pool, key=self._digest)

    def _digest(self, text: str) -> bytes:
        return sha256(f"{self._seed}:{text}".encode()).digest()

    def word(self, number: int) -> str:
        """The word of a puzzle. A blocked one gets a stand-in, so that no other day moves."""
        word = self._order[(number - 1) % len(self._order)]
        attempt = 0
        while word in self._blocked:
            attempt += 1
            place = int.from_bytes(self._digest(f"{number}:{attempt}"))
            word = self._order[place % len(self._order)]
        return word
