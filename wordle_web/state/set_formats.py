"""The fields of a word set, and of a pupil's progress in one."""

from dataclasses import replace

from wordle_web.state.codec import Codec, Fields
from wordle_web.state.formats import game_fields, game_from, rules_fields, rules_from, with_turns
from wordle_web.state.sealing import Purpose
from wordle_web.state.word_sets import Attempt, Progress, SetWord, WordSet


def _word_set_fields(word_set: WordSet) -> Fields:
    # As lines, which compress better than arrays. No field has a tab or a line break.
    lines = "\n".join("\t".join(word).rstrip("\t") for word in word_set.words)
    return [
        word_set.language,
        word_set.title,
        *rules_fields(word_set.rules),
        lines,
        word_set.interface,
        int(word_set.allows_hints),
        int(word_set.is_shuffled),
        word_set.most_played,
        int(word_set.is_for_young),
        int(word_set.is_known_by_link),
    ]


def _word_set(fields: Fields) -> WordSet:
    language, title, *rules, lines, interface, hints, shuffled, most_played, young, by_link = fields
    return WordSet(
        language,
        title,
        rules_from(*rules),
        bool(hints),
        bool(shuffled),
        tuple(SetWord(*line.split("\t")) for line in lines.split("\n")),
        interface,
        int(most_played),
        bool(young),
        bool(by_link),
    )


def _word_set_with_phrases(fields: Fields) -> Fields:
    """Put a tab after each word, which in version 1 ended at a space, and add the options."""
    *start, hints, shuffled, lines = fields
    lines = "\n".join(line.replace(" ", "\t", 1) for line in lines.split("\n"))
    interface, most_played, young, by_link = "", 0, False, True
    return [*start, lines, interface, hints, shuffled, most_played, young, by_link]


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
    """Write each number as a character. As arrays, three full sets would outgrow the headers."""
    return ["".join(chr(ord("0") + n) for n in column) for column in zip(*rows, strict=True)]


def _progress_fields(progress: Progress) -> Fields:
    game = progress.game
    return [
        progress.set_number,
        progress.seed,
        _as_columns([[outcome or 0, *rest] for outcome, *rest in progress.attempts]),
        progress.round,
        game and [game_fields(game), game.revealed],
        progress.pupil,
        progress.dealt,
    ]


def _progress(fields: Fields) -> Progress:
    set_number, seed, tries, round_, game, pupil, dealt = fields
    rows = zip(*([ord(char) - ord("0") for char in column] for column in tries), strict=True)
    attempts = tuple(Attempt(outcome or None, *rest) for outcome, *rest in rows)
    return Progress(set_number, seed, attempts, round_, game and game_from(*game), pupil, dealt)


def _progress_with_first_tries(fields: Fields) -> Fields:
    """Give a first try all of a word's hints, since version 1 did not keep them apart."""
    set_number, seed, tries, round_, game, pupil = fields
    columns = _as_columns([[won_in, hints, n, hints, n] for won_in, hints, n in tries])
    game = game and [game[0], with_turns(game[1])]
    return [set_number, seed, columns, round_, game, pupil, len(tries)]


SET_PROGRESS: Codec[tuple[Progress, ...]] = Codec(
    lambda sets: list(map(_progress_fields, sets)),
    lambda fields: tuple(map(_progress, fields)),
    upgrades=(lambda fields: list(map(_progress_with_first_tries, fields)),),
    purpose=Purpose.COOKIE,
    compress_above=0,
)
