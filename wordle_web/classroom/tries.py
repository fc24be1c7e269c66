"""A pupil's tries at the words of a set."""

from collections.abc import Iterable
from functools import cache
from itertools import zip_longest
from typing import NamedTuple, Self

from wordle_web.game import Outcome

_MISSED = _MOST_HINTS = 15
_UNPLAYED_BYTES = bytes(range(16))
_UNFOUND_BYTES = _UNPLAYED_BYTES + bytes(range(_MISSED << 4, 256))


class Attempt(NamedTuple):
    """The latest try at one word."""

    outcome: Outcome = None
    #: In all tries together.
    hints: int = 0
    #: 0 until the word has been played.
    round: int = 0
    first_hints: int = 0
    tries: int = 0

    @property
    def first(self) -> "Attempt":
        """The first try. Only a missed word is tried again, so a later win does not show."""
        outcome = self.outcome if self.tries == 1 else None
        return Attempt(outcome, self.first_hints, min(self.round, 1))


UNPLAYED = Attempt()


class FirstTries(bytes):
    """The first try at each of some words, a byte for each, since a term's table has thousands.

    A byte has the guesses in its high half, with 0 for unplayed, and the hints in its low.

    >>> tries = FirstTries.of([Attempt(3, 1, 1), UNPLAYED, Attempt(None, 0, 1)])
    >>> tries.hex(" "), tries.found, tries.played, tries.attempts[0].outcome
    ('31 00 f0', 1, 2, 3)
    """

    __slots__ = ()

    @classmethod
    def of(cls, attempts: Iterable[Attempt]) -> Self:
        return cls(
            (each.round and (each.outcome or _MISSED)) << 4 | min(each.hints, _MOST_HINTS)
            for each in attempts
        )

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        return tuple(map(attempt_in, self))

    @property
    def found(self) -> int:
        return len(self.translate(None, _UNFOUND_BYTES))

    @property
    def played(self) -> int:
        return len(self.translate(None, _UNPLAYED_BYTES))

    @property
    def played_places(self) -> frozenset[int]:
        return frozenset(place for place, byte in enumerate(self) if byte >> 4)

    def followed_by(self, later: "FirstTries") -> "FirstTries":
        """Keep every one of these, and take the later tries for the words that they left."""
        pairs = zip_longest(self, later, fillvalue=0)
        return FirstTries(first if first >> 4 else second for first, second in pairs)

    def at(self, places: bytes) -> "FirstTries":
        """Pick out some, by their places. A place past the end is unplayed."""
        return FirstTries(places.translate(self.ljust(256, b"\0")))


@cache
def attempt_in(byte: int) -> Attempt:
    guesses, hints = divmod(byte, 16)
    return Attempt(None if guesses == _MISSED else guesses, hints, 1) if guesses else UNPLAYED
