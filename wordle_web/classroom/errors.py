"""Why a set, a class or a result was not stored."""

from dataclasses import dataclass

from wordle_web.store import StoreError


class ChangedElsewhereError(StoreError):
    """A set or a class is no longer as it was when its change was decided on."""


class ClassFullError(StoreError):
    """A class has as many sets as it may."""


class SetFullError(StoreError):
    """A set has as many results as it may."""


class TooManyPupilsError(StoreError):
    """A class would have more pupils than it may."""


@dataclass
class NameTakenError(StoreError):
    """Another pupil of the class has this name."""

    name: str
