"""One process's copy of the day's figures, and its queue of games to count.

One thread talks to the store. A request waits for it only briefly, so an outage holds up no game,
and what could not be counted is tried again with the next request.
"""

import logging
import time
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import Lock
from typing import NamedTuple

from wordle_web.figures.records import FEWEST_SHOWN, Event, Figures
from wordle_web.figures.repository import FigureRepository
from wordle_web.store import StoreDownError, StoreFullError

FRESH_SECONDS = 60
#: How long a page waits for the store, which usually answers in a hundredth of that.
PATIENCE_SECONDS = 0.2
#: Past this, the games of a long outage are not counted.
MOST_QUEUED = 50_000
#: Far fewer than the store keeps stamps for, since a write that timed out may have landed.
MOST_IN_ONE_WRITE = 200

log = logging.getLogger(__name__)


class _Copy(NamedTuple):
    figures: Figures
    read_at: float


class Scoreboard:
    """Counts one language's dailies, and tells their figures. Threads can share it."""

    def __init__(self, repository: FigureRepository) -> None:
        self._repository = repository
        self._copies: dict[int, _Copy] = {}
        #: In order of arrival.
        self._queued: dict[Event, None] = {}
        self._wanted: set[int] = set()
        self._lock = Lock()
        self._thread = ThreadPoolExecutor(1, "figures")
        self._last_job: Future[None] | None = None

    def count(self, *events: Event) -> None:
        """Queue events to be counted, and wait a moment for the store to take them."""
        with self._lock:
            if len(self._queued) < MOST_QUEUED:
                self._queued |= dict.fromkeys(events)
        self._catch_up()

    def retry(self) -> None:
        """Have the thread count whatever an outage has left in the queue. This does not wait."""
        if self._queued:
            self._start_job()

    def figures(self, numbers: Iterable[int]) -> dict[int, Figures]:
        """Give those of these puzzles that enough have played, as far as is known just now."""
        if self._want(numbers := list(numbers)):
            self._catch_up()
        return self._shown(numbers)

    def fresh_figures(self, numbers: Iterable[int]) -> dict[int, Figures]:
        """Do as `figures` does, but wait for the store, or raise `StoreDownError`."""
        if self._want(numbers := list(numbers)):
            self._thread.submit(self._exchange).result()
        if not self._copies.keys() >= set(numbers):
            raise StoreDownError
        return self._shown(numbers)

    def _want(self, numbers: Sequence[int]) -> bool:
        """Ask for the copies that are too old, and say whether the thread has anything to do."""
        now, copies = time.time(), self._copies
        fresh = {n for n in numbers if n in copies and 0 <= now - copies[n].read_at < FRESH_SECONDS}
        with self._lock:
            self._wanted.update(n for n in numbers if n not in fresh)
            return bool(self._wanted or self._queued)

    def _shown(self, numbers: Iterable[int]) -> dict[int, Figures]:
        known = ((n, self._copies[n].figures) for n in numbers if n in self._copies)
        return {n: figures for n, figures in known if figures.finished.played >= FEWEST_SHOWN}

    def _catch_up(self) -> None:
        """Give the thread its work, and wait a moment for that unless it is busy already."""
        is_busy = self._last_job is not None and not self._last_job.done()
        wait([self._start_job()], 0 if is_busy else PATIENCE_SECONDS)

    def _start_job(self) -> Future[None]:
        with self._lock:
            job = self._last_job
            # One that has not begun will find this work too.
            if job is None or job.running() or job.done():
                job = self._last_job = self._thread.submit(self._exchange)
                job.add_done_callback(_log_failure)
            return job

    def _exchange(self) -> None:
        """Write the queue, and then read the figures that are wanted. It runs in the thread."""
        with suppress(StoreDownError):
            self._write_queue()
        with self._lock:
            numbers, self._wanted = sorted(self._wanted), set()
        with suppress(StoreDownError):
            self._keep(self._repository.read(numbers))

    def _write_queue(self) -> None:
        while True:
            with self._lock:
                events = list(islice(self._queued, MOST_IN_ONE_WRITE))
            if not events:
                return
            # Trying again at every request would not make room.
            with suppress(StoreFullError):
                self._keep(self._repository.count(events))
            with self._lock:
                for event in events:
                    del self._queued[event]

    def _keep(self, figures: Mapping[int, Figures]) -> None:
        self._copies.update({number: _Copy(each, time.time()) for number, each in figures.items()})


def _log_failure(job: Future[None]) -> None:
    if error := job.exception():
        log.error("The day's figures could not be kept", exc_info=error)
