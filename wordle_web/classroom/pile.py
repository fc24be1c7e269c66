"""Sorting out the hand-in codes that a teacher has pasted, for a set that is not in the store."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from wordle_web.classroom.hand_in import HandIn, read_code
from wordle_web.classroom.results import Result
from wordle_web.classroom.sets import LoadedSet
from wordle_web.names import name_key
from wordle_web.state.sealing import Sealer


@dataclass
class Pile:
    """Some codes, sorted out. Every one is accounted for."""

    #: The hand-ins of each playthrough, its fullest last.
    playthroughs: list[list[HandIn]] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)
    #: Only their own set's report may tell whose these are.
    for_other_sets: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, codes: Iterable[str], loaded: LoadedSet, sealer: Sealer) -> Self:
        pile, ours = cls(), []
        for code in codes:
            hand_in = read_code(code, sealer)
            if hand_in and loaded.owns(hand_in):
                ours.append(hand_in)
            elif code not in (faulty := pile.for_other_sets if hand_in else pile.damaged):
                faulty.append(code)
        by_id: dict[str, list[list[HandIn]]] = {}
        for hand_in in sorted(ours, key=lambda each: each.played):
            alike = by_id.setdefault(hand_in.id, [])
            if not (same := next((each for each in alike if _leads_to(each[-1], hand_in)), [])):
                alike.append(same)
            same.append(hand_in)
        pile.playthroughs = [each for alike in by_id.values() for each in alike]
        return pile

    @property
    def results(self) -> dict[str, Result]:
        """Each playthrough at its fullest, by its place in the pile."""
        return {str(n): hand_ins[-1].result for n, hand_ins in enumerate(self.playthroughs)}

    @property
    def repeated(self) -> list[str]:
        """The names of each playthrough that was handed in more than once."""
        repeated = (hand_ins for hand_ins in self.playthroughs if hand_ins[1:])
        names = ({name_key(each.pupil): each.pupil for each in hand_ins} for hand_ins in repeated)
        return [" = ".join(each.values()) for each in names]


def _leads_to(earlier: HandIn, later: HandIn) -> bool:
    """Whether one playthrough could give both. Two pupils' codes of version 1 can have one id."""
    pairs = zip(earlier.attempts, later.attempts, strict=False)
    return bool(earlier.began) or all(one == other for one, other in pairs if one.round)
