"""What the store has of a teacher's sets and classes, and what her browser keeps to find them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_web.state.word_sets import WordSet


class StoredSet(NamedTuple):
    word_set: WordSet
    class_id: str
    #: Stands for the form that made it, so that sending that twice makes one set.
    origin: str


class Corrections(NamedTuple):
    #: The name that the teacher has given to a go.
    names: Mapping[str, str] = {}
    #: The goes that she has deleted, which their pupils' browsers must not send again.
    removed: Sequence[str] = ()


class SchoolClass(NamedTuple):
    name: str
    pupils: Sequence[str]
    #: The codes of its sets, oldest first.
    sets: Sequence[str] = ()


class Bookmark(NamedTuple):
    is_class: bool
    id: str
    label: str
    #: The teacher's link to a set that is not in the store.
    token: str = ""
