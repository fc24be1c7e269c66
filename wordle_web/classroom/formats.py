"""How sets and progress are kept in links and cookies. The store's formats are in `topics`."""

from dataclasses import replace

from wordle_web.classroom.bookmarks import Bookmark
from wordle_web.classroom.progress import Progress
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.sets import SetWord, Source, WordSet
from wordle_web.classroom.tries import Attempt
from wordle_web.state.codec import Codec, Fields, adding, one_text
from wordle_web.state.entries import BOOKMARKS_AREA, SETS_AREA, CookieEntry
from wordle_web.state.formats import game_fields, game_from, rules_fields, rules_from, with_turns
from wordle_web.state.sealing import Purpose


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
        word_set.id,
        " ".join(word_set.slots),
        int(word_set.shows_words),
        word_set.source if word_set.source.text else [],
        *map(int, (word_set.counts_accents, word_set.is_spoken, word_set.is_test)),
    ]


def _word_set(fields: Fields) -> WordSet:
    *start, id_, slots, shows_words, source, accents, spoken, test = fields
    language, title, *rules, lines, interface, hints, shuffled, most_played, young, by_link = start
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
        id_,
        tuple(slots.split()),
        bool(shows_words),
        Source(*source[:4])._replace(accepted=tuple(*source[4:])),
        bool(accents),
        bool(spoken),
        bool(test),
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
    upgrades=(_word_set_with_phrases, adding("", "", False, []), adding(0, 0, 0)),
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
        progress.name,
        progress.dealt,
        progress.began,
        progress.code,
        progress.slot,
        int(progress.is_unsent),
        progress.pupil_id,
        progress.result_id,
        progress.sitting,
        f"{sum(1 << slot for slot in progress.earlier):x}",
    ]


def _progress(fields: Fields) -> Progress:
    set_number, seed, tries, round_, game, *rest, earlier = fields
    rows = zip(*([ord(char) - ord("0") for char in column] for column in tries), strict=True)
    attempts = tuple(Attempt(outcome or None, *counts) for outcome, *counts in rows)
    progress = Progress(set_number, seed, attempts, round_, game and game_from(*game), *rest)
    bits = int(earlier, 16)
    slots = frozenset(slot for slot in range(bits.bit_length()) if bits >> slot & 1)
    return replace(progress, is_unsent=bool(progress.is_unsent), earlier=slots)


def _progress_with_first_tries(fields: Fields) -> Fields:
    """Give a first try all of a word's hints, since version 1 did not keep them apart."""
    set_number, seed, tries, round_, game, pupil = fields
    columns = _as_columns([[won_in, hints, n, hints, n] for won_in, hints, n in tries])
    game = game and [game[0], with_turns(game[1])]
    return [set_number, seed, columns, round_, game, pupil, len(tries)]


def _progress_with_pupil(fields: Fields) -> Fields:
    """Go on adding to the result that version 3 began. With no name, a stored set was practice."""
    progress = _progress([*fields, "", "", 0, "0"])
    pupil_id = Pupil.named(progress.name).id if progress.name else ""
    is_practice = progress.code and not progress.name
    return [*fields, pupil_id, "" if is_practice else progress.hand_in.id, 0, "0"]


_PROGRESS: Codec[tuple[Progress, ...]] = Codec(
    lambda sets: list(map(_progress_fields, sets)),
    lambda fields: tuple(map(_progress, fields)),
    upgrades=(
        lambda fields: list(map(_progress_with_first_tries, fields)),
        lambda fields: list(map(adding(0, "", None, False), fields)),
        lambda fields: list(map(_progress_with_pupil, fields)),
    ),
    purpose=Purpose.COOKIE,
    compress_above=0,
)
PROGRESS = CookieEntry(f"{SETS_AREA}progress", _PROGRESS, default=(), is_per_language=True)


#: A teacher's links to what is in the store. Each has only a set's code, or a class's id.
SET_KEY, CLASS_KEY = one_text(Purpose.SET_KEY), one_text(Purpose.CLASS_KEY)
#: Newest first.
BOOKMARKS: CookieEntry[tuple[Bookmark, ...]] = CookieEntry(
    f"{BOOKMARKS_AREA}links", Codec(list, lambda fields: tuple(map(Bookmark._make, fields))), ()
)
