"""A cache for a class that all asks the same question at once."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from threading import Lock
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Slot(Generic[Result]):
    __slots__ = ("lock", "result")
    result: Result

    def __init__(self) -> None:
        self.lock = Lock()


def memoised(
    function: Callable[Arguments, Result], size: int | None = None
) -> Callable[Arguments, Result]:
    """Like `lru_cache`, but threads that miss together wait for the first one's result.

    Other arguments are not held up, and a call that raises is tried afresh by the next caller.
    """
    finding = Lock()

    @lru_cache(size)
    def slot_for(key: Hashable) -> _Slot[Result]:
        return _Slot()

    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with finding:
            slot = slot_for((args, *kwargs.items()))
        with slot.lock:
            if not hasattr(slot, "result"):
                slot.result = function(*args, **kwargs)
            return slot.result

    return call
