"""Playing a day's word: as the daily while it can count, and else as an archive game."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.coach import Review
from wordle_web.daily import Dailies
from wordle_web.daily.week import state_of
from wordle_web.figures import Event, Figures
from wordle_web.game import Game, Outcome, Rules
from wordle_web.languages.daily import puzzle_day, puzzle_number
from wordle_web.messages.dates import short_date
from wordle_web.messages.i18n import _
from wordle_web.site import site
from wordle_web.state import PuzzleId
from wordle_web.state.records import ARCHIVE, DAILY
from wordle_web.web import board
from wordle_web.web.errors import MissingError
from wordle_web.web.groups.posting import post_for_standings, read_standings
from wordle_web.web.links import link_to
from wordle_web.web.player import player

blueprint = Blueprint("daily", __name__)
blueprint.add_app_template_global(puzzle_day)
blueprint.add_app_template_global(state_of)


@blueprint.before_app_request
def count_what_an_outage_left() -> None:
    for scoreboard in site().scoreboards.values():
        scoreboard.retry()


@blueprint.app_template_global()
def daily_url(number: int) -> str:
    return url_for("daily.play", day=puzzle_day(number).isoformat())


class DatedPuzzle(board.Puzzle):
    def __init__(self, number: int, dailies: Dailies) -> None:
        self.dailies = dailies
        edition, games = player.edition, dailies.shelf.games
        game = games.get(PuzzleId(DAILY, number)) or games.get(PuzzleId(ARCHIVE, number))
        if not game or (game.is_untouched and not edition.lexicon.is_answer(game.answer)):
            game = Game(player.dealer.deal(number).word)
        super().__init__(number, game)
        self._chosen = player.dealer.chosen(number, game.answer)
        self._shown_number = player.site.shown_number(number)
        if self._chosen:
            self.is_set_by_hand, self.has_phrases, self.note = True, True, self._chosen.note
        self._use_preferred_rule()

    @property
    def url(self) -> str:
        is_featured = self.id.number == self.dailies.featured
        return url_for("daily.play") if is_featured else daily_url(self.id.number)

    @property
    def spelling(self) -> str:
        return self._chosen.spelling if self._chosen else super().spelling

    @property
    def figures(self) -> Figures | None:
        return player.figures([self.id.number]).get(self.id.number)

    def choose(self, rules: Rules) -> None:
        preferences = replace(player.cookie.preferences, daily_clue_rule=rules.clue_rule)
        player.cookie.save(preferences=preferences)
        self._use_preferred_rule()

    def context(self) -> dict[str, Any]:
        day = puzzle_day(self.id.number)
        return {
            "dailies": self.dailies,
            "day": day,
            "riddle": self._chosen and self._chosen.riddle,
            "article": self._chosen and self._chosen.article,
            "link": link_to("daily.play", day=day.isoformat()) if self.game.is_over else "",
        }

    def result_context(self) -> dict[str, Any]:
        return {"day_figures": self.figures}

    def _use_preferred_rule(self) -> None:
        if not self.game.guesses and not self.game.is_over:
            rules = Rules(clue_rule=player.cookie.preferences.daily_clue_rule)
            self.game = replace(self.game, rules=rules)

    def _save(self, dailies: Dailies) -> None:
        cookie, game = player.cookie, self.game
        self.dailies = dailies.with_result(self.id.number, game.won_in) if game.is_over else dailies
        journal = replace(cookie.journal, zone=player.last_seen_zone)
        cookie.save(self.dailies.shelf, self.dailies.stats, journal)


class DailyPuzzle(DatedPuzzle):
    kind = DAILY
    template = "daily/board.html"

    def save(self) -> None:
        if player.scoreboard and (events := self._events()):
            player.scoreboard.count(*events)
        self._save(self.dailies.with_game(self.id.number, self.game))

    def _events(self) -> list[Event]:
        """List what the move that is being saved adds to the day's figures."""
        number, link = self.id.number, player.device_link
        who, events = link.secret if link else player.cookie.player_id, []
        if not self.dailies.has_begun(number):
            events.append(Event.beginning(who, number))
        if self.game.is_over:
            events.append(Event.finish(who, number, self.game.won_in))
        return events if self.dailies.can_count(number) else []

    def note_review(self, review: Review) -> None:
        history = self.dailies.history.with_scores(self.id.number, self.game.won_in, review.scores)
        player.cookie.save(stats=replace(self.dailies.stats, history=history))

    def context(self) -> dict[str, Any]:
        context = super().context() | {"title": _("Daily {number}", number=self._shown_number)}
        if self.game.is_untouched:
            context["standings"] = read_standings(self.id.number)
        return context

    def result_context(self) -> dict[str, Any]:
        number = self.id.number
        standings = post_for_standings(number) if self.dailies.is_recent(number) else []
        week = self.dailies.week_of(number)
        return super().result_context() | {"week": week, "standings": standings}


class ArchivePuzzle(DatedPuzzle):
    kind = ARCHIVE
    template = "daily/archive_board.html"

    def save(self) -> None:
        self._save(replace(self.dailies, shelf=self.dailies.shelf.with_game(self.id, self.game)))

    @property
    def results(self) -> Mapping[int, Outcome]:
        return {number: day.outcome for number, day in self.dailies.history.days.items()}

    def context(self) -> dict[str, Any]:
        title = _("Archive {number}", number=self._shown_number)
        is_replay = self.game.is_untouched and self.id.number in self.results
        return super().context() | {"title": title, "has_figures": is_replay and self.figures}


@blueprint.route("/daily", methods=["GET", "POST"])
@blueprint.route("/daily/<day>", methods=["GET", "POST"])
@for_anyone
def play(day: str | None = None) -> ResponseReturnValue:
    if day is None and player.clock.today < player.site.first_number:
        return before_launch()
    return board.play(_find_puzzle(day))


def before_launch() -> str:
    first_day = puzzle_day(player.site.first_number)
    return render_template("daily/soon.html", first_day=first_day)


@blueprint.get("/daily/<day>/review")
@for_anyone
def review(day: str) -> ResponseReturnValue:
    puzzle = _find_puzzle(day)
    kept = puzzle.dailies.history.days.get(puzzle.id.number)
    return board.review(puzzle, kept, day_figures=puzzle.figures if kept else None)


def _find_puzzle(iso_date: str | None) -> DatedPuzzle:
    dailies = player.dailies
    number = dailies.featured if iso_date is None else _number_of(iso_date, dailies)
    is_daily = dailies.has_begun(number) or dailies.can_count(number)
    return (DailyPuzzle if is_daily else ArchivePuzzle)(number, dailies)


def _number_of(iso_date: str, dailies: Dailies) -> int:
    """The number of a day that has begun, or else a 404."""
    try:
        day = date.fromisoformat(iso_date)
    except ValueError:
        day = date.min
    # fromisoformat also takes 20260101 and 2026-W01-4.
    number, first = (
        puzzle_number(day if day.isoformat() == iso_date else date.min),
        player.site.first_number,
    )
    if first <= number < dailies.open.stop or dailies.has_begun(number):
        return number
    advice = _(
        "Puzzles run from {first} to today, {last}.",
        first=short_date(puzzle_day(first)),
        last=short_date(puzzle_day(player.clock.today)),
    )
    if player.clock.today < first:
        advice = _("The first puzzle is on {date}.", date=short_date(puzzle_day(first)))
    raise MissingError(_("There is no puzzle for that date"), advice)
