"""What pupils have lately opened, so that a lesson can go on while the store is down."""

from collections.abc import Callable, Sequence
from threading import Lock
from typing import Generic, TypeVar

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.repository import ClassroomRepository
from wordle_web.classroom.sets import StoredSet
from wordle_web.store import Absence, StoreDownError

T = TypeVar("T")

MOST_COPIES = 200


class _Copies(Generic[T]):
    def __init__(self) -> None:
        #: The one last read is at the end.
        self._copies: dict[str, T] = {}
        self._lock = Lock()

    def get(self, key: str) -> T | None:
        return self._copies.get(key)

    def read(self, key: str, read: Callable[[str], T | Absence]) -> T | Absence:
        """Read something and keep a copy, or give the last copy if the store is down."""
        try:
            found = read(key)
        except StoreDownError:
            if copy := self.get(key):
                return copy
            raise
        with self._lock:
            self._copies.pop(key, None)
            if not isinstance(found, Absence):
                self._copies[key] = found
            if len(self._copies) > MOST_COPIES:
                del self._copies[next(iter(self._copies))]
        return found


class RecentCopies:
    """Reads sets and classes for pupils. One process's copies are used only in an outage."""

    def __init__(self) -> None:
        self._sets: _Copies[StoredSet] = _Copies()
        self._classes: _Copies[SchoolClass] = _Copies()
        self._addresses: _Copies[str] = _Copies()

    def read_set(self, classroom: ClassroomRepository, code: str) -> StoredSet | Absence:
        def read(code: str) -> StoredSet | Absence:
            stored = classroom.sets.read(code)
            # Mend once for each process, so that no guess costs a second read.
            return classroom.sets.mend(stored) if stored and not self._sets.get(code) else stored

        return self._sets.read(code, read)

    def read_sets(
        self, classroom: ClassroomRepository, class_id: str, codes: Sequence[str]
    ) -> list[StoredSet]:
        """Read some of a class's sets. In an outage, give those that pupils have lately opened."""
        try:
            return classroom.sets.of_class(class_id, codes)
        except StoreDownError:
            if copies := list(filter(None, map(self._sets.get, codes))):
                return copies
            raise

    def class_id_at(self, classroom: ClassroomRepository, code: str) -> str | Absence:
        return self._addresses.read(code, classroom.classes.id_at)

    def is_address(self, code: str) -> bool:
        """Whether a code is known to be a class's."""
        return bool(self._addresses.get(code))

    def read_class(self, classroom: ClassroomRepository, id_: str) -> SchoolClass | Absence:
        return self._classes.read(id_, classroom.classes.read)
