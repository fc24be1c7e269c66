"""The fields of every stored record. What a release wrote must always open.

To change a record, add an upgrade to its codec, and a sample under tests/fixtures/. A new fact
in the cookie is better as a record of its own, which a rollback carries along.
"""

from collections.abc import Mapping
from dataclasses import astuple, replace
from typing import Any

from wordle_web.game import ClueRule, Game, HintStep, Level, Reveal, Rules, Stats, Tally
from wordle_web.state.codec import MISFITS, Added, Codec, Fields
from wordle_web.state.records import (
    ApiGame,
    Challenge,
    Journal,
    Preferences,
    PuzzleId,
    Shelf,
    Theme,
    Transfer,
)
from wordle_web.state.sealing import Purpose
from wordle_web.state.word_sets import Attempt, Progress, SetWord, WordSet


def _rules_fields(rules: Rules) -> Fields:
    return [rules.level, rules.clue_rule, int(rules.any_letters)]


def _rules(level: str, clue_rule: str, any_letters: int) -> Rules:
    return Rules(Level(level), ClueRule(clue_rule), bool(any_letters))


def _game_fields(game: Game) -> Fields:
    words = " ".join([game.answer, *game.guesses])
    return [words, int(game.gave_up), game.hints, game.hint_step, *_rules_fields(game.rules)]


def _game(fields: Fields, revealed: Fields | None = None) -> Game:
    words, gave_up, hints, step, *rules = fields
    answer, *guesses = words.split()
    reveals = _reveals(revealed or [])
    return Game(
        answer, _rules(*rules), tuple(guesses), bool(gave_up), hints, HintStep(step), reveals
    )


def _reveals(pairs: Fields) -> tuple[Reveal, ...]:
    return tuple(Reveal(int(place), int(turn)) for place, turn in pairs)


def _with_turns(places: Fields) -> Fields:
    """Version 1 did not say when a letter was revealed. These are the earliest turns possible."""
    return [[place, turn] for turn, place in enumerate(places)]


API_GAME = Codec(
    lambda record: [*_game_fields(record.game), record.language, record.daily],
    lambda fields: ApiGame(_game(fields[:-2]), *fields[-2:]),
    upgrades=(Added(""), Added(None)),
    purpose=Purpose.API,
)


def _shelf_fields(shelf: Shelf) -> Fields:
    games = [[*puzzle, *_game_fields(game)] for puzzle, game in shelf.games.items()]
    return [[*games, *shelf.foreign], " ".join(shelf.recent), int(shelf.chose_length)]


def _shelf(fields: Fields) -> Shelf:
    entries, recent, chose_length = fields
    games, foreign = {}, []
    for entry in entries:
        try:
            games[PuzzleId(*entry[:2])] = _game(entry[2:])
        except MISFITS:
            foreign.append(entry)
    return Shelf(games, tuple(recent.split()), bool(chose_length), tuple(foreign))


#: Only a shelf full of the longest words is worth compressing on every move.
SHELF = Codec(_shelf_fields, _shelf, purpose=Purpose.COOKIE, compress_above=1300)
REVEALED: Codec[Mapping[str, tuple[Reveal, ...]]] = Codec(
    lambda reveals: [reveals],
    lambda fields: {puzzle: _reveals(pairs) for puzzle, pairs in fields[0].items()},
    upgrades=(lambda fields: [{puzzle: _with_turns(old) for puzzle, old in fields[0].items()}],),
)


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
        {n: outcome or None for n, outcome in zip(numbers, outcomes, strict=True)},
    )


STATS = Codec(_stats_fields, _stats)


def _journal_fields(journal: Journal) -> Fields:
    challenges = [[number, outcome or 0] for number, outcome in journal.challenges.items()]
    # The two lists are of days that only version 1.1 has a use for.
    return [journal.zone, [], [], challenges]


def _journal(fields: Fields) -> Journal:
    zone, _excused, _seen, challenges = fields
    outcomes = {number: outcome or None for number, outcome in challenges}
    return Journal(str(zone), outcomes)


JOURNAL = Codec(_journal_fields, _journal)


def _preferences(fields: Fields) -> Preferences:
    theme, contrast, keyboard, own_keyboard, rule, zone = fields
    return Preferences(
        Theme(theme),
        bool(contrast),
        str(keyboard),
        bool(own_keyboard),
        ClueRule(rule),
        str(zone),
    )


PREFERENCES = Codec(lambda record: list(astuple(record))[:-1], _preferences)
INTERFACE: Codec[str] = Codec(lambda code: [code], lambda fields: str(*fields))


def _challenge_fields(challenge: Challenge) -> Fields:
    spelling, riddle, rules, language = challenge
    return [spelling, riddle, *_rules_fields(rules), language]


