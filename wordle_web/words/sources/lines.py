"""Reading a list that was typed as lines, perhaps numbered, perhaps with a definition each."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from wordle_web.words.sources.entries import SAMPLE, Entry, Reading, excerpt
from wordle_web.words.sources.shapes import (
    ALIGNED_LINE,
    GLOSSARY_LINE,
    is_blank,
    is_prose,
    is_sentence,
    most,
    split_words,
    strip_marker,
    strip_remarks,
)
from wordle_web.words.sources.titles import find_sections, find_titles, is_section_name

DEFINITION = "ignored the definition after a word"
HEADING = "ignored a heading"


class Layout(NamedTuple):
    """What most lines look like, which settles how to read a doubtful one."""

    one_a_line: bool
    glossary: bool
    prose: bool

    @classmethod
    def of(cls, lines: list[Entry]) -> Self:
        texts = [strip_marker(line.text) for line in lines[:SAMPLE]]
        entries = [entry for text in texts if (entry := GLOSSARY_LINE.match(text))]
        # "Fruit: apple, pear" is a label, but "big: large, huge" is a definition.
        has_definition = any(entry[1].islower() or not _is_list(entry[2]) for entry in entries)
        return cls(
            one_a_line=most([len(split_words(text)) == 1 for text in texts]),
            glossary=has_definition and len(entries) > len(texts) / 2,
            prose=len(texts) > 1 and most(list(map(is_prose, texts))),
        )


def read_lines(all_lines: list[Entry]) -> Reading:
    lines = [line for line in all_lines if not is_blank(line.text)]
    blank = {line.place for line in all_lines if is_blank(line.text)}
    titles = find_sections(lines, blank) or find_titles(lines[:SAMPLE], blank)
    body = [line for line in lines if line.place not in titles.places]
    return Reading(_entries(body, titles.notes), titles.notes)


def _entries(lines: list[Entry], notes: list[str]) -> Iterator[Entry]:
    """The words of each line. The first line of each kind that needs a choice adds a note."""
    noted: set[str] = set()
    layout = Layout.of(lines)
    for place, text in lines:
        words, decision = ([text], None) if text.isalpha() else _read_line(text, layout)
        if decision and decision not in noted:
            noted.add(decision)
            notes.append(f"{decision} (first on line {place}, {excerpt(text.strip())})")
        yield from (Entry(place, word) for word in words)


def _read_line(line: str, layout: Layout) -> tuple[list[str], str | None]:
    """A line's words, and the choice that was made to get them."""
    text = strip_marker(line)
    _, colon, after_colon = strip_remarks(text).partition(":")
    if (colon and is_blank(after_colon)) or (layout.one_a_line and is_section_name(text)):
        return [], HEADING
    is_label = colon and _is_list(after_colon, shortest=1) and not layout.glossary
    definition = GLOSSARY_LINE.match(text) or ALIGNED_LINE.match(text)
    if definition and not is_label:
        return [definition[1].rstrip("-")], DEFINITION
    if colon:
        doubt = "ambiguous: " if definition else ""
        return split_words(after_colon), f"{doubt}took what is before a colon for a label"
    return _read_words(text, layout)


def _read_words(text: str, layout: Layout) -> tuple[list[str], str | None]:
    words = split_words(text)
    if len(words) < 2:
        return words, None
    if layout.prose and is_prose(text):
        return words[:1], "ambiguous: took a line for one word and then its definition"
    if is_sentence(text):
        return [], "ignored a sentence"
    if re.search(r"[,;\t]", text):
        return words, "ambiguous: with no header to name a column, read every word of a line"
    if layout.one_a_line or is_prose(text):
        return words, "ambiguous: read a line as several words, although it may be a phrase"
    return words, None


def _is_list(text: str, shortest: int = 2) -> bool:
    items = re.split(r",| and ", text)
    return len(items) >= shortest and all(len(item.split()) <= 1 for item in items)
