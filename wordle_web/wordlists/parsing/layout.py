"""Deciding one layout for a whole text from its first lines: a table, or typed lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from wordle_web.wordlists.facts import Decision, Reason, Topic
from wordle_web.wordlists.parsing import headings, shapes, tables
from wordle_web.wordlists.parsing.lines import read_lines
from wordle_web.wordlists.parsing.splitting import BLANK, Line, split_lines, split_rows, unquote
from wordle_web.wordlists.wordlist import Collector

#: An earlier one wins a tie. The empty one stands for lines like "apple - a fruit", not a table.
_DELIMITERS = ("\t", "", ",", ";", "|")
#: A line's first delimiter. One with a space after it counts only within the first two words.
_FIRST_DELIMITER = re.compile(r"[^,;|]*+([,;|])\S|(?:[^\s,;|]*+ ?){,2}([,;|])")
#: Where the next word starts when a whole glossary is on one line: "cat - a pet; hen - a bird".
_NEXT_ENTRY = re.compile(r"(?:[,;]|(?<=\D\.)|\s\d++[.)])\s++(?=\w++\s?[-:=\u2013\u2014]\s)")


def read_text(text: str, found: Collector) -> None:
    sample = top_lines(text)
    count = headings.count_titles(sample)
    titles, sample = sample[:count], [line for line in sample[count:] if not line.is_rule]
    for line in (title for title in titles if not title.is_rule):
        found.record(Decision(Topic.TITLE, line.place, line.text.strip(BLANK)))
    if (
        sample
        and not titles
        and headings.may_be_title(sample[0].text, [n.text for n in sample[1:]])
    ):
        found.record(Decision(Topic.KEPT_TITLE, sample[0].place, sample[0].text, is_doubtful=True))
    delimiter = likeliest_delimiter(sample)
    if delimiter.strip(" ") and tables.is_grid(list(split_rows(sample, delimiter))):
        delimiter = ""
    body = body_lines(text, delimiter, titles, found)
    if delimiter:
        rows = split_rows(body, delimiter)
        tables.read_table(list(islice(rows, shapes.SAMPLE)), rows, found, delimiter=delimiter)
    else:
        read_typed(sample, body, found)


def top_lines(text: str) -> list[Line]:
    """The start of a text, by which its layout is judged."""
    top = islice((line for line in split_lines(text) if not line.is_comment), shapes.SAMPLE)
    return [line._replace(text=line.text[: shapes.SAMPLE_WIDTH]) for line in top]


def read_typed(sample: list[Line], body: Iterator[Line], found: Collector) -> None:
    if len(sample) == 1 and shapes.ENTRY.match(sample[0].text):
        parts = [
            line._replace(text=part)
            for line in body
            for part in _NEXT_ENTRY.split(line.text, shapes.SAMPLE)
        ]
        read_lines([sample[0]._replace(text=parts[0].text[: shapes.SAMPLE_WIDTH])], parts, found)
    else:
        read_lines(sample, body, found)


def body_lines(text: str, delimiter: str, titles: list[Line], found: Collector) -> Iterator[Line]:
    last_title = titles[-1].place if titles else 0
    for line in split_lines(text, delimiter):
        if not line.text.isalpha() and line.is_comment:
            found.skip(line.place, line.text, Reason.COMMENT)
        elif line.place > last_title and (line.text.isalpha() or not line.is_rule):
            yield line


def likeliest_delimiter(sample: list[Line]) -> str:
    """What divides the text into a table's columns, if anything does."""
    texts = [shapes.strip_marker(unquote(line.text)).strip(" \t") for line in sample]
    if shapes.most(re.fullmatch(r"\S++(?: ++[\d.]++)++", text) for text in texts):
        return " "
    votes = Counter(map(_first_separator, texts))
    best = max(_DELIMITERS, key=votes.__getitem__)
    return best if votes[best] else ""


def _first_separator(text: str) -> str | None:
    """The delimiter that a line votes for: its first, since later ones may be in a riddle."""
    if shapes.ENTRY.match(text):
        return ""
    if "\t" in text:
        return "\t"
    if first := _FIRST_DELIMITER.match(shapes.bare(text)):
        return first[1] or first[2]
    return "" if shapes.is_bare_entry(text) else None
