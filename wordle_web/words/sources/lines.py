"""Reading a list that was typed as lines: a title, numbers or bullets, a definition per word."""

import re
from collections.abc import Iterator

from wordle_web.words.sources.entries import WORD_HEADINGS, Entry, Reading, excerpt
from wordle_web.words.sources.wordlist import WRAPPING

SAMPLE_LINES = 200

_BULLETS = r"\-*+>•·◦▪■●○‣⁃–—☐✓\uf0b7"  # noqa: RUF001
_MARKER = re.compile(
    rf"\s*(?:[{_BULLETS}]+\s*(?:\[[ x]\])?|\(?\d+(?:[.):]|\s+[-–]|\s)|\(?[a-z][.)]\s)\s*(?=\S)",  # noqa: RUF001
    re.IGNORECASE,
)
#: One word, then a colon, a dash or an equals sign, then something about the word.
GLOSSARY_LINE = re.compile(r"([^\s:,;=—|]++)(?: \([^()]*\))?(?:\s*+[:=—]|\s++[-–]+\s)\s*+(\S.*)")  # noqa: RUF001
_ALIGNED_DEFINITION = re.compile(r"([^\s,;]++)(?:\t| {2})\s*+(\S+ \S.*)")
_REMARK = re.compile(r"\s(?:#|//).*|\([^()]*\)")
_TOKEN = re.compile(r"[^\s,;|]+")
_DECORATION = re.compile(rf"\d+[.)]|[{_BULLETS}=_\[\]\"'.]+")


def strip_marker(text: str) -> str:
    """
    >>> strip_marker(" 12) apple"), strip_marker("- pear")
    ('apple', 'pear')
    """
    marker = _MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def read_lines(all_lines: list[Entry]) -> Reading:
    lines = [line for line in all_lines if line.text.strip(" \t,;")]
    notes: list[str] = []
    if len(lines) > 1:
        first = lines[0]
        named = f"line {first.place}, {excerpt(first.text.strip())}"
        if mark := _title_mark(lines[:SAMPLE_LINES], all_lines):
            notes.append(f"took {named}, for a title or header, because {mark}")
            del lines[0]
        elif doubt := _title_doubt(lines[:SAMPLE_LINES]):
            notes.append(
                f"ambiguous: kept {named}, although {doubt}; if it is a title, end it with a colon"
            )
    return Reading(_entries(lines, notes), notes)


def _entries(lines: list[Entry], notes: list[str]) -> Iterator[Entry]:
    """The words of each line. Adds a note for the first line of each kind that needed a choice."""
    noted: set[str] = set()
    is_one_a_line = sum(len(_tokens(line.text)) == 1 for line in lines[:SAMPLE_LINES]) > (
        len(lines[:SAMPLE_LINES]) / 2
    )
    for place, text in lines:
        if text.isalpha():
            yield Entry(place, text)
            continue
        tokens, decision = _read_line(text)
        if not decision and len(tokens) > 1:
            decision = _several_words_doubt(text, is_one_a_line)
        if decision and decision not in noted:
            noted.add(decision)
            notes.append(f"{decision} (first on line {place}, {excerpt(text.strip())})")
        yield from (Entry(place, token) for token in tokens)


def _read_line(text: str) -> tuple[list[str], str | None]:
    """A line's words, and what was left out to get them."""
    text = strip_marker(text)
    label, colon, rest = _REMARK.sub(" ", text).partition(":")
    if colon and not rest.strip(" \t,;"):
        return [], "ignored headings that end in a colon"
    items = [item.split() for item in rest.split(",")]
    is_list = len(items) > 1 and all(len(item) <= 1 for item in items)
    definition = GLOSSARY_LINE.match(text) or _ALIGNED_DEFINITION.match(text)
    if definition and not is_list:
        return [definition[1]], "ignored the definition after a word"
    if colon:
        return _tokens(rest), "ignored the label before a colon"
    return _tokens(label), None


