"""The store's operations: sealed, bounded, and never slower than a moment."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, TypeVar

from wordle_web.connections import UnreachableError, in_time
from wordle_web.state import Sealer, UnreadableError
from wordle_web.state.codec import Codec
from wordle_web.store.errors import Limit, StoreDownError, StoreFullError

if TYPE_CHECKING:
    from wordle_web.store.table import Table

T = TypeVar("T")

#: A topic is deleted this long after it was last read or written.
DAYS_KEPT = 400
MOST_SECONDS = 1.5
#: After a time-out the database is left alone, so that not every request waits for it.
REST_SECONDS = 5
#: How often a process deletes old topics and measures the rest.
TIDY_SECONDS = 60
#: What a row takes beside its record, with its place in the indexes.
ROW_OVERHEAD = 300

log = logging.getLogger(__name__)


class Store:
    def __init__(self, table: "Table", sealer: Sealer) -> None:
        self._table = table
        self._sealer = sealer
        self._size = 0
        self._tidied_at = 0.0
        self._rests_until = 0.0
        self._is_down = False

    def read(self, topic: str, codec: Codec[T]) -> dict[str, T]:
        """A topic's records by author, oldest first. Those of another site's key are left out."""
        records = {}
        for author, text in self._do(lambda: self._table.read(_digest(topic), _today())):
            with suppress(UnreadableError):
                records[author] = codec.loads(text, self._sealer)
        return records

    def write(self, topic: str, author: str, codec: Codec[T], record: T) -> None:
        """Put a record in its author's row. A full topic or store takes no new row."""
        text = codec.dumps(record, self._sealer)
        if len(text) > Limit.RECORD_SIZE.value:
            raise StoreFullError(Limit.RECORD_SIZE)
        self._do(lambda: self._put(_digest(topic), author, text))

    def delete(self, topic: str, author: str | None = None) -> None:
        """Delete one author's row, or the whole topic."""
        self._do(lambda: self._table.delete(_digest(topic), author))

    def _put(self, topic: str, author: str, text: str) -> None:
        size, authors = len(text) + ROW_OVERHEAD, self._table.authors(topic, _today())
        if author not in authors:
            if len(authors) >= Limit.ROWS_OF_A_TOPIC.value:
                raise StoreFullError(Limit.ROWS_OF_A_TOPIC)
            if self._size + size > Limit.TOTAL_SIZE.value:
                log.error("The store is full, and takes no new row until old ones are deleted")
                raise StoreFullError(Limit.TOTAL_SIZE)
            self._size += size
        self._table.put(topic, author, text, size, _today())

    def _tidy(self) -> None:
        if abs(time.time() - self._tidied_at) >= TIDY_SECONDS:
            self._tidied_at = time.time()
            self._table.delete_unused(before=_today() - DAYS_KEPT)
            self._size = self._table.size()

    def _do(self, work: Callable[[], T]) -> T:
        def tidy_and_work() -> T:
            self._tidy()
            return work()

        if time.monotonic() < self._rests_until:
            raise StoreDownError
        try:
            outcome = in_time(tidy_and_work, MOST_SECONDS)
        except TimeoutError:
            self._rests_until = time.monotonic() + REST_SECONDS
            self._table.abandon_connections()
            raise self._failure(f"no answer in {MOST_SECONDS} seconds") from None
        except UnreachableError as error:
            raise self._failure(str(error)) from None
        if self._is_down:
            self._is_down = False
            log.info("The store is back")
        return outcome

    def _failure(self, cause: str) -> StoreDownError:
        if not self._is_down:
            self._is_down = True
            log.error("The store is down, and games go on without it: %s", cause)
        return StoreDownError(cause)


def _digest(topic: str) -> str:
    """A topic's name may be a link's secret, which a copy of the database must not show."""
    return sha256(topic.encode(errors="surrogatepass")).hexdigest()


def _today() -> int:
    return int(time.time() // (24 * 60 * 60))
