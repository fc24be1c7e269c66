"""Judging what was read of a teacher's list. An entry that is unlike its neighbours is a doubt.

This knows no layout, so it catches misreadings that nobody foresaw.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterator

from wordle_web.wordlists.cells import one_line, split_gloss, without_bullet
from wordle_web.wordlists.facts import Doubt, Entry, Reason
from wordle_web.wordlists.reader import Choices, Reading
from wordle_web.wordlists.text_rows import TYPED

#: These belong to a word or wrap it, so dropping them changes nothing.
_HARMLESS_MARKS = frozenset("¿?¡!…\"'`“”‘’„«»*_,;")  # noqa: RUF001
#: These only ask whether what is played is right.
_ACCEPTABLE = frozenset(
    {
        Reason.MAYBE_HEADING,
        Reason.NO_CLUE,
        Reason.ODD_PHRASE,
        Reason.DROPPED_MARK,
        Reason.TABLE_WITH_NO_CLUES,
    }
)
#: A cut that is made this often is a habit of the list, and is said once.
REPEATED = 3
#: What is cut, if it is no longer than this, is an ending.
_LONGEST_ENDING = 4


def judge(reading: Reading, chosen: Choices, accepted: Container[str] = ()) -> None:
    """Add the doubts about a list that was read for a preview. An entry gets only its first.

    `accepted` has the text of those that the teacher has said are right.
    """
    doubted = {
        (each.place, each.played) for each in reading.doubts if each.reason is not Reason.CUT
    }
    for doubt in (*_odd_entries(reading), *_lack_of_clues(reading, chosen)):
        if (doubt.place, doubt.played) not in doubted:
            doubted.add((doubt.place, doubt.played))
            reading.doubts.append(doubt)
    left = (e for e in reading.doubts if not (e.reason in _ACCEPTABLE and e.text in accepted))
    reading.doubts = sorted(left, key=lambda doubt: doubt.place)


def cuts_said_once(cuts: list[Doubt]) -> list[tuple[Doubt, int]]:
    """Give each cut with how many more are like it. Those that are repeated come only once."""
    kinds = list(map(_kind_of_cut, cuts))
    counts = Counter(kinds)
    firsts = dict(zip(reversed(kinds), reversed(cuts), strict=True))
    return [
        (cut, counts[kind] - 1 if counts[kind] >= REPEATED else 0)
        for cut, kind in zip(cuts, kinds, strict=True)
        if counts[kind] < REPEATED or cut is firsts[kind]
    ]


def _odd_entries(reading: Reading) -> Iterator[Doubt]:
    entries, cut = reading.entries, {e.place for e in reading.doubts if e.reason is Reason.CUT}
    cells = [cell for _row, cell in reading.origins]
    marks = list(map(_dropped_marks, entries, cells))
    mark_counts = Counter(mark for each in marks for mark in each)
    has_clues = 2 * sum(bool(entry.riddle) for entry in entries) > len(entries)
    has_single_words = 2 * sum(" " in entry.spelling for entry in entries) <= len(entries)
    for entry, cell, own in zip(entries, cells, marks, strict=True):
        is_phrase = " " in entry.spelling
        is_rare = any(2 * mark_counts[mark] < len(entries) for mark in own)
        # A full stop in a phrase is an abbreviation's, however many lines have one.
        if entry.place not in cut and (is_rare or (is_phrase and "." in own)):
            reason = Reason.DROPPED_MARK
        elif has_clues and not entry.riddle:
            reason = Reason.NO_CLUE
        elif (
            is_phrase
            and has_single_words
            and not reading.columns.dictionary().is_listed(entry.word)
        ):
            reason = Reason.ODD_PHRASE
        else:
            continue
        yield Doubt(entry.place, one_line(without_bullet(cell)[:200]), reason, entry.spelling)


def _dropped_marks(entry: Entry, cell: str) -> set[str]:
    """Give the punctuation of a cell that is neither in its word nor in its clue."""
    text = Counter(without_bullet(cell[:1000])) - Counter(entry.article + entry.spelling)
    if entry.riddle and entry.riddle in cell:
        text -= Counter(entry.riddle)
    return {char for char in text if unicodedata.category(char)[0] == "P"} - _HARMLESS_MARKS


def _lack_of_clues(reading: Reading, chosen: Choices) -> Iterator[Doubt]:
    """Doubt a table that gave no clues, unless its header or its teacher has said why."""
    columns, is_chosen = reading.columns, (chosen.word_column, chosen.clue_column) != (None, None)
    if is_chosen or columns.has_known_headings or any(entry.riddle for entry in reading.entries):
        return
    widths = Counter(len(row.filled) for row in columns.body)
    is_table = len(columns.body) > 1 and len(widths) == 1 and 1 not in widths
    is_typed_list = columns.separator in TYPED and 2 not in widths
    if (
        is_table
        and not is_typed_list
        and reading.entries
        and sum(map(columns.is_text, columns.filled)) > 1
    ):
        row = columns.body[0]
        yield Doubt(row.place, one_line(row.text[:200]), Reason.TABLE_WITH_NO_CLUES)


def _kind_of_cut(cut: Doubt) -> str:
    """Name a cut by what it drops, or by its mark if that is an ending or a form of the word."""
    rest = split_gloss(cut.text)[0].partition(cut.played)[2].strip()
    words = re.findall(r"\w+", rest)
    is_form = words and (len(words[-1]) <= _LONGEST_ENDING or words[-1][0] == cut.played[0])
    return rest[0] if is_form else rest or cut.text
