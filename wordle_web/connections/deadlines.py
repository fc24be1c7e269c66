"""Giving up on slow work. Socket time-outs would miss an answer that comes drip by drip."""

import os
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

#: The inboxes of the threads that have no work, by process, since a fork copies no thread.
_idle: defaultdict[int, list[Inbox]] = defaultdict(list)


def in_time(work: Callable[[], T], seconds: float) -> T:
    """Do work in another thread, or raise `TimeoutError` and leave it to run on."""
    idle = _idle[os.getpid()]
    try:
        inbox = idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        # An executor's threads would be waited for at exit, and those that hang would fill it.
        Thread(target=_serve, args=(inbox, idle), daemon=True).start()
    outcome: Future[T] = Future()
    inbox.put((work, outcome))
    return outcome.result(seconds)


def _serve(inbox: Inbox, idle: list[Inbox]) -> None:
    while True:
        _do(*inbox.get())
        idle.append(inbox)


def _do(work: Callable[[], T], outcome: Future[T]) -> None:
    try:
        outcome.set_result(work())
    except Exception as error:
        outcome.set_exception(error)
