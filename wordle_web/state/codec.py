"""Records as compact JSON, and back. This is the stored format: see docs/architecture.md.

What a release wrote must always open. To change a format, raise VERSION, upgrade the older
fields in `decode`, and add a sample under tests/fixtures/.
"""

import json
from collections.abc import Callable
from dataclasses import astuple
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from wordle_web.game import ClueRule, Game, HintStep, Level, Rules, Stats, Tally
from wordle_web.state.records import Challenge, Kind, Preferences, PuzzleId, Shelf, Theme, Transfer
from wordle_web.state.sealing import UnreadableError

VERSION = 1

T = TypeVar("T")
Fields = list[Any]

_to_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class Codec(NamedTuple, Generic[T]):
    to_fields: Callable[[T], Fields]
    from_fields: Callable[[Fields], T]

    def encode(self, record: T) -> str:
        return _to_json([VERSION, *self.to_fields(record)])

    def decode(self, text: str) -> T:
        try:
            version, *fields = json.loads(text)
            if version != VERSION:
                raise UnreadableError
            return self.from_fields(fields)
        except (ValueError, TypeError, AttributeError, OverflowError):
            raise UnreadableError from None


def _rules_fields(rules: Rules) -> Fields:
    return [rules.level, rules.clue_rule, int(rules.any_letters)]


@cache
def _rules(level: str, clue_rule: str, any_letters: int) -> Rules:
    return Rules(Level(level), ClueRule(clue_rule), bool(any_letters))


def _game_fields(game: Game) -> Fields:
    words = " ".join([game.answer, *game.guesses])
    return [words, int(game.gave_up), game.hints, game.hint_step, *_rules_fields(game.rules)]


def _game(fields: Fields) -> Game:
    words, gave_up, hints, hint_step, *rules = fields
    answer, *guesses = words.split()
    return Game(answer, _rules(*rules), tuple(guesses), bool(gave_up), hints, HintStep(hint_step))


def _shelf_fields(shelf: Shelf) -> Fields:
    games = [[*puzzle, *_game_fields(game)] for puzzle, game in shelf.games.items()]
    return [games, " ".join(shelf.recent), int(shelf.chose_length)]


def _shelf(fields: Fields) -> Shelf:
    entries, recent, chose_length = fields
    games = {PuzzleId(Kind(kind), number): _game(game) for kind, number, *game in entries}
    return Shelf(games, tuple(recent.split()), bool(chose_length))


def _tally_fields(tally: Tally) -> Fields:
    return [tally.losses, tally.best_streak, *tally.wins_by_guesses]


def _tally(fields: Fields) -> Tally:
    losses, best_streak, *wins = map(int, fields)
    return Tally(losses, tuple(wins), best_streak)


def _stats_fields(stats: Stats) -> Fields:
    return [
        _tally_fields(stats.practice),
        stats.practice_streak,
        _tally_fields(stats.daily),
        [[run.start, run.stop] for run in stats.runs],
        stats.lost,
        list(stats.results),
        [outcome or 0 for outcome in stats.results.values()],
    ]


def _stats(fields: Fields) -> Stats:
    practice, practice_streak, daily, runs, lost, numbers, outcomes = fields
    return Stats(
        _tally(practice),
        int(practice_streak),
        _tally(daily),
        tuple(range(start, stop) for start, stop in runs),
        tuple(map(int, lost)),
        {int(n): int(outcome) or None for n, outcome in zip(numbers, outcomes, strict=True)},
    )


def _preferences_fields(preferences: Preferences) -> Fields:
    return list(astuple(preferences))


def _preferences(fields: Fields) -> Preferences:
    theme, contrast, keyboard, own_keyboard, rule, zone = fields
    return Preferences(
        Theme(theme), bool(contrast), str(keyboard), bool(own_keyboard), ClueRule(rule), str(zone)
    )


def _challenge_fields(challenge: Challenge) -> Fields:
    return [challenge.word, challenge.clue, *_rules_fields(challenge.rules)]


def _challenge(fields: Fields) -> Challenge:
    word, clue, *rules = fields
    return Challenge(word, clue, _rules(*rules))


def _transfer_fields(transfer: Transfer) -> Fields:
    stats, preferences, dailies = transfer
    return [_stats_fields(stats), _preferences_fields(preferences), _shelf_fields(dailies)]


def _transfer(fields: Fields) -> Transfer:
    stats, preferences, dailies = fields
    return Transfer(_stats(stats), _preferences(preferences), _shelf(dailies))


GAME = Codec(_game_fields, _game)
SHELF = Codec(_shelf_fields, _shelf)
STATS = Codec(_stats_fields, _stats)
PREFERENCES = Codec(_preferences_fields, _preferences)
CHALLENGE = Codec(_challenge_fields, _challenge)
TRANSFER = Codec(_transfer_fields, _transfer)
