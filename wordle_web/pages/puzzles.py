"""Finding the game that an address stands for, and saving it.

Practice, daily, archive and challenge games differ only here. The rest is one play flow.
"""

import random
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from flask import url_for

from wordle_web.coach import Position
from wordle_web.game import Game, Rules, Stats
from wordle_web.pages import clock
from wordle_web.pages.errors import MissingError
from wordle_web.pages.visit import cookie
from wordle_web.services import services
from wordle_web.state import Kind, PuzzleId, UnreadableError, tokens
from wordle_web.words.daily import FIRST_DAY, puzzle_day, puzzle_number


@dataclass(frozen=True)
class Puzzle:
    id: PuzzleId
    game: Game
    #: Where its board is. A daily's address changes at midnight, from /daily to its date.
    url: str
    #: Whether the outcome goes into the stats.
    counts: bool = False
    clue: str = ""

    @property
    def lasting_url(self) -> str:
        """An address that keeps meaning this puzzle."""
        return _dated_url(self.id.number) if self.id.kind is Kind.DAILY else self.url

    @property
    def position(self) -> Position:
        """What the coach may see."""
        return Position.of(self.game, whole_dictionary=self.id.kind is Kind.CHALLENGE)

    @property
    def replaces_a_game(self) -> bool:
        """Whether a move here would throw away another game's guesses."""
        if self.id.kind not in {Kind.ARCHIVE, Kind.CHALLENGE}:
            return False
        rivals = cookie().shelf.of_kind(self.id.kind)
        return any(game.is_under_way for other, game in rivals.items() if other != self.id)

    def save(self, game: Game) -> None:
        """Keep the game after a move. Only one move ends a game, so it is counted once."""
        shelf = cookie().shelf.with_game(self.id, game)
        cookie().save(shelf, self._stats_after(game) if game.is_over else None)

    def _stats_after(self, game: Game) -> Stats:
        stats = cookie().stats
        if self.id.kind is Kind.CHALLENGE:
            return stats
        if self.id.kind is Kind.PRACTICE:
            return stats.after_practice(game.won_in)
        record = stats.after_daily if self.counts else stats.after_archive
        return record(self.id.number, game.won_in)


def practice() -> Puzzle:
    """The saved practice game, or one that is not saved until its first move."""
    url = url_for("play.practice")
    for puzzle_id, game in cookie().shelf.of_kind(Kind.PRACTICE).items():
        return Puzzle(puzzle_id, game, url, counts=True)
    lexicon = services().lexicon
    # The empty board shows the length, so a reload or the first guess must not change it.
    length = lexicon.default_length or lexicon.pick_length(random.Random(cookie().seed))
    game = Game(lexicon.pick_answer(length))
    return Puzzle(PuzzleId(Kind.PRACTICE, 0), game, url, counts=True)


def daily(iso_date: str | None) -> Puzzle:
    """A day's puzzle. It is a daily if it was begun on its own day, and else an archive game."""
    today = clock.todays_number()
    number = today if iso_date is None else _past_number(iso_date, today)
    saved = cookie().shelf.games
    is_daily = number == today or PuzzleId(Kind.DAILY, number) in saved
    puzzle_id = PuzzleId(Kind.DAILY if is_daily else Kind.ARCHIVE, number)
    game = saved.get(puzzle_id) or Game(services().schedule.word(number))
    if not game.guesses and not game.is_over:
        game = replace(game, rules=Rules(clue_rule=cookie().preferences.daily_clue_rule))
    url = url_for("play.daily") if number == today else _dated_url(number)
    return Puzzle(puzzle_id, game, url, counts=is_daily and number >= today - 1)


def _dated_url(number: int) -> str:
    return url_for("play.daily", day=puzzle_day(number).isoformat())


def _past_number(iso_date: str, today: int) -> int:
    try:
        day = date.fromisoformat(iso_date)
    except ValueError:
        day = None
    # fromisoformat also takes 20260101 and 2026-W01-4.
    if day is None or day.isoformat() != iso_date or not 1 <= puzzle_number(day) <= today:
        advice = f"Puzzles run from {FIRST_DAY} to today, {puzzle_day(today)}."
        raise MissingError("There is no puzzle for that date", advice)
    return puzzle_number(day)


def unfinished_yesterday() -> date | None:
    """Yesterday, while its daily can still be finished for the streak."""
    number = clock.todays_number() - 1
    game = cookie().shelf.games.get(PuzzleId(Kind.DAILY, number))
    return puzzle_day(number) if game and not game.is_over else None


def challenge(token: str) -> Puzzle:
    try:
        word, clue, rules = tokens.CHALLENGE.open(services().sealer, token)
    except UnreadableError:
        advice = "It was probably cut off on the way. Ask your friend to send the whole link again."
        raise MissingError("This challenge link does not open", advice) from None
    puzzle_id = PuzzleId(Kind.CHALLENGE, int.from_bytes(sha256(token.encode()).digest()[:6]))
    game = cookie().shelf.games.get(puzzle_id) or Game(word, rules)
    url = url_for("play.challenge", token=token)
    return Puzzle(puzzle_id, game, url, clue=clue)