def _several_words_doubt(text: str, is_one_a_line: bool) -> str | None:
    if is_one_a_line:
        return "ambiguous: read a line as several words, although it may be a phrase"
    if re.search(r"[,;\t]", text):
        return "ambiguous: with no header to name a column, read every word of a line"
    return None


def _tokens(text: str) -> list[str]:
    found = _TOKEN.findall(_REMARK.sub(" ", strip_marker(text)))
    return [token for token in found if not _DECORATION.fullmatch(token)]


def _title_mark(lines: list[Entry], all_lines: list[Entry]) -> str | None:
    """What marks the first line as a title, if anything does."""
    first, *rest = lines
    words = [token.strip(WRAPPING).lower() for token in _tokens(first.text)]
    if not words or (_MARKER.match(first.text) and _MARKER.match(rest[0].text)):
        return None
    has_colon = [":" in _REMARK.sub("", line.text) for line in lines]
    if has_colon[0] and (first.text.rstrip(" \t,;").endswith(":") or not any(has_colon[1:])):
        return "it has a colon"
    heading = re.findall(r"[a-z]+", first.text.lower())
    if heading and WORD_HEADINGS.issuperset(set(heading) - {"list"}) and heading != ["list"]:
        return "it is a usual header name"
    if re.fullmatch(r"[-=_]{3,}", rest[0].text.strip()):
        return "it is underlined"
    if _has_other_shape(first.text, words, [line.text for line in rest]):
        return "its shape differs from the rest"
    # Below a comment, which is title enough, a blank line is only a blank line.
    is_top = all_lines[first.place - 1 : first.place] == [first]
    if is_top and _is_set_apart(lines, all_lines):
        return "a blank line follows it"
    return None


def _has_other_shape(first: str, words: list[str], rest: list[str]) -> bool:
    if all(map(_MARKER.match, rest)):
        return True
    if all(GLOSSARY_LINE.match(line) for line in rest):
        return not GLOSSARY_LINE.match(first)
    if len(words) == 1 or GLOSSARY_LINE.match(strip_marker(first)):
        return False
    if ":" not in first and any(map(str.isdigit, first)) and not re.search(r"\d", rest[0]):
        return True
    rows = [_tokens(line) for line in rest]
    has_commas = "," in first.rstrip(" \t,")
    if not has_commas and all("," in line.rstrip(" \t,") for line in rest):
        return len(rest) > 1 or _reads_as_title(first, words, rest)
    if sum(len(row) <= 1 for row in rows) < 0.8 * len(rows):
        return not has_commas and ":" not in first and bool(WORD_HEADINGS & {words[-1]})
    lengths = {len(word) for word in words} | {len(word) for row in rows for word in row}
    # Several words as long as all the others, or split by commas, are more likely words.
    could_be_words = has_commas or len(lengths) == 1 or len(rest) == 1
    return not could_be_words or _reads_as_title(first, words, rest)


def _reads_as_title(first: str, words: list[str], rest: list[str]) -> bool:
    return not WORD_HEADINGS.isdisjoint(words) or _is_only_capital(first, rest)


def _is_only_capital(first: str, rest: list[str]) -> bool:
    return first.strip()[0].isupper() and all(line == line.lower() for line in rest)


def _is_set_apart(lines: list[Entry], all_lines: list[Entry]) -> bool:
    """A blank line after the first says nothing when blank lines are all over the list."""
    kept = {line.place for line in lines}
    blank = {place for place, _ in all_lines[: lines[-1].place] if place not in kept}
    first, *rest = [line.place + 1 in blank for line in lines[:-1]]
    if not first or all(rest):
        return False
    return not any(rest) or _is_only_capital(lines[0].text, [line.text for line in lines[1:]])


def _title_doubt(lines: list[Entry]) -> str | None:
    first, *rest = lines
    if _is_only_capital(first.text, [line.text for line in rest]):
        return "it alone has a capital"
    gaps = [after.place - before.place > 1 for before, after in zip(lines, rest, strict=False)]
    return "a gap follows it, as it follows others" if gaps[0] and not all(gaps) else None
