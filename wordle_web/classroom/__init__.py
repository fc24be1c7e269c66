"""The classroom: a teacher's word sets and classes, and her pupils' results.

With a store, a set is kept there under a short code, and results are sent to it. With none, the
sealed link is the set, and pupils hand in codes. `ClassroomRepository` stores sets and
classes, and its `results` store results.
"""

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.errors import (
    ChangedElsewhereError,
    ClassFullError,
    SetFullError,
    SetHasResultsError,
)
from wordle_web.classroom.playthroughs import Playthrough
from wordle_web.classroom.progress import Attempt, HandIn, Progress
from wordle_web.classroom.repository import ClassroomRepository
from wordle_web.classroom.results import Results
from wordle_web.classroom.sets import Corrections, LoadedSet, SetWord, Source, StoredSet, WordSet
from wordle_web.classroom.term import Term

__all__ = [
    "Attempt",
    "ChangedElsewhereError",
    "ClassFullError",
    "ClassroomRepository",
    "Corrections",
    "HandIn",
    "LoadedSet",
    "Playthrough",
    "Progress",
    "Results",
    "SchoolClass",
    "SetFullError",
    "SetHasResultsError",
    "SetWord",
    "Source",
    "StoredSet",
    "Term",
    "WordSet",
]