def _challenge(fields: Fields) -> Challenge:
    spelling, riddle, *rules, language = fields
    return Challenge(spelling, riddle, _rules(*rules), language)


CHALLENGE = Codec(_challenge_fields, _challenge, upgrades=(Added(""),), purpose=Purpose.CHALLENGE)

_TRANSFER_PARTS: tuple[Codec[Any], ...] = (STATS, PREFERENCES, SHELF, JOURNAL)


def _transfer_fields(transfer: Transfer) -> Fields:
    *parts, language = transfer
    return [*map(Codec.pack, _TRANSFER_PARTS, parts), transfer.preferences.interface, language]


def _transfer(fields: Fields) -> Transfer:
    *parts, interface, language = fields
    stats, preferences, dailies, journal = map(Codec.unpack, _TRANSFER_PARTS, parts)
    return Transfer(stats, replace(preferences, interface=interface), dailies, journal, language)


def _transfer_with_versioned_parts(fields: Fields) -> Fields:
    return [*([1, *part] for part in fields), JOURNAL.pack(Journal()), "", ""]


TRANSFER = Codec(
    _transfer_fields,
    _transfer,
    upgrades=(_transfer_with_versioned_parts,),
    purpose=Purpose.TRANSFER,
    compress_above=0,
)


def _word_set_fields(word_set: WordSet) -> Fields:
    language, title, rules, allows_hints, is_shuffled, words, interface, *numbers = word_set
    # As lines, which compress better than arrays. No field has a tab or a line break.
    lines = "\n".join("\t".join(word).rstrip("\t") for word in words)
    options = map(int, [allows_hints, is_shuffled, *numbers])
    return [language, title, *_rules_fields(rules), lines, interface, *options]


def _word_set(fields: Fields) -> WordSet:
    language, title, *rules, lines, interface, hints, shuffled, most_played, young, by_link = fields
    return WordSet(
        language,
        title,
        _rules(*rules),
        bool(hints),
        bool(shuffled),
        tuple(SetWord(*line.split("\t")) for line in lines.split("\n")),
        interface,
        int(most_played),
        bool(young),
        bool(by_link),
    )


def _word_set_with_phrases(fields: Fields) -> Fields:
    """In version 1, a line's first space ended its word."""
    *start, hints, shuffled, lines = fields
    lines = "\n".join(line.replace(" ", "\t", 1) for line in lines.split("\n"))
    return [*start, lines, "", hints, shuffled, 0, 0, 1]


WORD_SET = Codec(
    _word_set_fields,
    _word_set,
    upgrades=(_word_set_with_phrases,),
    purpose=Purpose.WORD_SET,
    compress_above=0,
)
#: The same record under other keys, so that no pupil's link opens as a teacher's.
TEACHERS_SET = replace(WORD_SET, purpose=Purpose.TEACHER)


def _as_columns(rows: list[list[int]]) -> list[str]:
    """A character for each number. As arrays, three full sets would outgrow a reply's headers."""
    return ["".join(chr(ord("0") + n) for n in column) for column in zip(*rows, strict=True)]


def _progress_fields(progress: Progress) -> Fields:
    game = progress.game
    return [
        progress.set_number,
        progress.seed,
        _as_columns([[outcome or 0, *rest] for outcome, *rest in progress.attempts]),
        progress.round,
        game and [_game_fields(game), game.revealed],
        progress.pupil,
        progress.dealt,
    ]


def _progress(fields: Fields) -> Progress:
    set_number, seed, tries, round_, game, pupil, dealt = fields
    rows = zip(*([ord(char) - ord("0") for char in column] for column in tries), strict=True)
    attempts = tuple(Attempt(outcome or None, *rest) for outcome, *rest in rows)
    return Progress(set_number, seed, attempts, round_, game and _game(*game), pupil, dealt)


def _progress_with_first_tries(fields: Fields) -> Fields:
    """Version 1 did not keep a first try's hints apart, so it is given them all."""
    set_number, seed, tries, round_, game, pupil = fields
    columns = _as_columns([[won_in, hints, n, hints, n] for won_in, hints, n in tries])
    game = game and [game[0], _with_turns(game[1])]
    return [set_number, seed, columns, round_, game, pupil, len(tries)]


SET_PROGRESS: Codec[tuple[Progress, ...]] = Codec(
    lambda sets: list(map(_progress_fields, sets)),
    lambda fields: tuple(map(_progress, fields)),
    upgrades=(lambda fields: list(map(_progress_with_first_tries, fields)),),
    purpose=Purpose.COOKIE,
    compress_above=0,
)
