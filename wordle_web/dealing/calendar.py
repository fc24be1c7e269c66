"""An editor's calendar, read again in the background so that she can edit it on a running site."""

import logging
import time
import weakref
from bisect import bisect_left, bisect_right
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
from wordle_web.wordlists.calendar import BadRow, CalendarReading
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
        #: When the copy in use was read, and why any later table could not be read at all.
        self.read_at: datetime | None = None
        self.refusal: list[str] = []
        #: What is wrong in rows of the copy in use, and those rows by their puzzles' numbers.
        self.faults: list[str] = []
        self.bad_rows: Mapping[int, BadRow] = {}
        #: What she may not expect, but harms nothing.
        self.remarks: list[str] = []
        self._tried_at = 0.0
        self._lock = Lock()
        self._reader, self._watcher = Thread(), Thread()

    def load(self, report: Report) -> None:
        """Read it at start-up. A bad row stops only a site that has never run with it."""
        if not self._edition.settings.named_zone:
            cause = "a calendar needs the zone in which its dates begin, such as Europe/London"
            raise StartupError("TIMEZONE", cause)
        self._tried_at, is_first_run = time.time(), self._is_new_to_the_store()
        self._catch_up()
        is_complete = self._read()
        if not self.read_at or (self.faults and is_first_run):
            causes = " ".join(self.refusal or self.faults)
            raise StartupError("CALENDAR", f"{safe_name(self._source)}: {causes}")
        if is_complete:
            self._save(self.read_at)
        if not self.refusal:
            first, last = puzzle_day(min(self._days)), puzzle_day(max(self._days))
            summary = f"{self._name}: dates: {len(self._days)}, {first} to {last}."
            report(" ".join([summary, *self.remarks]))
        if self._complaint:
            report(self._complaint)

    def days(self, wait: float = MOMENT) -> Mapping[int, DayWord]:
        """Give each date's last good word, by puzzle number. An old copy is read again."""
        with self._lock:
            # Started here, since a thread from start-up would not survive a server's fork.
            if not self._watcher.is_alive():
                self._watcher = Thread(target=_watch, args=[weakref.ref(self)], daemon=True)
                self._watcher.start()
            is_old = abs(time.time() - self._tried_at) >= FRESH_SECONDS
        if is_old and not self._reader.is_alive():
            self.refresh(wait)
        return self._days

    def refresh(self, wait: float) -> None:
        """Read it again, unless that is under way, and wait so many seconds for the result."""
        with self._lock:
            if not self._reader.is_alive():
                self._tried_at = time.time()
                self._reader = Thread(target=self._read_again, daemon=True)
                self._reader.start()
            reader = self._reader
        reader.join(wait)

    @property
    def _complaint(self) -> str:
        if self.refusal:
            return f"{self._name}: the last good copy stays in use: {' '.join(self.refusal)}"
        return f"{self._name}: rows not used: {' '.join(self.faults)}" if self.faults else ""

    def _read_again(self) -> None:
        before = self._complaint
        if self._read() and self.read_at:
            self._save(self.read_at)
        if self._complaint not in {"", before}:
            log.error("%s", self._complaint)

    def _read(self) -> bool:
        """Read the source. Say whether the result is complete, and may replace the stored copy."""
        edition = self._edition
        reader = edition.reader(edition.blocked, CALENDAR_LIMITS)
        planned = {puzzle_day(number): day.word for number, day in self._days.items()}
        try:
            reading = read_calendar(self._source, reader, planned)
        except SourceError as error:
            self._catch_up()
            self.refusal = wording.causes(error, edition.language, CALENDAR_LIMITS)
            return False
        bad_rows = reading.faults(edition.settings.first_day)
        # The last good word of a bad row may be only in the store.
        is_complete = not bad_rows or self._catch_up()
        self._take(reading, bad_rows)
        return is_complete

    def _take(self, reading: CalendarReading, bad_rows: list[BadRow]) -> None:
        """Use every good row, and for the date of a bad one its last good word."""
        first_day = self._edition.settings.first_day
        days = {
            puzzle_number(day): DayWord(e.word, e.spelling, e.riddle, e.article, e.note)
            for day, e in reading.entries.items()
        }
        gone = {number: word for number, word in self._days.items() if number not in days}
        self.bad_rows = _by_puzzle(bad_rows, gone)
        kept = {number: gone[number] for number in self.bad_rows if number in gone}
        self._days = dict(sorted((days | kept).items()))
        self.remarks = list(wording.calendar_remarks(reading, first_day))
        self.faults = wording.row_faults(bad_rows, self._edition.language)
        self.read_at, self.refusal = datetime.now(UTC), []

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

    def _is_new_to_the_store(self) -> bool:
        """Whether the site surely has not run with this calendar. With no store, it may have."""
        with suppress(StoreError):
            return bool(self._store and AUTHOR not in self._store.read(self._topic))
        return False

    def _catch_up(self) -> bool:
        """Take in the copy stored before a restart or by another worker. False if that failed."""
        with suppress(StoreError):
            if self._store and (copy := self._store.read(self._topic).get(AUTHOR)):
                self._merge(copy)
            return True
        return False

    def _merge(self, copy: CalendarCopy) -> None:
        """A newer copy stands. An older one adds only what was missed while the store was down."""
        days, blocked = dict(self._days), self._edition.blocked
        stored = {n: day for n, day in copy.days.items() if day.word not in blocked}
        if not self.read_at or copy.read_at > self.read_at:
            days = {n: day for n, day in days.items() if not _covers(copy, n)} | stored
            self.read_at = copy.read_at
        self._days = dict(sorted((stored | days).items()))


def _covers(copy: CalendarCopy, number: int) -> bool:
    """Whether a stored copy would have this puzzle, had the table given it a word."""
    is_cut_off = len(copy.days) >= DATES_SAVED and number > max(copy.days)
    return number >= open_numbers(copy.read_at).start and not is_cut_off


def _by_puzzle(rows: list[BadRow], gone: Mapping[int, DayWord]) -> dict[int, BadRow]:
    """Find the puzzles that bad rows were meant for.

    A row stands for its own date. If that was mistyped, it stands for dates that have `gone` from
    the table: those that had its word, or else one that lay between its neighbours. A row with no
    word either, as a failed import leaves, stands for all that lay there.
    """
    found = {puzzle_number(row.day): row for row in rows if row.day}
    by_word = {row.word: row for row in rows}
    matched = {n: by_word[d.word] for n, d in gone.items() if d.word in by_word and n not in found}
    found |= matched
    unclaimed, placed = sorted(gone.keys() - found.keys()), {row.word for row in matched.values()}
    for row in rows:
        if not row.day and row.word not in placed:
            after, before = map(puzzle_number, row.between)
            start, end = bisect_right(unclaimed, after), bisect_left(unclaimed, before)
            claimed = slice(start, min(end, start + 1) if row.word else end)
            found |= dict.fromkeys(unclaimed[claimed], row)
            del unclaimed[claimed]
    return found


def _watch(reference: "weakref.ref[Calendar]") -> None:
    """Keep a calendar fresh through a quiet night, for the morning's first player."""
    while calendar := reference():
        calendar.days(wait=0)
        del calendar
        time.sleep(FRESH_SECONDS / 6)
