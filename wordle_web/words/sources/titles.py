"""Telling a title from a first word. Only something that marks a line makes it a title."""

import re
from typing import NamedTuple

from wordle_web.words.sources.entries import WORD_HEADINGS, Entry, excerpt
from wordle_web.words.sources.shapes import (
    GLOSSARY_LINE,
    MARKER,
    split_words,
    strip_marker,
    strip_remarks,
)

MOST_TITLES = 5


class Titles(NamedTuple):
    #: The numbers of the lines that give no words.
    places: set[int]
    notes: list[str]


def find_titles(lines: list[Entry], blank: set[int]) -> Titles:
    """The titles at the top of `lines`. `blank` has the numbers of the blank lines."""
    if len(lines) < 2:
        return Titles(set(), [])
    marks = _marks_above_a_numbered_list(lines) or _marks(lines, blank)
    if not marks:
        return Titles(set(), _doubts(lines, blank))
    titles = lines[: len(marks)]
    return Titles({line.place for line in titles}, list(map(_title_note, titles, marks)))


def find_sections(lines: list[Entry], blank: set[int]) -> Titles | None:
    """Headings, when each paragraph starts with a capital and goes on in lower case."""
    starts = [line for line in lines if line is lines[0] or line.place - 1 in blank]
    places = {line.place for line in starts}
    are_headings = len(starts) > 1 and all(
        text[0].isupper() and not re.search(r"[,:] *\w", text) and place + 1 not in blank
        for place, text in starts
    )
    body = (line.text for line in lines if line.place not in places)
    if not are_headings or starts[-1] is lines[-1] or any(text != text.lower() for text in body):
        return None
    mark = f"it starts a paragraph with a capital, like all {len(starts)} headings"
    return Titles(places, [_title_note(starts[0], mark)])


def is_section_name(text: str) -> bool:
    """
    >>> [is_section_name(text) for text in ("Week 2", "Bonus words", "words", "apple 2")]
    [True, True, False, False]
    """
    name = re.fullmatch(r"[A-Z][A-Za-z]+ (\w+)", text)
    return bool(name and (name[1].isdigit() or _is_header_name(name[1])))


def _marks_above_a_numbered_list(lines: list[Entry]) -> list[str]:
    plain = [n for n, line in enumerate(lines) if not MARKER.match(line.text)]
    is_preamble = plain == list(range(len(plain)))
    if is_preamble and len(plain) <= min(MOST_TITLES, len(lines) - len(plain)):
        return ["the list below has numbers or bullets"] * len(plain)
    return []


def _marks(lines: list[Entry], blank: set[int]) -> list[str]:
    """What marks each of the first lines as a title."""
    mark = _mark(lines[0].text, [line.text for line in lines[1:]])
    if not mark and _is_set_apart(lines, blank):
        mark = "a blank line follows it"
    marks: list[str] = []
    while mark and len(marks) < MOST_TITLES:
        marks.append(mark)
        mark = _subtitle_mark(lines[len(marks) :], blank)
    return marks


def _named(line: Entry) -> str:
    return f"line {line.place}, {excerpt(line.text.strip())}"


def _title_note(line: Entry, mark: str) -> str:
    return f"took {_named(line)}, for a title or header, because {mark}"


def _mark(first: str, rest: list[str]) -> str | None:
    if not split_words(first) or (MARKER.match(first) and MARKER.match(rest[0])):
        return None
    is_only_colon = ":" in strip_remarks(first) and not any(":" in line for line in rest)
    if is_only_colon or first.rstrip(' \t,;"').endswith(":"):
        return "it has a colon"
    if _is_header_name(first):
        return "it is a usual header name"
    if re.fullmatch(r"[-=_]{3,}", rest[0].strip()):
        return "it is underlined"
    return "its shape differs from the rest" if _has_other_shape(first, rest) else None


def _subtitle_mark(lines: list[Entry], blank: set[int]) -> str | None:
    """Below a title, a line needs a gap as well as a mark: it is far more likely to be words."""
    if len(lines) < 2:
        return None
    place, text = lines[0]
    has_gap = place - 1 in blank if _is_header_name(text) else place + 1 in blank
    return _mark(text, [line.text for line in lines[1:]]) if has_gap else None


def _letter_runs(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))


def _is_header_name(text: str) -> bool:
    names = _letter_runs(text) - {"list"}
    return bool(names) and names <= WORD_HEADINGS


def _has_other_shape(first: str, rest: list[str]) -> bool:
    if GLOSSARY_LINE.match(strip_marker(first)):
        return False
    if len(rest) > 1 and all(map(GLOSSARY_LINE.match, rest)):
        return True
    words, rows = split_words(first), [split_words(line) for line in rest]
    if any(map(str.isdigit, words)) and not re.search(r"\d", rest[0]):
        return True
    return _has_other_length(first, words, rows) and (
        bool(WORD_HEADINGS & _letter_runs(first))
        or _is_only_capital(first, rest)
        or not _could_be_words(first, words, rows)
    )


def _has_other_length(first: str, words: list[str], rows: list[list[str]]) -> bool:
    """One word above lines of several, several above lines of one, or "... words" above any."""
    if len(words) == 1:
        return all(len(row) > 1 for row in rows)
    ends_as_title = not re.search("[,:]", first) and _is_header_name(words[-1])
    return ends_as_title or sum(len(row) <= 1 for row in rows) >= 0.8 * len(rows)


def _could_be_words(first: str, words: list[str], rows: list[list[str]]) -> bool:
    """Words between commas, or as long as all the others, are more likely part of the list."""
    lengths = {len(word) for row in [words, *rows] for word in row}
    return "," in first.rstrip(" \t,") or len(lengths) == 1 or len(rows) == 1


def _is_only_capital(first: str, rest: list[str]) -> bool:
    return first.strip()[0].isupper() and all(line == line.lower() for line in rest)


def _is_set_apart(lines: list[Entry], blank: set[int]) -> bool:
    """A blank line says nothing if they are all over the list, or if a comment is the title."""
    is_top = blank.issuperset(range(1, lines[0].place))
    first, *others = [line.place + 1 in blank for line in lines[:-1]]
    if not (is_top and first) or all(others):
        return False
    return not any(others) or _is_only_capital(lines[0].text, [line.text for line in lines[1:]])


def _doubts(lines: list[Entry], blank: set[int]) -> list[str]:
    first, *rest = lines
    if _is_only_capital(first.text, [line.text for line in rest]):
        doubt = "it alone has a capital"
    elif first.place + 1 in blank and any(line.place + 1 not in blank for line in rest[:-1]):
        doubt = "a blank line follows it, as one follows other words"
    elif len(split_words(first.text)) > 1 and all(line.text.strip().isalpha() for line in rest):
        doubt = "it alone has several words"
    else:
        return []
    return [f"ambiguous: kept {_named(first)}, although {doubt}; end a title with a colon"]
