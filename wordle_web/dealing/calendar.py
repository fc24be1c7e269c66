"""An editor's calendar, read again in the background so that she can edit it on a running site."""

import logging
import time
import weakref
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from itertools import islice
from os.path import normpath
from threading import Lock, Thread

from wordle_web.config import PREFIX, StartupError
from wordle_web.connections import safe_name
from wordle_web.dealing.formats import CALENDAR, CalendarCopy, DayWord
from wordle_web.edition import Edition, Report
from wordle_web.languages.daily import open_numbers, puzzle_day, puzzle_number
from wordle_web.messages import sources as wording
from wordle_web.store import Priority, Records, Store, StoreError
from wordle_web.wordlists.facts import CALENDAR_LIMITS, SourceError
from wordle_web.wordlists.sources import read_calendar

FRESH_SECONDS = 180
#: The one request that finds the calendar old waits this long, which is enough for a file.
MOMENT = 0.2
#: How many coming dates the store keeps, for a restart while the source is bad.
DATES_SAVED = 60
AUTHOR = "site"

log = logging.getLogger(__name__)


class Calendar:
    def __init__(self, edition: Edition, store: Store | None) -> None:
        self._source = edition.settings.calendar
        self._edition, self._store = edition, store
        #: Tells this calendar from that of another site with the same key.
        self.id = sha256(ascii(normpath(self._source)).encode()).hexdigest()[:16]
        self._topic = CALENDAR.topic(self.id)
        #: The dates that the store is known to have.
        self._saved: Mapping[int, DayWord] | None = None
        self._name = f"{PREFIX}CALENDAR: {safe_name(self._source)}"
        self._days: Mapping[int, DayWord] = {}
        #: When the copy in use was read, and why any later reading was refused.
        self.read_at: datetime | None = None
        self.faults: list[str] = []
        #: What is wrong in the copy in use, but harms nothing.
        self.remarks: list[str] = []
        self._tried_at = 0.0
        self._lock = Lock()
        self._reader, self._watcher = Thread(), Thread()

    def load(self, report: Report) -> None:
        """Read it at start-up, which stops if there is no good copy at all."""
        if not self._edition.settings.named_zone:
            cause = "a calendar needs the zone in which its dates begin, such as Europe/London"
            raise StartupError("TIMEZONE", cause)
        self._tried_at = time.time()
        self._read()
        if not self.faults:
            first, last = puzzle_day(min(self._days)), puzzle_day(max(self._days))
            summary = f"{self._name}: dates: {len(self._days)}, {first} to {last}."
            report(" ".join([summary, *self.remarks]))
        elif self._recover():
            report(self._complaint)
        else:
            raise StartupError("CALENDAR", f"{safe_name(self._source)}: {' '.join(self.faults)}")

    def days(
        self, older_than: float = FRESH_SECONDS, wait: float = MOMENT
    ) -> Mapping[int, DayWord]:
        """The last good copy, by puzzle number. An old one is read again."""
        with self._lock:
            # Started here, since a thread from start-up would not survive a server's fork.
            if not self._watcher.is_alive():
                self._watcher = Thread(target=_watch, args=[weakref.ref(self)], daemon=True)
                self._watcher.start()
            if abs(time.time() - self._tried_at) < older_than or self._reader.is_alive():
                return self._days
            self._tried_at = time.time()
            self._reader = Thread(target=self._read_again, daemon=True)
            self._reader.start()
        self._reader.join(wait)
        return self._days

    @property
    def _complaint(self) -> str:
        return f"{self._name}: the last good copy stays in use: {' '.join(self.faults)}"

    def _read_again(self) -> None:
        before = self.faults
        self._read()
        if self.faults and self.faults != before:
            log.error("%s", self._complaint)

    def _read(self) -> None:
        edition = self._edition
        try:
            entries = read_calendar(self._source, edition.reader(edition.blocked, CALENDAR_LIMITS))
        except SourceError as error:
            self.faults = wording.causes(error, edition.language, CALENDAR_LIMITS)
            return
        self._days = {
            puzzle_number(day): DayWord(e.word, e.spelling, e.riddle, e.article, e.note)
            for day, e in entries.items()
        }
        self.remarks = wording.before_first_day(entries, edition.settings.first_day)
        self.read_at, self.faults = datetime.now(UTC), []
        self._save(self.read_at)

    def _save(self, now: datetime) -> None:
        """Store the coming dates if they have changed. Any call wakes a hosted database."""
        first = open_numbers(now).start
        coming = dict(islice((day for day in self._days.items() if day[0] >= first), DATES_SAVED))

        def replace_copy(records: Records[CalendarCopy]) -> None:
            if AUTHOR not in records or records[AUTHOR].days != coming:
                records[AUTHOR] = CalendarCopy(now, coming)

        if self._store and coming != self._saved:
            with suppress(StoreError):
                self._store.change(self._topic, replace_copy, Priority.ESSENTIAL)
                self._saved = coming

    def _recover(self) -> bool:
        """Take the copy in the store, so that a typo and a restart do not stop the site."""
        if self._store:
            with suppress(StoreError, KeyError):
                self.read_at, days = self._store.read(self._topic)[AUTHOR]
                blocked = self._edition.blocked
                self._days = {n: day for n, day in days.items() if day.word not in blocked}
        return bool(self.read_at)


def _watch(reference: "weakref.ref[Calendar]") -> None:
    """Keep a calendar fresh through a quiet night, for the morning's first player."""
    while calendar := reference():
        calendar.days(wait=0)
        del calendar
        time.sleep(FRESH_SECONDS / 6)
