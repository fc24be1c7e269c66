"""Reading typed lines. What a colon and a space mean is decided once, for the whole file."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from wordle_web.wordlists.facts import Decision, Reason, SourceError, SourceFault, Topic
from wordle_web.wordlists.parsing import shapes
from wordle_web.wordlists.parsing.shapes import ENTRY, bare, is_label, is_list, items, most
from wordle_web.wordlists.parsing.splitting import Line, split_at, unquote
from wordle_web.wordlists.vocabulary import JOINERS, PARTS_OF_SPEECH, key
from wordle_web.wordlists.wordlist import WRAPPING, Collector


class Layout(NamedTuple):
    #: The shapes of a word with its riddle. On any other line, `separator` divides words.
    entries: tuple[re.Pattern[str], ...]
    separator: re.Pattern[str] = shapes.ITEM_SEPARATOR


#: Words between commas and the like.
_LIST = Layout((ENTRY, re.compile(r"(?P<head>\S++) \((?P<tail>[^()]++)\)$")))
#: Words between spaces too.
_RUNS = Layout(_LIST.entries, re.compile(rf"{shapes.ITEM_SEPARATOR.pattern}|\s"))
#: A word and its riddle on each line.
_GLOSSARY = Layout((*_LIST.entries, re.compile(r"(?P<head>[^\s,;]++)(?:[,;\t]|\s\s)(?P<tail>.*)")))
#: The same, with only a space between them.
_BARE_GLOSSARY = Layout((re.compile(r"(?P<head>\S++)\s(?P<tail>.*)"),))


def read_lines(sample: list[Line], lines: Iterable[Line], found: Collector) -> None:
    starts = [line.text for line in sample if line.follows_gap]
    others = [line.text for line in sample if not line.follows_gap]
    # A list has headings if each paragraph starts with a capital, and its other lines have none.
    has_headings = 1 < len(starts) <= len(others) and all(map(str.islower, others))
    has_headings &= all(text[0].isupper() and len(items(text)) == 1 for text in starts)
    texts = {line.place: text for line in sample if not _is_heading(text := _plain(line.text))}
    unlabel = _after_label if _has_labels(texts, found) else str
    layout = _layout({place: unlabel(text) for place, text in texts.items()}, found)
    for place, written, follows_gap in lines:
        text = written if written.isalpha() else _plain(written)
        # In a glossary, "zebra:" is a word that has no riddle yet.
        is_heading = _is_heading(text) and not (layout is _GLOSSARY and text.islower())
        if is_heading or (has_headings and follows_gap and text[:1].isupper()):
            found.skip(place, text, Reason.HEADING)
        elif text.isalpha():
            found.add(place, text)
        else:
            _read_line(place, unlabel(text), layout, found)


def _read_line(place: int, text: str, layout: Layout, found: Collector) -> None:
    if entry := next(filter(None, (shape.match(text) for shape in layout.entries)), None):
        head, tail = entry.group("head", "tail")
        is_riddle = " " in tail or key(tail) not in PARTS_OF_SPEECH
        found.add(place, bare(head) or text, tail if is_riddle else "")
    elif is_list(text) or (layout is _RUNS and not _is_sentence(text)):
        for item in split_at(bare(text), layout.separator):
            if item.strip(WRAPPING):
                found.add(place, item)
    elif found.has_phrases and _is_sentence(text):
        found.skip(place, text, Reason.HEADING)
    else:
        found.add(place, text)


def _has_labels(texts: dict[int, str], found: Collector) -> bool:
    """Whether a colon starts words, as in "Week 2: horse, zebra", and not a riddle."""
    colons = {place: text for place, text in texts.items() if _after_label(text) != text}
    if not colons:
        return False
    heads, _, tails = zip(*(text.partition(":") for text in set(colons.values())), strict=True)
    is_sure, first = 2 * sum(map(is_label, heads)) >= len(heads), min(colons)
    have_capitals = all(head[0].isupper() for head in heads)
    if have_capitals and not is_sure and min(Counter(heads).values()) > 1:
        # The same few heads again and again are the fields of a form.
        raise SourceError(SourceFault.UNCLEAR, first)
    # Labels have many words after each colon, or are a few lines among plain words. A glossary
    # has many colons, with little after each.
    is_wide = sum(len(items(tail)) for tail in tails) / len(tails) >= min(max(len(tails), 2), 5)
    are_odd = sum(map(str.islower, texts.values())) > 2 * len(heads)
    if is_sure or (have_capitals and (is_wide or are_odd) and all(map(is_list, tails))):
        found.record(Decision(Topic.LABELS, first, texts[first], is_doubtful=not is_sure))
        return True
    return False


def _layout(texts: dict[int, str], found: Collector) -> Layout:
    entries = [place for place, text in texts.items() if ENTRY.match(text)]
    bare_entries = [place for place, text in texts.items() if shapes.is_bare_entry(text)]
    lists = [place for place, text in texts.items() if len(items(text)) > 1 and is_list(text)]
    runs = {n: text for n, text in texts.items() if len(bare(text).split()) > 1 and n not in lists}
    if len(bare_entries) >= max(len(texts) / 2, len(entries) + 1):
        layout, topic, places = _BARE_GLOSSARY, Topic.RIDDLES, bare_entries
    elif entries:
        layout = _GLOSSARY if 2 * len(entries) >= len(runs) + len(lists) else _LIST
        topic, places = Topic.RIDDLES, entries
    else:
        are_runs = _are_long_runs if found.has_phrases else _are_runs
        layout = _RUNS if runs and are_runs(runs, texts) else _LIST
        topic, places = Topic.SEVERAL_A_LINE, list(runs) if layout is _RUNS else lists
    is_doubtful = layout is _BARE_GLOSSARY or (not entries and len(texts) > 1)
    for place in places[:1]:
        found.record(Decision(topic, place, texts[place], is_doubtful=is_doubtful))
    return layout


def _are_runs(runs: dict[int, str], texts: dict[int, str]) -> bool:
    """Whether the lines with spaces are several words, not phrases. Raises if it is unclear."""
    if shapes.are_wordle_words(word for text in texts.values() for word in text.split()[:100]):
        return True
    *widths, last = [len(text.split()) for text in runs.values()]
    is_long = min(widths or [last]) > 5
    is_prose = shapes.is_prose if widths or not is_long else _is_sentence
    # A line of one word suggests that the others are phrases, unless it ends a block of long rows.
    has_lone_words = len(texts) - len(runs) > (
        min(widths, default=last - 1) > 2 and max(texts) not in runs
    )
    if has_lone_words or most(is_prose(text) or len(items(text)) > 1 for text in runs.values()):
        return False
    if is_long or not widths or _is_block(" ".join(runs.values()), widths, last):
        return True
    raise SourceError(SourceFault.UNCLEAR, min(runs))


def _are_long_runs(runs: dict[int, str], texts: dict[int, str]) -> bool:
    """Where a phrase can be played, two words are one, and so is anything unclear."""
    with suppress(SourceError):
        return most(len(text.split()) > 2 for text in runs.values()) and _are_runs(runs, texts)
    return False


def _is_block(text: str, widths: list[int], last: int) -> bool:
    """Whether short lines are a grid of words, by their widths and their lack of "of" or "at"."""
    joiners = JOINERS.intersection(text.split())
    if len(set(widths)) == 1 and last <= widths[0]:
        return (widths[0] > 2 or len(widths) == 1) and all(len(word) > 2 for word in joiners)
    is_wide = sum(widths) + last >= 3 * (len(widths) + 1)
    return is_wide and not joiners and (text.islower() or text.isupper() or text.istitle())


def _plain(text: str) -> str:
    return shapes.strip_marker(unquote(text.rstrip(" \t,;")))


def _after_label(text: str) -> str:
    return entry["tail"] if (entry := ENTRY.match(text)) and entry["colon"] else text


def _is_heading(text: str) -> bool:
    """Such as "Animals:", "Name: ____", "Week 2" or "Bonus words"."""
    if shapes.BLANKS.fullmatch(text):
        return True
    if text.endswith(":"):
        return not ((entry := ENTRY.match(text)) and entry["tail"])
    return text[:1].isupper() and bool(re.fullmatch(r"\w++ \w++", text)) and is_label(text)


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?")) and shapes.is_prose(text)
