"""What the store does by itself: counting its days, measuring its size and deleting old topics."""

import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from wordle_web.store.days import AGE_AT_DELETION, DAYS_KEPT, DayOfUse, date_today
from wordle_web.store.errors import StoreDownError, StoreFullError
from wordle_web.store.limits import LARGEST_STORE, Priority

if TYPE_CHECKING:
    from wordle_web.store.database import Database
    from wordle_web.store.statements import Statements

INTERVAL_SECONDS = 60
#: A visitor waits for the upkeep, so a flood that has grown old is deleted a little at a time.
MOST_DELETED_AT_ONCE = 100
#: Locked in place of a topic while a day is added.
_DAYS_LOCK = "0"

log = logging.getLogger(__name__)


class Upkeep:
    """One process's knowledge of the store's days and size. It needs no job or thread."""

    def __init__(self, database: "Database") -> None:
        self._database = database
        #: In order of age.
        self.days = [DayOfUse.first(date_today())]
        self._size = 0
        self._refused: set[Priority] = set()
        self._due_at, self._date = 0.0, 0

    @property
    def age(self) -> int:
        return self.days[-1].age

    def run_if_due(self) -> None:
        """Do the upkeep once a minute. A store that cannot be written can still be read."""
        date = date_today()
        if time.monotonic() < self._due_at and date == self._date:
            return
        self._due_at, self._date = time.monotonic() + INTERVAL_SECONDS, date
        with suppress(StoreDownError):
            days, self._size = self._database.read(lambda sql: (sql.days(), sql.size()))
            self.days = days or self.days
            if all(day.date != date for day in days):
                self.days = self._database.write([_DAYS_LOCK], lambda each: _add_day(each, date))
            self._delete_old_topics()

    def reserve_space(self, size: int, priority: Priority) -> None:
        """Count the bytes that a write adds, or raise `StoreFullError`."""
        if size > 0 and self._size + size > LARGEST_STORE * priority.value:
            if priority not in self._refused:
                self._refused.add(priority)
                log.error(
                    "The store is %.0f%% full, and refuses %s writes. See: wordle-web store",
                    100 * self._size / LARGEST_STORE,
                    priority.name.lower(),
                )
            raise StoreFullError
        self._size += size

    def _delete_old_topics(self) -> None:
        oldest = self.age - AGE_AT_DELETION
        topics = self._database.read(
            lambda sql: sql.topics_with_rows_unused_since(oldest, MOST_DELETED_AT_ONCE)
        )

        def delete_or_refresh(sql: "Statements") -> int:
            last_uses = sql.last_uses(topics)
            unused = [topic for topic, age in last_uses.items() if age < oldest]
            sql.delete_topics(unused)
            for topic in last_uses.keys() - unused:
                sql.mark_used([topic], last_uses[topic])
            return len(unused)

        if topics and (count := self._database.write(topics, delete_or_refresh)):
            log.info("Topics deleted from the store, unused for %d days: %d", DAYS_KEPT, count)


def _add_day(sql: "Statements", date: int) -> list[DayOfUse]:
    """Note a date of use, unless another server has, and give all the days."""
    if not sql.days():
        sql.add_day(DayOfUse.first(min(sql.last_use() or date, date)))
    days = sql.days()
    if all(day.date != date for day in days):
        sql.add_day(DayOfUse.after(days, date))
    return sql.days()
