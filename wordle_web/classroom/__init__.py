"""The classroom: a teacher's word sets and classes, her pupils and their results.

A *pupil* is an id in a class, and who she is is settled before her first word. A *set* has a
short code for each class that is given it, and a *result* is one pupil's work under one code. With
no store, the sealed link is the set, and pupils hand in codes.
"""

from wordle_web.classroom.classes import SchoolClass
from wordle_web.classroom.errors import (
    ChangedElsewhereError,
    ClassFullError,
    NameTakenError,
    SetFullError,
    TooManyPupilsError,
)
from wordle_web.classroom.hand_in import HandIn
from wordle_web.classroom.playthroughs import Playthrough
from wordle_web.classroom.progress import Progress
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.report import Report
from wordle_web.classroom.repository import ClassroomRepository
from wordle_web.classroom.results import Corrections, Result
from wordle_web.classroom.sets import LoadedSet, SetWord, Source, StoredSet, WordSet
from wordle_web.classroom.term import Term
from wordle_web.classroom.tries import Attempt, FirstTries

__all__ = [
    "Attempt",
    "ChangedElsewhereError",
    "ClassFullError",
    "ClassroomRepository",
    "Corrections",
    "FirstTries",
    "HandIn",
    "LoadedSet",
    "NameTakenError",
    "Playthrough",
    "Progress",
    "Pupil",
    "Report",
    "Result",
    "SchoolClass",
    "SetFullError",
    "SetWord",
    "Source",
    "StoredSet",
    "Term",
    "TooManyPupilsError",
    "WordSet",
]
