"""The changes to a teacher's text that would settle a doubt. She makes each with a button."""

import re
from enum import StrEnum
from typing import NamedTuple

from wordle_web.wordlists.cells import one_line
from wordle_web.wordlists.facts import Doubt, ListRow, Reason
from wordle_web.wordlists.names import SMALL_WORDS, key
from wordle_web.wordlists.reader import Reading
from wordle_web.wordlists.text_rows import GLOSSARY, with_plain_lines


class Way(StrEnum):
    #: Make the line a comment.
    LEAVE_OUT = "leave-out"
    #: Make the line the clue of the one above, or the rest of that clue.
    JOIN = "join"
    FIRST_WORD = "first-word"
    #: Make each word of a phrase an entry, but for such as "and".
    SPLIT = "split"
    #: Change nothing, and do not ask again.
    ACCEPT = "accept"


class Mend(NamedTuple):
    way: str
    place: int
    #: What the line has in doubt. If it no longer does, the mend does nothing.
    text: str


def mends_for(reading: Reading, text: str) -> dict[Doubt, list[Mend]]:
    """Give the mends that suit each doubt about one line of a text, the likeliest first."""
    lines = dict(enumerate(map(one_line, with_plain_lines(text).split("\n")), 1))
    rows = {row.place: row for row, _cell in reading.origins}
    # The places of a JSON document are not its lines.
    on_lines = (doubt for doubt in reading.doubts if doubt.text in lines.get(doubt.place, ""))
    return {doubt: _mends_for(doubt, rows, reading) for doubt in on_lines}


def _mends_for(doubt: Doubt, rows: dict[int, ListRow], reading: Reading) -> list[Mend]:
    row, ways = rows.get(doubt.place), []
    if doubt.reason in {Reason.HEADING, Reason.MAYBE_HEADING}:
        ways = [Way.LEAVE_OUT, Way.ACCEPT] if doubt.played else [Way.LEAVE_OUT]
    elif row and doubt.reason in {Reason.NO_CLUE, Reason.ODD_PHRASE, Reason.DROPPED_MARK}:
        words = doubt.played.split()
        above = rows.get(max((place for place in rows if place < row.place), default=0))
        if reading.choices.word_column == 0:
            ways = [Way.SPLIT] if words[1:] else []
        elif len(words) == 2 and doubt.text.endswith("."):
            ways = [Way.FIRST_WORD]
        else:
            ways = [Way.JOIN, Way.LEAVE_OUT] if above and len(row.filled) == 1 else [Way.LEAVE_OUT]
        ways.append(Way.ACCEPT)
    elif doubt.reason is Reason.TABLE_WITH_NO_CLUES:
        ways = [Way.ACCEPT]
    return [Mend(way, doubt.place, doubt.text) for way in ways]


def mended(text: str, mends: list[Mend], reading: Reading) -> str:
    """Make some mends to a text, which was read as `reading`."""
    lines = with_plain_lines(text).split("\n")
    clues = {entry.place: entry.riddle for entry in reading.entries}
    played = {(each.place, each.text): each.played for each in mends_for(reading, text)}
    joined: set[int] = set()
    for way, place, doubted in mends:
        if (place, doubted) not in played:
            continue
        line, words = lines[place - 1], played[place, doubted].split()
        above = max((n for n in clues if n < place and n not in joined), default=0)
        if way == Way.LEAVE_OUT:
            lines[place - 1] = f"# {' '.join(line.split())}"
        elif way == Way.JOIN and above:
            lines[above - 1], clues[above] = _with_more_clue(
                lines[above - 1], clues[above], line.strip(" \t,;"), reading.columns.separator
            )
            joined.add(place)
        elif way == Way.FIRST_WORD and words:
            rest = r"\W+".join(map(re.escape, words[1:]))
            lines[place - 1] = re.sub(rf"(?<={re.escape(words[0])})\W+{rest}\.?", "", line, count=1)
        elif way == Way.SPLIT:
            kept = ", ".join(word for word in words if key(word) not in SMALL_WORDS)
            lines[place - 1] = line.replace(doubted, kept, 1)
    return "\n".join(line for place, line in enumerate(lines, 1) if place not in joined)


def _with_more_clue(line: str, clue: str, more: str, separator: str) -> tuple[str, str]:
    """Give a line and its clue once some text is added to that. It may have none yet."""
    start, found, end = line.rpartition(clue) if clue else ("", "", "")
    if found:
        return f"{start}{clue} {more}{end}", f"{clue} {more}"
    between = " " if clue else separator if len(separator) == 1 else GLOSSARY
    return line.rstrip(" \t,;") + between + more, more
