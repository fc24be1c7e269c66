"""The classroom in the store.

A set names its class and the class lists its sets, so both change in one transaction. Where they
disagree the set is right, and the list is mended.
"""

from wordle_web.classroom.class_repository import ClassRepository
from wordle_web.classroom.result_repository import ResultRepository
from wordle_web.classroom.set_repository import SetRepository
from wordle_web.store import Store


class ClassroomRepository:
    """Reads and changes sets, classes and results. Any of their methods may raise `StoreError`."""

    def __init__(self, store: Store) -> None:
        self.sets = SetRepository(store)
        self.results = ResultRepository(store)
        self.classes = ClassRepository(store, self.sets, self.results)
