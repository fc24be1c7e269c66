"""A day's word: the daily if it was begun on its own day, and else an archive game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from math import ceil

from flask import url_for

from wordle_web.game import ClueRule, Game, Rules
from wordle_web.languages.daily import FIRST_DAY, puzzle_day, puzzle_number
from wordle_web.messages import dates
from wordle_web.messages.game import rule_name
from wordle_web.messages.i18n import _
from wordle_web.state import PuzzleId
from wordle_web.web import zones
from wordle_web.web.days import DAILY, DAILY_SLOTS, Days, latest_day, today_in
from wordle_web.web.errors import MissingError
from wordle_web.web.links import link_to
from wordle_web.web.puzzles.base import Button, Choice, Puzzle, Remark
from wordle_web.web.routing import page_url
from wordle_web.web.summaries import Summary, daily_summary
from wordle_web.web.visitor import visitor


class DatedPuzzle(Puzzle):
    is_shared_first = True

    def __init__(self, number: int, days: Days) -> None:
        self.days = days
        self.day = puzzle_day(number)
        game = days.shelf.games.get(PuzzleId(self.kind, number))
        edition = visitor().edition
        if not game or (game.is_untouched and not edition.lexicon.is_answer(game.answer)):
            game = Game(edition.schedule.word(number))
        if not game.guesses and not game.is_over:
            game = replace(game, rules=Rules(clue_rule=days.preferences.daily_clue_rule))
        # A daily's address changes at midnight, from /daily to its date.
        url = page_url("play.daily") if number == days.today else _dated_url(number)
        super().__init__(number, game, url)

    @property
    def lasting_url(self) -> str:
        return _dated_url(self.id.number)

    @property
    def form_url(self) -> str:
        """After midnight, a daily that was begun goes on; an untouched one gives way to the new."""
        return self.lasting_url if self.id in self.days.shelf.games else self.url

    def was_shown_as(self, puzzle_id: str) -> bool:
        """A player's first page is made before the script can say which day it is for them."""
        shown = puzzle_id.rpartition("-")[2]
        if shown == str(self.id.number):
            return True
        has_just_learnt_zone = zones.browser_zone() and not self.days.journal.zone
        is_for_today = self.id.number == self.days.today and self.game.is_untouched
        return bool(has_just_learnt_zone and is_for_today) and shown == str(
            today_in(zones.site_zone())
        )

    def choose(self, choice: Choice) -> None:
        preferences = self.days.preferences
        if choice.clue_rule:
            self.cookie.save(preferences=replace(preferences, daily_clue_rule=choice.clue_rule))
        elif choice.zone:
            self.days.with_preferences(replace(preferences, timezone=choice.zone)).save()

    @property
    def detail(self) -> str:
        return dates.short_date(self.day)

    @property
    def options(self) -> list[Button]:
        is_on = self.game.rules.clue_rule is not ClueRule.FREE
        other = ClueRule.FREE if is_on else ClueRule.REUSE
        return [Button("clue_rule", other, _("Hard mode"), _("Use every clue you find"), is_on)]

    @property
    def share_name(self) -> str:
        return str(self.id.number)

    @property
    def share_link(self) -> str:
        """A chat app or a new visitor is on the site's day, where this date may not have come."""
        has_come = self.id.number <= today_in(zones.site_zone())
        return link_to("play.daily", day=self.day.isoformat() if has_come else None)

    def remarks(self) -> Iterator[Remark]:
        yield from super().remarks()
        for number in self.days.unfinished:
            if number == self.id.number or number > latest_day():
                continue
            link = _("Finish puzzle {number}", number=number)
            if number == self.days.today - 1:
                link = _("Finish yesterday’s puzzle")
            yield Remark(_("A daily that you began still counts."), link, _dated_url(number))
        if self.game.is_over and self.id.number != self.days.today:
            yield Remark("", _("Today’s puzzle"), page_url("play.daily"))
            yield Remark("", _("Archive"), url_for("archive.month", month=f"{self.day:%Y-%m}"))


