"""One language's dailies. The store remembers a day's word, so that no edit to a list moves it."""

import hmac
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from wordle_web.config import SHORTEST_KEY
from wordle_web.connections import without_login
from wordle_web.dealing.calendar import Calendar
from wordle_web.dealing.formats import DAY, DayWord
from wordle_web.edition import Edition
from wordle_web.languages import Schedule
from wordle_web.store import Priority, Records, Store, StoreError, Topic

#: A day's word is then looked up again, which keeps it in the store for as long as it is played.
REMEMBERED_SECONDS = 24 * 60 * 60

#: The store's records for some days: by puzzle number, and then by author.
Days = Mapping[int, Mapping[str, DayWord]]


def daily_secret(keys: Sequence[str]) -> str:
    """Derive it from the first key, fallbacks included, that is too long to be guessed."""
    key = next((key for key in keys if len(key) >= SHORTEST_KEY), keys[-1])
    return hmac.digest(key.encode(), b"wordle-web daily", "sha256").hex()


class Remembered(NamedTuple):
    word: DayWord
    #: What the calendar had for the day then.
    chosen: DayWord | None
    until: float


class Dealer:
    def __init__(
        self, edition: Edition, secret: str, store: Store | None, calendar: Calendar | None = None
    ) -> None:
        self._edition, self._secret, self._store = edition, secret, store
        self._settings = edition.settings
        self.calendar = calendar
        self._remembered: dict[int, Remembered] = {}
        #: Each word that the editor has given a day, by number and word, for games that were begun.
        self._given: dict[tuple[int, str], DayWord] = {}

    def deal(self, number: int) -> DayWord:
        """The word of a day that has begun."""
        chosen, last = self._calendar.get(number), self._remembered.get(number)
        if last and last.chosen == chosen and time.time() < last.until:
            return last.word
        try:
            word = self._kept(number, chosen)
        except StoreError:
            word = chosen or (last.word if last else self._scheduled(number, beside=[]))
        else:
            self._remembered[number] = Remembered(word, chosen, time.time() + REMEMBERED_SECONDS)
        self._note_given(number, [word])
        return word

    def preview(self, number: int) -> DayWord:
        """The word that a day has, or would get now. Nothing is kept."""
        if chosen := self._calendar.get(number):
            return chosen
        with suppress(StoreError):
            return self._word_among(number, self._read_around(number))
        return self._scheduled(number, beside=[])

    def chosen(self, number: int | None, answer: str) -> DayWord | None:
        """Find what the editor wrote with a day's word, even if she has since changed the word."""
        if not self.calendar or number is None:
            return None
        if (dealt := self.deal(number)).word == answer and dealt.is_chosen:
            return dealt
        if dealt.word != answer and (number, answer) not in self._given and self._store:
            # It was dealt before a restart, or by another worker.
            with suppress(StoreError):
                rows, own = self._store.read(self._topic(number)).items(), self.calendar.id
                self._note_given(number, (row for name, row in rows if name.startswith(own)))
        return self._given.get((number, answer))

    @property
    def reserved(self) -> list[str]:
        """The words that have their day in the calendar, which practice does not deal."""
        return [each.word for each in self._calendar.values()]

    @cached_property
    def series(self) -> str:
        """Name these dailies. A list goes by its file's name, since its folder may change."""
        settings, name = self._settings, PurePath(without_login(self._settings.words)).name
        return f"{self._edition.code} {settings.daily_length} {settings.daily_seed} {name}"

    @property
    def _calendar(self) -> Mapping[int, DayWord]:
        return self.calendar.days() if self.calendar else {}

    @cached_property
    def _schedule(self) -> Schedule:
        edition, settings = self._edition, self._settings
        blocked, length = edition.lexicon.never_dealt, settings.daily_length
        return Schedule(edition.daily_words, settings.daily_seed, self._secret, blocked, length)

    def _kept(self, number: int, chosen: DayWord | None) -> DayWord:
        """Give a day's word, and see that the store has it."""
        days = self._read_around(number)

        def keep(records: Records[DayWord]) -> DayWord:
            # Another server may have dealt first.
            word = chosen or self._word_among(number, {**days, number: records})
            author = self._author(word)
            if (replaced := records.get(author)) and replaced.word != word.word:
                records[author + self._digest(replaced.word)] = replaced
            records[author] = word
            return word

        word = chosen or self._word_among(number, days)
        if not self._store or days[number].get(self._author(word)) == word:
            return word
        return self._store.change(self._topic(number), keep, Priority.ESSENTIAL)

    def _note_given(self, number: int, words: Iterable[DayWord]) -> None:
        self._given.update({(number, each.word): each for each in words if each.is_chosen})

    def _word_among(self, number: int, days: Days) -> DayWord:
        """The word that a day was dealt, or else a new one that is not a neighbour's."""
        beside = filter(None, (self._stored(each, days) for each in (number - 1, number + 1)))
        return self._stored(number, days) or self._scheduled(number, beside)

    def _scheduled(self, number: int, beside: Iterable[DayWord]) -> DayWord:
        coming = (word for day, word in self._calendar.items() if day >= number - 1)
        return DayWord(self._schedule.word(number, {each.word for each in (*coming, *beside)}))

    def _stored(self, number: int, days: Days) -> DayWord | None:
        """The editor's last word for the day, or else the first dealt that is still on the list."""
        rows, lexicon = days[number], self._edition.lexicon
        if self.calendar and (chosen := rows.get(self.calendar.id)):
            return None if chosen.word in lexicon.blocked else chosen
        if own := self._dealt(rows, self._source):
            return own[0]
        # Another folder's list may be this one before a move, or another site's.
        days_beside = days[number - 1], days[number + 1]
        beside = [word for day in days_beside for word in self._dealt(day, self._source)]
        return next((word for word in self._dealt(rows) if word not in beside), None)

    def _dealt(self, rows: Mapping[str, DayWord], source: str = "") -> list[DayWord]:
        words = (word for author, word in rows.items() if author.startswith(source))
        return [each for each in words if not each.is_chosen and self._is_on_the_list(each.word)]

    def _is_on_the_list(self, word: str) -> bool:
        lexicon = self._edition.lexicon
        is_listed = lexicon.is_answer(word) or word in self._schedule.words
        return is_listed and word not in lexicon.never_dealt

    def _read_around(self, number: int) -> Days:
        """Read a day and the two on each side, since a day's word depends on its neighbours'."""
        numbers = range(number - 2, number + 3)
        if not self._store:
            return {each: {} for each in numbers}
        return dict(zip(numbers, self._store.read_many([*map(self._topic, numbers)]), strict=True))

    def _topic(self, number: int) -> Topic[DayWord]:
        return DAY.topic(f"{number} {self.series}")

    def _author(self, word: DayWord) -> str:
        """Each scheduled word has a row of its own, so that the first stands and none is lost."""
        if word.is_chosen and self.calendar:
            return self.calendar.id
        return self._source + self._digest(word.word)

    @cached_property
    def _source(self) -> str:
        return self._digest(self._settings.words)

    def _digest(self, text: str) -> str:
        return sha256(ascii([self._secret, text]).encode()).hexdigest()[:16]
