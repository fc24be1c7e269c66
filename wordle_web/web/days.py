"""Where a player stands in the calendar. Dates, never 24-hour steps, so clock changes skip none.

A change of zone can skip a day or repeat one. So a day is not missed until it has ended both where
the player is and where they last played, and a day that was skipped is excused.
"""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from functools import cached_property
from typing import Self
from zoneinfo import ZoneInfo

from wordle_web.game import Game, Stats
from wordle_web.languages.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_web.state import Journal, Preferences, PuzzleId, Shelf
from wordle_web.web import zones
from wordle_web.web.visitor import cookie, visitor

DAILY = "daily"
#: Room for yesterday's, today's, and one more after a change of zone.
DAILY_SLOTS = 3


def today_in(zone: str) -> int:
    return puzzle_number(max(visitor().now.astimezone(ZoneInfo(zone)).date(), FIRST_DAY))


def latest_day() -> int:
    """Today's number where each day begins first."""
    return today_in("Pacific/Kiritimati")


def _wall_clock(zone: str) -> datetime:
    return visitor().now.astimezone(ZoneInfo(zone)).replace(tzinfo=None)


@dataclass(frozen=True)
class Days:
    """A player's records, and what they mean today."""

    stats: Stats
    journal: Journal
    shelf: Shelf
    preferences: Preferences

    @classmethod
    def of_visitor(cls) -> Self:
        player = cookie()
        return cls(player.stats, player.journal, player.shelf, player.preferences)

    @cached_property
    def zone(self) -> str:
        return zones.zone_of(self.preferences)

    @cached_property
    def last_zone(self) -> str:
        """The zone of the last daily move."""
        if noted := zones.known(self.journal.zone):
            return noted
        # Version 1.0 noted none, and knew only these two.
        chosen, site_zone = zones.known(self.preferences.timezone), zones.site_zone()
        return min(chosen, site_zone, key=_wall_clock) if chosen else site_zone

    @cached_property
    def today(self) -> int:
        return today_in(self.zone)

    @cached_property
    def skipped(self) -> range:
        """The days between today where the player last played and today here."""
        if self.last_zone == self.zone:
            return range(self.today, self.today)
        return range(min(today_in(self.last_zone), self.today), self.today)

    @cached_property
    def first_day(self) -> int:
        """The oldest day that has not been missed."""
        first = self.skipped.start
        while first - 1 in self.journal.excused:
            first -= 1
        return first

    def is_recent(self, number: int) -> bool:
        """A daily begun on its own day can be finished through the next."""
        return number >= self.first_day - 1

    def can_count(self, number: int) -> bool:
        return self.is_recent(number) and not self.stats.is_settled(number)

    @cached_property
    def unfinished(self) -> list[int]:
        """The dailies that were begun and can still count."""
        return [
            number
            for (kind, number), game in self.shelf.games.items()
            if kind == DAILY and not game.is_over and self.can_count(number)
        ]

    @property
    def streak(self) -> int:
        first_open = min([self.first_day, *self.unfinished])
        return self.stats.daily_streak(first_open, self.today, latest_day())

    @property
    def until_midnight(self) -> timedelta:
        midnight = datetime.combine(puzzle_day(self.today + 1), time(), ZoneInfo(self.zone))
        # Python subtracts within one zone by the wall clock, so go through UTC.
        return midnight.astimezone(UTC) - visitor().now

    def has_begun(self, number: int) -> bool:
        return PuzzleId(DAILY, number) in self.shelf.games or number in self.stats.results

    def with_preferences(self, preferences: Preferences) -> Self:
        """A streak notes the zone that it is leaving, unless days ended later in its last one."""
        zone = self.journal.zone
        if self.stats.runs or self.unfinished:
            zone = min(self.last_zone, self.zone, key=_wall_clock)
        return replace(self, preferences=preferences, journal=replace(self.journal, zone=zone))

    def excusing(self, numbers: list[int]) -> Self:
        if not numbers:
            return self
        journal = self.journal.excusing(numbers)
        return replace(self, journal=journal, stats=self.stats.excusing(journal.excused))

    def after_move(self, number: int, game: Game) -> Self:
        """The player's records after a move in a daily, which also settles them in this zone."""
        had_a_chance = {number, *self.unfinished, *self.stats.lost}
        days = self.excusing([day for day in self.skipped if day not in had_a_chance])
        stats, journal = days.stats, days.journal
        if game.is_over and self.can_count(number):
            stats = stats.after_daily(number, game.won_in, journal.excused)
        elif game.is_over:
            stats = stats.after_archive(number, game.won_in)
        if journal.zone != self.zone:
            journal = replace(journal, zone=self.zone)
        shelf = self.shelf.with_game(PuzzleId(DAILY, number), game, DAILY_SLOTS)
        return type(self)(stats, journal, shelf, self.preferences)

    def after_archive_move(self, number: int, game: Game) -> Self:
        """A day that a change of zone skipped is in the archive, and is excused all the same."""
        days = self.excusing([number] if number in self.skipped else [])
        stats = days.stats.after_archive(number, game.won_in) if game.is_over else days.stats
        return replace(days, stats=stats, journal=days.journal.seeing(number))

    def save(self) -> None:
        cookie().save(self.shelf, self.stats, self.journal, self.preferences)
