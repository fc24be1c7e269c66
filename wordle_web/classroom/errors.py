"""Why a set, a class or a result was not stored."""

from wordle_web.store import StoreError


class ChangedElsewhereError(StoreError):
    """A set or a class is no longer as it was when its change was decided on."""


class ClassFullError(StoreError):
    """A class has as many sets as it may."""


class SetFullError(StoreError):
    """A set has as many results as it may."""


class SetHasResultsError(StoreError):
    """A set cannot move to another class, since its results are its own class's."""
