"""Judging what was read of a teacher's list. An entry that is unlike its neighbours is a doubt.

This knows no layout, so it catches misreadings that nobody foresaw.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator

from wordle_web.wordlists.cells import one_line, pictures_in, split_gloss, without_bullet
from wordle_web.wordlists.facts import Doubt, Entry, ListRow, Reason
from wordle_web.wordlists.reader import Choices, Reading
from wordle_web.wordlists.text_rows import TYPED

#: These only ask whether what is played is right, so a teacher can say that it is.
ACCEPTABLE = frozenset(
    {
        Reason.CUT,
        Reason.DROPPED_MARK,
        Reason.MAYBE_HEADING,
        Reason.NO_CLUE,
        Reason.ODD_PHRASE,
        Reason.PHRASES_WITH_NO_CLUES,
        Reason.TABLE_WITH_NO_CLUES,
    }
)
#: What happens on this many lines is a habit of the list, and is said once.
REPEATED = 3
#: These belong to a word or wrap it, so dropping them changes nothing.
_HARMLESS_MARKS = frozenset("¿?¡!…\"'`“”‘’„«»*_,;")  # noqa: RUF001
#: What is cut, if it is no longer than this, is an ending.
_LONGEST_ENDING = 4
_LONGEST_EXCERPT = 200


def judge(reading: Reading, chosen: Choices, accepted: Container[str] = ()) -> None:
    """Add the doubts about a list that was read for a preview.

    `accepted` has the text of those that the teacher has said are right.
    """
    headings = {each.place for each in reading.doubts if each.reason is Reason.MAYBE_HEADING}
    odd = (doubt for doubt in _odd_entries(reading) if doubt.place not in headings)
    found = [*reading.doubts, *odd, *_lack_of_clues(reading, chosen)]
    left = (each for each in found if not (each.reason in ACCEPTABLE and each.text in accepted))
    reading.doubts = sorted(left, key=lambda doubt: doubt.place)


def said_once(doubts: list[Doubt]) -> list[list[Doubt]]:
    """Put the doubts that are one habit of a list together, and leave each other by itself."""
    by_kind = defaultdict(list)
    for doubt in doubts:
        by_kind[_kind_of(doubt)].append(doubt)
    habits = [each for each in by_kind.values() if len(each) >= REPEATED]
    others = [[doubt] for each in by_kind.values() if len(each) < REPEATED for doubt in each]
    return sorted([*habits, *others], key=lambda each: each[0].place)


def _odd_entries(reading: Reading) -> Iterator[Doubt]:
    entries, cut = reading.entries, {e.place for e in reading.doubts if e.reason is Reason.CUT}
    marks = [_dropped_marks(e, *origin) for e, origin in zip(entries, reading.origins, strict=True)]
    mark_counts = Counter(mark for each in marks for mark in each)
    clues = sum(bool(entry.riddle) for entry in entries)
    phrases = sum(" " in entry.spelling for entry in entries)
    for entry, (row, cell), own in zip(entries, reading.origins, marks, strict=True):
        is_phrase = " " in entry.spelling and not reading.columns.dictionary().is_listed(entry.word)
        is_rare = any(2 * mark_counts[mark] < len(entries) for mark in own)
        # A full stop in a phrase is an abbreviation's, however many lines have one.
        if entry.place not in cut and (is_rare or (is_phrase and "." in own)):
            reason = Reason.DROPPED_MARK
        elif 2 * clues > len(entries) and not entry.riddle:
            reason = Reason.NO_CLUE
        elif is_phrase and 2 * phrases <= len(entries):
            reason = Reason.ODD_PHRASE
        elif is_phrase and phrases >= REPEATED and not clues:
            reason = Reason.PHRASES_WITH_NO_CLUES
        else:
            continue
        text = row.text if _lost_picture(entry, row) else without_bullet(cell)
        yield Doubt(entry.place, one_line(text[:_LONGEST_EXCERPT]), reason, entry.spelling)


def _dropped_marks(entry: Entry, row: ListRow, cell: str) -> set[str]:
    """Give the punctuation of a cell that is in neither its word nor its clue, and any picture."""
    text = Counter(without_bullet(cell[:1000])) - Counter(entry.article + entry.spelling)
    if entry.riddle and entry.riddle in cell:
        text -= Counter(entry.riddle)
    marks = {char for char in text if unicodedata.category(char)[0] == "P"} - _HARMLESS_MARKS
    return marks | ({_lost_picture(entry, row)} - {""})


def _lost_picture(entry: Entry, row: ListRow) -> str:
    return "" if entry.riddle else pictures_in(row.text)


def _lack_of_clues(reading: Reading, chosen: Choices) -> Iterator[Doubt]:
    """Doubt a table that gave no clues, unless its header or its teacher has said why."""
    columns, is_chosen = reading.columns, (chosen.word_column, chosen.clue_column) != (None, None)
    if is_chosen or columns.has_known_headings or any(entry.riddle for entry in reading.entries):
        return
    widths = {len(row.filled) for row in columns.body}
    is_typed, has_rows = columns.separator in TYPED, len(columns.body) > 1
    # "cat, hen, fox" is a list of words, on however many lines.
    is_table = (has_rows or not is_typed) if widths == {2} else (has_rows and not is_typed)
    has_texts = sum(map(columns.is_text, columns.filled)) > 1
    if len(widths) == 1 and is_table and has_texts and reading.entries:
        row = columns.body[0]
        yield Doubt(row.place, one_line(row.text[:_LONGEST_EXCERPT]), Reason.TABLE_WITH_NO_CLUES)


def _kind_of(doubt: Doubt) -> object:
    """Tell cuts apart by what they drop, or by the mark before an ending or a form of the word."""
    if doubt.reason is not Reason.CUT:
        return doubt.reason if doubt.reason is Reason.PHRASES_WITH_NO_CLUES else doubt
    rest = split_gloss(doubt.text)[0].partition(doubt.played)[2].strip()
    words = re.findall(r"\w+", rest)
    is_form = words and (len(words[-1]) <= _LONGEST_ENDING or words[-1][0] == doubt.played[0])
    return rest[0] if is_form else rest or doubt
