"""Reading a host's lines when their layout is unclear, by the rules of release 1.0.

Sites have dailies that were scheduled by these rules. So they share no pattern with the other
readers, however alike, and must not be improved.
"""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from wordle_web.wordlists.facts import Decision, Reason, Topic
from wordle_web.wordlists.parsing.shapes import SAMPLE, most
from wordle_web.wordlists.parsing.splitting import split_lines
from wordle_web.wordlists.parsing.unclear import patterns
from wordle_web.wordlists.parsing.unclear.titles import find_sections, find_titles
from wordle_web.wordlists.wordlist import Collector


class _Majority(NamedTuple):
    """What most lines are, which settles how to read a doubtful one."""

    is_one_word: bool
    is_glossary: bool
    is_prose: bool


def read_unclear(text: str, found: Collector) -> None:
    text = re.sub(r"[^\S \n\t]", " ", patterns.CODE_FENCE.sub("", text))
    # Every line but a title counts as an entry, so `found` refuses a list that this cuts short.
    every_line = list(islice(split_lines(text), 2 * found.limits.most_entries))
    before_gaps = {line.place for line, below in pairwise(every_line) if below.follows_gap}
    lines = [line for line in every_line if not patterns.COMMENT.match(line.text)]
    sections = {line.place for line in find_sections(lines, before_gaps)}
    is_at_top = lines[:1] == every_line[:1]
    titles = sections or {n.place for n in find_titles(lines[:SAMPLE], before_gaps, is_at_top)}
    body = (patterns.strip_marker(line.text) for line in lines if line.place not in titles)
    majority = _majority(list(islice(body, SAMPLE)))
    for place, written, _ in every_line:
        if patterns.COMMENT.match(written):
            found.skip(place, written, Reason.COMMENT)
        elif place in titles and not sections:
            found.record(Decision(Topic.TITLE, place, written))
        elif place not in titles and (words := _words_of(patterns.strip_marker(written), majority)):
            for word in words:
                _add(place, word, found)
        else:
            found.skip(place, written, Reason.HEADING)


def _add(place: int, word: str, found: Collector) -> None:
    """Unlike the other readers, this one strips an ellipsis from a word, and not a colon."""
    if ":" in word:
        found.skip(place, word, Reason.OTHER_CHARACTERS)
    else:
        found.add(place, word.replace("…", "..."))


def _majority(texts: list[str]) -> _Majority:
    entries = [entry for text in texts if (entry := patterns.GLOSSARY_LINE.match(text))]
    # "Fruit: apple, pear" is a label, but "big: large, huge" is a definition.
    has_definition = any(
        entry[1].islower() or not patterns.is_list(entry[2], fewest=2) for entry in entries
    )
    return _Majority(
        is_one_word=most(len(patterns.split_words(text)) == 1 for text in texts),
        is_glossary=has_definition and len(entries) > len(texts) / 2,
        is_prose=len(texts) > 1 and most(map(patterns.is_prose, texts)),
    )


def _words_of(text: str, majority: _Majority) -> list[str]:
    _, colon, after_colon = patterns.strip_remarks(text).partition(":")
    ends_with_colon = colon and not after_colon.strip(patterns.BLANK)
    if ends_with_colon or (majority.is_one_word and patterns.is_section_name(text)):
        return []
    is_label = colon and patterns.is_list(after_colon, fewest=1) and not majority.is_glossary
    definition = patterns.GLOSSARY_LINE.match(text) or patterns.ALIGNED_LINE.match(text)
    if definition and not is_label:
        return [definition[1].rstrip("-")]
    if colon:
        return patterns.split_words(after_colon)
    words = patterns.split_words(text)
    if len(words) < 2 or (majority.is_prose and patterns.is_prose(text)):
        return words[:1]
    return [] if patterns.is_sentence(text) else words
