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
from wordle_web.connections import safe_name
from wordle_web.dealing.calendar import Calendar
from wordle_web.edition import Edition
from wordle_web.languages import Schedule
from wordle_web.state import DayWord, store_formats
from wordle_web.store import Store, StoreError

#: A day's word is then looked up again, which keeps it in the store for as long as it is played.
REMEMBERED_SECONDS = 24 * 60 * 60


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

    def deal(self, number: int) -> DayWord:
        """The word of a day that has begun."""
        chosen, last = self._calendar.get(number), self._remembered.get(number)
        if last and last.chosen == chosen and time.time() < last.until:
            return last.word
        try:
            word = self._kept(number, chosen)
        except StoreError:
            return chosen or (last.word if last else self._scheduled(number, beside=[]))
        self._remembered[number] = Remembered(word, chosen, time.time() + REMEMBERED_SECONDS)
        return word

    def preview(self, number: int) -> DayWord:
        """The word that a day has, or would get now. Nothing is kept."""
        chosen = self._calendar.get(number)
        with suppress(StoreError):
            return chosen or self._stored(number) or self._fresh(number)
        return self._scheduled(number, beside=[])

    def chosen(self, number: int | None, answer: str) -> DayWord | None:
        """What the editor gave a day, unless the game was begun with another word."""
        word = self.deal(number) if self.calendar and number is not None else None
        return word if word and word.is_chosen and word.word == answer else None

    @property
    def reserved(self) -> list[str]:
        """The words that have their day in the calendar, which practice does not deal."""
        return [each.word for each in self._calendar.values()]

    @property
    def _calendar(self) -> Mapping[int, DayWord]:
        return self.calendar.days() if self.calendar else {}

    @cached_property
    def _schedule(self) -> Schedule:
        edition, settings = self._edition, self._settings
        blocked, length = edition.lexicon.never_dealt, settings.daily_length
        return Schedule(edition.daily_words, settings.daily_seed, self._secret, blocked, length)

    def _kept(self, number: int, chosen: DayWord | None) -> DayWord:
        word = chosen or self._stored(number) or self._fresh(number)
        author = self._author(word)
        if self._store and self._rows(number).get(author) != word:
            self._store.write(self._topic(number), author, store_formats.DAY_WORD, word)
            # Another server may have dealt first.
            return chosen or self._stored(number) or word
        return word

    def _fresh(self, number: int) -> DayWord:
        return self._scheduled(number, filter(None, map(self._stored, (number - 1, number + 1))))

    def _scheduled(self, number: int, beside: Iterable[DayWord]) -> DayWord:
        coming = (word for day, word in self._calendar.items() if day >= number - 1)
        return DayWord(self._schedule.word(number, {each.word for each in (*coming, *beside)}))

    def _stored(self, number: int) -> DayWord | None:
        """The editor's last word for the day, or else the first dealt that is still on the list."""
        rows, lexicon = self._rows(number), self._edition.lexicon
        if self.calendar and (chosen := rows.get(self.calendar.id)):
            return None if chosen.word in lexicon.blocked else chosen
        if own := self._dealt(rows, self._source):
            return own[0]
        # Another folder's list may be this one before a move, or another site's.
        days_beside = (self._rows(number - 1), self._rows(number + 1)) if rows else ()
        beside = [word for day in days_beside for word in self._dealt(day, self._source)]
        return next((word for word in self._dealt(rows) if word not in beside), None)

    def _dealt(self, rows: Mapping[str, DayWord], source: str = "") -> list[DayWord]:
        words = (word for author, word in rows.items() if author.startswith(source))
        return [each for each in words if not each.is_chosen and self._is_on_the_list(each.word)]

    def _is_on_the_list(self, word: str) -> bool:
        lexicon = self._edition.lexicon
        is_listed = lexicon.is_answer(word) or word in self._schedule.words
        return is_listed and word not in lexicon.never_dealt

    def _rows(self, number: int) -> dict[str, DayWord]:
        return self._store.read(self._topic(number), store_formats.DAY_WORD) if self._store else {}

    def _topic(self, number: int) -> str:
        """A list is known by its file's name, since a redeployed site may be in a new folder."""
        settings, name = self._settings, PurePath(safe_name(self._settings.words)).name
        order = f"{settings.daily_length} {settings.daily_seed}"
        return f"day {number} {self._edition.code} {order} {name}"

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
