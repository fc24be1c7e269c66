"""The fields of a player's games, choices and links. What a release wrote must always open.

Stats have a module beside this one, and each feature's package has its own `formats`.
To change a record, add an upgrade to its codec, and a sample under tests/fixtures/.
"""

from wordle_web.game import ClueRule, Game, HintStep, Level, Reveal, Rules
from wordle_web.state.codec import Codec, Fields, adding, one_text
from wordle_web.state.entries import LINKS_AREA, CookieEntry
from wordle_web.state.records import (
    ApiGame,
    Challenge,
    Journal,
    PastGame,
    Preferences,
    PuzzleId,
    Shelf,
    Theme,
)
from wordle_web.state.sealing import Purpose


def rules_fields(rules: Rules) -> Fields:
    return [rules.level, rules.clue_rule, int(rules.any_letters)]


def rules_from(level: str, clue_rule: str, any_letters: int) -> Rules:
    return Rules(Level(level), ClueRule(clue_rule), bool(any_letters))


def game_fields(game: Game) -> Fields:
    words = " ".join([game.answer, *game.guesses])
    return [words, int(game.gave_up), game.hints, game.hint_step, *rules_fields(game.rules)]


def game_from(fields: Fields, revealed: Fields) -> Game:
    words, gave_up, hints, step, *rules = fields
    answer, *guesses = words.split()
    reveals = _reveals(revealed)
    return Game(
        answer, rules_from(*rules), tuple(guesses), bool(gave_up), hints, HintStep(step), reveals
    )


def _reveals(pairs: Fields) -> tuple[Reveal, ...]:
    return tuple(Reveal(int(place), int(turn)) for place, turn in pairs)


def with_turns(places: Fields) -> Fields:
    """Give each revealed place its earliest possible turn, which version 1 did not keep."""
    return [[place, turn] for turn, place in enumerate(places)]


def _api_game(fields: Fields) -> ApiGame:
    *game, language, daily = fields
    return ApiGame(game_from(game, revealed=[]), language, daily)


API_GAME = Codec(
    lambda record: [*game_fields(record.game), record.language, record.daily],
    _api_game,
    upgrades=(adding(""), adding(None)),
    purpose=Purpose.API,
)
PAST_GAME: Codec[PastGame] = Codec(
    lambda record: [game_fields(record.game), record.language],
    lambda fields: PastGame(game_from(fields[0], revealed=[]), fields[1]),
    purpose=Purpose.ANALYSIS,
)


def _shelf_fields(shelf: Shelf) -> Fields:
    games = [[*puzzle, *game_fields(game), game.revealed] for puzzle, game in shelf.games.items()]
    return [games, " ".join(shelf.recent), int(shelf.chose_length)]


def _shelf(fields: Fields) -> Shelf:
    entries, recent, chose_length = fields
    games = {
        PuzzleId(kind, number): game_from(game, revealed)
        for kind, number, *game, revealed in entries
    }
    return Shelf(games, tuple(recent.split()), bool(chose_length))


def _shelf_with_reveals(fields: Fields) -> Fields:
    entries, *rest = fields
    return [[[*entry, []] for entry in entries], *rest]


SHELF = Codec(
    _shelf_fields,
    _shelf,
    upgrades=(_shelf_with_reveals,),
    purpose=Purpose.COOKIE,
    # Only long words are worth compressing on every move.
    compress_above=450,
)
#: The letters that were revealed in each game, as they were kept beside a shelf of version 1.
REVEALED: Codec[dict[str, tuple[Reveal, ...]]] = Codec(
    lambda reveals: [reveals],
    lambda fields: {puzzle: _reveals(pairs) for puzzle, pairs in fields[0].items()},
    upgrades=(lambda fields: [{puzzle: with_turns(old) for puzzle, old in fields[0].items()}],),
)


def _journal_fields(journal: Journal) -> Fields:
    challenges = [[number, outcome or 0] for number, outcome in journal.challenges.items()]
    return [journal.zone, challenges]


def _journal(fields: Fields) -> Journal:
    zone, challenges = fields
    return Journal(str(zone), {number: outcome or None for number, outcome in challenges})


def _journal_without_days(fields: Fields) -> Fields:
    """Drop two lists of days that nothing uses, and the UTC that stood for an unknown zone."""
    zone, _excused, _seen, challenges = fields
    return ["" if zone == "UTC" else zone, challenges]


JOURNAL = Codec(_journal_fields, _journal, upgrades=(_journal_without_days,))
#: The codes of the languages in which a browser has news that the store has not taken.
UNSENT_LANGUAGES: CookieEntry[tuple[str, ...]] = CookieEntry(
    f"{LINKS_AREA}unsent", Codec(list, tuple), ()
)


def _preferences_fields(chosen: Preferences) -> Fields:
    return [
        chosen.theme,
        chosen.high_contrast,
        chosen.keyboards,
        chosen.own_keyboard,
        chosen.daily_clue_rule,
        chosen.timezone,
        chosen.interface,
    ]


def _preferences(fields: Fields) -> Preferences:
    theme, high_contrast, keyboards, own_keyboard, rule, zone, interface = fields
    return Preferences(
        Theme(theme),
        bool(high_contrast),
        dict(keyboards),
        bool(own_keyboard),
        ClueRule(rule),
        str(zone),
        str(interface),
    )


def _with_keyboards_by_language(fields: Fields) -> Fields:
    """Keep the one layout as a choice made in no language, which all of them follow."""
    theme, high_contrast, keyboard, *others = fields
    return [theme, high_contrast, {"": keyboard} if keyboard else {}, *others]


PREFERENCES = Codec(
    _preferences_fields, _preferences, upgrades=(adding(""), _with_keyboards_by_language)
)
#: The language of the interface, as it was kept beside preferences of version 1.
INTERFACE: Codec[str] = one_text()


def _challenge_fields(challenge: Challenge) -> Fields:
    spelling, riddle, rules, language = challenge
    return [spelling, riddle, *rules_fields(rules), language]


def _challenge(fields: Fields) -> Challenge:
    spelling, riddle, *rules, language = fields
    return Challenge(spelling, riddle, rules_from(*rules), language)


CHALLENGE = Codec(_challenge_fields, _challenge, upgrades=(adding(""),), purpose=Purpose.CHALLENGE)
#: It names the calendar that it shows.
EDITORS_LINK = one_text(Purpose.EDITOR)
#: On its way from a finished game to the form for a challenge.
SPELLING = one_text(Purpose.FORM)
