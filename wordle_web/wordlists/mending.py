"""The changes to a teacher's text that would settle a doubt. She makes each with a button."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from wordle_web.wordlists.cells import one_line, pictures_in, split_gloss
from wordle_web.wordlists.facts import Doubt, Reason
from wordle_web.wordlists.judging import ACCEPTABLE
from wordle_web.wordlists.names import SMALL_WORDS, key
from wordle_web.wordlists.reader import Reading
from wordle_web.wordlists.text_rows import GLOSSARY, with_plain_lines

#: A second word that is no longer than this may be a tag, such as "adj".
_LONGEST_TAG = 3
_ODD = frozenset({Reason.NO_CLUE, Reason.ODD_PHRASE, Reason.DROPPED_MARK})
#: A clue's second line is left out for one of these, unless it happens to be playable.
_UNPLAYABLE = frozenset({Reason.TOO_LONG, Reason.OTHER_CHARACTERS})


class Way(StrEnum):
    """The ways to mend a line, in the order in which they are offered."""

    PICTURE_IS_CLUE = "picture"
    FIRST_WORD = "first-word"
    REST_IS_CLUE = "rest"
    #: Make each word of a phrase an entry, but for such as "and".
    SPLIT = "split"
    #: Change nothing, and do not ask again.
    ACCEPT = "accept"
    #: Make the line the clue of the one above, or the rest of that clue.
    JOIN = "join"
    #: Make the line a comment.
    LEAVE_OUT = "leave-out"


class Mend(NamedTuple):
    way: str
    place: int
    #: What the line has in doubt. If it no longer does, the mend does nothing.
    text: str


class Mender:
    """Knows the mends for the doubts about a text, which was read as `reading`."""

    def __init__(self, reading: Reading, text: str) -> None:
        self._reading = reading
        self._lines = with_plain_lines(text).split("\n")
        lines = dict(enumerate(map(one_line, self._lines), 1))
        # The places of a JSON document are not its lines.
        on_lines = (doubt for doubt in reading.doubts if doubt.text in lines.get(doubt.place, ""))
        self._ways = {doubt: self._ways_for(doubt, lines[doubt.place]) for doubt in on_lines}

    def offers(self, doubts: Sequence[Doubt]) -> dict[Way, list[Mend]]:
        """Give the ways that would mend every one of some doubts."""
        common = [way for way in Way if all(way in self._ways.get(each, ()) for each in doubts)]
        return {way: [Mend(way, each.place, each.text) for each in doubts] for way in common}

    def mended(self, mends: Iterable[Mend]) -> str:
        """Give the text after those of some mends that it still needs."""
        lines = dict(enumerate(self._lines, 1))
        clues = {entry.place: entry.riddle for entry in self._reading.entries}
        offered = {Mend(way, d.place, d.text): d for d, ways in self._ways.items() for way in ways}
        for mend in mends:
            if mend not in offered or mend.place not in lines:
                continue
            if mend.way != Way.JOIN:
                lines[mend.place] = self._rewritten(lines[mend.place], mend.way, offered[mend])
            elif above := max((n for n in clues if n < mend.place and n in lines), default=0):
                more = lines.pop(mend.place).strip(" \t,;")
                lines[above], clues[above] = self._with_more_clue(lines[above], clues[above], more)
        return "\n".join(lines.values())

    def _ways_for(self, doubt: Doubt, line: str) -> set[Way]:
        reason, words, reading = doubt.reason, doubt.played.split(), self._reading
        is_grid, is_odd = reading.choices.word_column == 0, reason in _ODD
        is_habit = reason is Reason.PHRASES_WITH_NO_CLUES
        has_tag = len(words) == 2 and (doubt.text.endswith(".") or len(words[1]) <= _LONGEST_TAG)
        # A line that has a clue, or is in a table, is an entry and no part of another.
        is_bare = line.strip(",;").endswith(doubt.text) and not split_gloss(line)[1]
        is_below = bool(reading.entries) and reading.entries[0].place < doubt.place
        may_go_on = is_bare and is_below and not is_grid and (is_odd or reason in _UNPLAYABLE)
        has_picture = is_bare and bool(pictures_in(line)) and (is_odd or reason in _UNPLAYABLE)
        suits = {
            Way.PICTURE_IS_CLUE: has_picture,
            Way.FIRST_WORD: has_tag and (is_odd or is_habit),
            Way.REST_IS_CLUE: is_habit and not is_grid,
            Way.SPLIT: len(words) > 1 and (is_habit or (is_odd and is_grid)),
            Way.ACCEPT: reason in ACCEPTABLE,
            Way.JOIN: may_go_on and not (has_picture or (has_tag and doubt.text.endswith("."))),
            Way.LEAVE_OUT: reason in {Reason.HEADING, Reason.MAYBE_HEADING}
            or (is_odd and not is_grid),
        }
        return {way for way in Way if suits[way]}

    def _rewritten(self, line: str, way: str, doubt: Doubt) -> str:
        first, *others = doubt.played.split() or [""]
        rest = rf"(?<={re.escape(first)})\W+(" + r"\W+".join(map(re.escape, others)) + r"\.?)"
        match way:
            case Way.PICTURE_IS_CLUE:
                picture = pictures_in(line)
                word = "".join(char for char in line if char not in picture).strip(" \t,;")
                return word + self._before_a_clue + picture
            case Way.FIRST_WORD:
                return re.sub(rest, "", line, count=1)
            case Way.REST_IS_CLUE:
                return re.sub(rest, lambda found: self._before_a_clue + found[1], line, count=1)
            case Way.SPLIT:
                kept = (word for word in doubt.played.split() if key(word) not in SMALL_WORDS)
                between = ", " if self._reading.choices.word_column == 0 else "\n"
                return line.replace(doubt.text, between.join(kept), 1)
            case Way.LEAVE_OUT:
                return f"# {' '.join(line.split())}"
        return line

    def _with_more_clue(self, line: str, clue: str, more: str) -> tuple[str, str]:
        """Give a line and its clue once some text is added to that. It may have none yet."""
        start, found, end = line.rpartition(clue) if clue else ("", "", "")
        if found:
            return f"{start}{clue} {more}{end}", f"{clue} {more}"
        return line.rstrip(" \t,;") + (" " if clue else self._before_a_clue) + more, more

    @property
    def _before_a_clue(self) -> str:
        separator = self._reading.columns.separator
        return separator if len(separator) == 1 else GLOSSARY
