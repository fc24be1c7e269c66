"""Reading a list that was typed as lines, perhaps numbered, perhaps with a definition each."""

import re
from collections.abc import Iterator

from wordle_web.words.sources.entries import SAMPLE, Entry, Reading, excerpt
from wordle_web.words.sources.shapes import (
    ALIGNED_LINE,
    GLOSSARY_LINE,
    is_blank,
    most,
    split_words,
    strip_marker,
    strip_remarks,
)
from wordle_web.words.sources.titles import find_titles


def read_lines(all_lines: list[Entry]) -> Reading:
    lines = [line for line in all_lines if not is_blank(line.text)]
    blank = {line.place for line in all_lines if is_blank(line.text)}
    titles, notes = find_titles(lines[:SAMPLE], blank)
    return Reading(_entries(lines[titles:], notes), notes)


def _entries(lines: list[Entry], notes: list[str]) -> Iterator[Entry]:
    """The words of each line. The first line of each kind that needs a choice adds a note."""
    noted: set[str] = set()
    is_one_a_line = most([len(line.text.split(maxsplit=2)) == 1 for line in lines[:SAMPLE]])
    for place, text in lines:
        if text.isalpha():
            yield Entry(place, text)
            continue
        words, decision = _read_line(text)
        if not decision and len(words) > 1:
            decision = _doubt(text, is_one_a_line)
        if decision and decision not in noted:
            noted.add(decision)
            notes.append(f"{decision} (first on line {place}, {excerpt(text.strip())})")
        yield from (Entry(place, word) for word in words)


def _read_line(line: str) -> tuple[list[str], str | None]:
    """A line's words, and what was left out to get them."""
    text = strip_marker(line)
    _, colon, after_colon = strip_remarks(text).partition(":")
    if colon and is_blank(after_colon):
        return [], "ignored headings that end in a colon"
    items = after_colon.split(",")
    is_list = len(items) > 1 and all(len(item.split()) <= 1 for item in items)
    definition = GLOSSARY_LINE.match(text) or ALIGNED_LINE.match(text)
    if definition and not is_list:
        return [definition[1]], "ignored the definition after a word"
    if colon:
        return split_words(after_colon), "ignored the label before a colon"
    return split_words(text), None


def _doubt(text: str, is_one_a_line: bool) -> str | None:
    if re.search(r"[,;\t]", text):
        return "ambiguous: with no header to name a column, read every word of a line"
    if is_one_a_line:
        return "ambiguous: read a line as several words, although it may be a phrase"
    return None
