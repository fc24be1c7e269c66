"""Which lines release 1.0 took for titles. `before_gaps` has the places above a blank line."""

import re

from wordle_web.wordlists.parsing.splitting import Line
from wordle_web.wordlists.parsing.unclear import patterns
from wordle_web.wordlists.parsing.unclear.patterns import GLOSSARY_LINE, MARKER, split_words

_MOST_TITLES = 5


def find_sections(lines: list[Line], before_gaps: set[int]) -> list[Line]:
    """Headings, when each paragraph starts with a capital and goes on in lower case."""
    starts = lines[:1] + [line for line in lines[1:] if line.follows_gap]
    are_headings = len(starts) > 1 and all(
        text[0].isupper() and not re.search(r"[,:] *\w", text) and place not in before_gaps
        for place, text, _ in starts
    )
    is_lower = all(line.follows_gap or line.text == line.text.lower() for line in lines[1:])
    return starts if are_headings and is_lower and starts[-1] is not lines[-1] else []


def find_titles(lines: list[Line], before_gaps: set[int], is_at_top: bool) -> list[Line]:
    """The first lines, if something marks them. `is_at_top` is false below a comment."""
    if len(lines) < 2:
        return []
    plain = [line for line in lines if not MARKER.match(line.text)]
    is_above_numbers = plain == lines[: len(plain)] and 2 * len(plain) <= len(lines)
    if is_above_numbers and 0 < len(plain) <= _MOST_TITLES:
        return plain
    if not (_is_marked(lines) or (is_at_top and _is_set_apart(lines, before_gaps))):
        return []
    count = 1
    while count < min(_MOST_TITLES, len(lines) - 1) and _is_subtitle(lines[count:], before_gaps):
        count += 1
    return lines[:count]


def _is_marked(lines: list[Line]) -> bool:
    """Whether the first has a colon, a header's name, an underline or a shape of its own."""
    first, *rest = [line.text for line in lines]
    if not split_words(first) or (MARKER.match(first) and MARKER.match(rest[0])):
        return False
    is_only_colon = ":" in patterns.strip_remarks(first) and not any(":" in text for text in rest)
    return (
        is_only_colon
        or first.rstrip(patterns.BLANK).endswith(":")
        or patterns.is_header(first)
        or bool(re.fullmatch(r"[-=_]{3,}", rest[0].strip()))
        or _has_other_shape(first, rest)
    )


def _is_subtitle(lines: list[Line], before_gaps: set[int]) -> bool:
    """Below a title, a line needs a gap as well as a mark: it is far more likely to be words."""
    place, text, follows_gap = lines[0]
    has_gap = follows_gap if patterns.is_header(text) else place in before_gaps
    return has_gap and _is_marked(lines)


def _is_set_apart(lines: list[Line], before_gaps: set[int]) -> bool:
    """A blank line after the first says nothing if there is one after every line."""
    first, *others = [line.place in before_gaps for line in lines[:-1]]
    if not first or all(others):
        return False
    return not any(others) or _is_only_capital(lines[0].text, [line.text for line in lines[1:]])


def _has_other_shape(first: str, rest: list[str]) -> bool:
    if GLOSSARY_LINE.match(patterns.strip_marker(first)):
        return False
    if len(rest) > 1 and all(map(GLOSSARY_LINE.match, rest)):
        return True
    words, rows = split_words(first), [split_words(text) for text in rest]
    if any(map(str.isdigit, words)) and not re.search(r"\d", rest[0]):
        return True
    # Words between commas, or as long as all the others, are more likely part of the list.
    lengths = {len(word) for row in [words, *rows] for word in row}
    could_be_words = "," in first.rstrip(" \t,") or len(lengths) == 1 or len(rows) == 1
    has_header = not patterns.HEADERS.isdisjoint(patterns.letter_runs(first))
    is_odd = has_header or _is_only_capital(first, rest) or not could_be_words
    return is_odd and _has_other_length(first, words, rows)


def _has_other_length(first: str, words: list[str], rows: list[list[str]]) -> bool:
    """One word above lines of several, several above lines of one, or "... words" above any."""
    if len(words) == 1:
        return all(len(row) > 1 for row in rows)
    ends_as_title = not re.search("[,:]", first) and patterns.is_header(words[-1])
    return ends_as_title or sum(len(row) <= 1 for row in rows) >= 0.8 * len(rows)


def _is_only_capital(first: str, rest: list[str]) -> bool:
    return first.strip()[0].isupper() and all(text == text.lower() for text in rest)