class DailyPuzzle(DatedPuzzle):
    kind = DAILY
    slots = DAILY_SLOTS
    section = "play.daily"

    def __init__(self, number: int, days: Days) -> None:
        super().__init__(number, days)
        self.counts = days.is_recent(number) if self.game.is_over else days.can_count(number)

    @property
    def title(self) -> str:
        return _("Daily {number}", number=self.id.number)

    def save(self, game: Game) -> None:
        self.days.after_move(self.id.number, game).save()

    @property
    def zone_question(self) -> list[Button] | None:
        """Asked until it is answered, or the player's first daily is under way."""
        days = self.days
        if days.journal.zone or days.preferences.timezone:
            return None
        if not zones.follows_browser() or zones.browser_zone():
            return None
        now = visitor().now
        names = dict.fromkeys([*zones.zones_to_offer(now), days.zone])
        return [Button("zone", name, dates.city(name), dates.clock(now, name)) for name in names]

    def remarks(self) -> Iterator[Remark]:
        game, wanted = self.game, self.days.preferences.daily_clue_rule
        if not self.counts and not game.is_over:
            text = _("This daily no longer counts in your stats, but you can finish it.")
            yield Remark(text, is_prominent=True)
        if game.is_under_way and game.rules.clue_rule is not wanted:
            text = _(
                "Your new clue rule ({rule}) starts with the next daily.", rule=rule_name(wanted)
            )
            yield Remark(text)
        yield from super().remarks()
        if self.id.number == self.days.today and not game.is_under_way:
            minutes = max(1, ceil(self.days.until_midnight / timedelta(minutes=1)))
            yield Remark(dates.next_puzzle(minutes, self.days.zone))

    @property
    def summary(self) -> Summary | None:
        return daily_summary(self.days) if self.counts else None


class ArchivePuzzle(DatedPuzzle):
    kind = "archive"
    section = "archive.month"

    @property
    def title(self) -> str:
        return _("Archive {number}", number=self.id.number)

    def save(self, game: Game) -> None:
        days = self.days.after_archive_move(self.id.number, game)
        replace(days, shelf=days.shelf.with_game(self.id, game, self.slots)).save()

    def remarks(self) -> Iterator[Remark]:
        warning = _(
            "Your first guess here, or a hint or giving up, "
            "replaces the archive game you have in progress."
        )
        yield from self._remarks_on_slot(self.days.stats.results, warning)
        yield from super().remarks()


def dated_puzzle(iso_date: str | None) -> DatedPuzzle:
    days = Days.of_visitor()
    number = days.today if iso_date is None else _open_number(iso_date, days)
    if PuzzleId(DAILY, number) in days.shelf.games:
        return DailyPuzzle(number, days)
    was_seen = (
        number in days.journal.seen or PuzzleId(ArchivePuzzle.kind, number) in days.shelf.games
    )
    is_daily = number == days.today and days.can_count(number) and not was_seen
    return (DailyPuzzle if is_daily else ArchivePuzzle)(number, days)


def _dated_url(number: int) -> str:
    return page_url("play.daily", day=puzzle_day(number).isoformat())


def _open_number(iso_date: str, days: Days) -> int:
    """The number of a day that has come, here or in a zone where the player began it."""
    try:
        day = date.fromisoformat(iso_date)
    except ValueError:
        day = date.min
    # fromisoformat also takes 20260101 and 2026-W01-4.
    number = puzzle_number(day) if day.isoformat() == iso_date else 0
    if 1 <= number <= days.today or days.has_begun(number):
        return number
    if days.today < number <= latest_day():
        advice = _("That day has begun in another time zone. Its puzzle opens at your midnight.")
        raise MissingError(_("That puzzle is not out here yet"), advice)
    first, last = FIRST_DAY, puzzle_day(days.today)
    advice = _(
        "Puzzles run from {first} to today, {last}.",
        first=dates.short_date(first),
        last=dates.short_date(last),
    )
    raise MissingError(_("There is no puzzle for that date"), advice)
