"""The sets that pupils have lately opened, so that a lesson can go on while the store is down."""

from threading import Lock

from wordle_web.classroom.repository import ClassroomRepository
from wordle_web.classroom.sets import StoredSet
from wordle_web.store import Absence, StoreDownError

SETS_REMEMBERED = 200


class RecentSets:
    """One process's copies, which are used only when the store cannot be read."""

    def __init__(self) -> None:
        #: By code, the one last read at the end.
        self._sets: dict[str, StoredSet] = {}
        self._lock = Lock()

    def read(self, classroom: ClassroomRepository, code: str) -> StoredSet | Absence:
        """Read a set for a pupil, or give its last copy if the store is down."""
        try:
            stored = classroom.read_set(code)
        except StoreDownError:
            if copy := self._sets.get(code):
                return copy
            raise
        # Mend once for each process, so that no guess costs a second read.
        if stored and code not in self._sets:
            stored = classroom.mend(stored)
        with self._lock:
            self._sets.pop(code, None)
            if stored:
                self._sets[code] = stored
            if len(self._sets) > SETS_REMEMBERED:
                del self._sets[next(iter(self._sets))]
        return stored
