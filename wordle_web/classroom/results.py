"""A pupil's result at a set, and what her teacher can change about it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from wordle_web.classroom.pupils import Pupil
from wordle_web.game import Outcome

#: For one stored set. Past this, it takes only those of the pupils on its class's list.
MOST_RESULTS = 2000
#: A word's byte has its guesses in the high half, with 0 for unplayed, and its hints in the low.
_MISSED = _MOST_HINTS = 15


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
Attempts = tuple[Attempt, ...]


class Result(NamedTuple):
    """One pupil's first try at each slot of a set, from whichever device."""

    pupil_id: str
    #: As she first typed it.
    name: str
    attempts: Attempts
    #: In milliseconds since 1970.
    began: int = 0

    def followed_by(self, later: "Result") -> "Result":
        return self._replace(attempts=first_tries(self.attempts, later.attempts))


class Corrections(NamedTuple):
    """What a teacher has changed in a stored set's results. Both go by a result's id."""

    #: Whom she has moved results to.
    owners: Mapping[str, Pupil] = {}
    #: The results that she has cleared, which their pupils' browsers must not send again.
    removed: Sequence[str] = ()

    def applied_to(self, results: Mapping[str, Result]) -> dict[str, Result]:
        # A store from release 1.3 may have a result that landed just after its removal.
        removed = set(self.removed)
        kept = {id_: result for id_, result in results.items() if id_ not in removed}
        for id_ in kept.keys() & self.owners.keys():
            kept[id_] = kept[id_]._replace(pupil_id=self.owners[id_].id, name=self.owners[id_].name)
        return kept


def first_tries(earlier: Attempts, later: Attempts) -> Attempts:
    """Keep every try of the earlier, and take the later's for the words that it left."""
    pairs = zip_longest(earlier, later, fillvalue=UNPLAYED)
    return tuple(first if first.round else second for first, second in pairs)


def played_slots(attempts: Iterable[Attempt]) -> frozenset[int]:
    return frozenset(slot for slot, attempt in enumerate(attempts) if attempt.round)


def attempts_as_bytes(attempts: Iterable[Attempt]) -> bytes:
    """Write first tries, one byte for each."""
    return bytes(
        (each.round and (each.outcome or _MISSED)) << 4 | min(each.hints, _MOST_HINTS)
        for each in attempts
    )


def attempts_from_bytes(data: bytes) -> Attempts:
    return tuple(map(_attempt, data))


@cache
def _attempt(byte: int) -> Attempt:
    guesses, hints = divmod(byte, 16)
    return Attempt(None if guesses == _MISSED else guesses, hints, 1) if guesses else UNPLAYED
