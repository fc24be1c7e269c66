"""A pupil's result at a set, and what her teacher can change about it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.tries import FirstTries

#: For one stored set. Past this, it takes only those of the pupils on its class's list.
MOST_RESULTS = 2000


class Result(NamedTuple):
    """One pupil's first try at each slot of a set, from whichever device."""

    pupil_id: str
    #: As she first typed it.
    name: str
    tries: FirstTries
    #: In milliseconds since 1970.
    began: int = 0

    def followed_by(self, later: "Result") -> "Result":
        return self._replace(tries=self.tries.followed_by(later.tries))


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
