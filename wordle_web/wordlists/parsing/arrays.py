"""Reading JSON, and the arrays in JavaScript or Python files that are nearly JSON."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice

from wordle_web.wordlists.facts import Decision, SourceError, SourceFault, Topic, Unit
from wordle_web.wordlists.parsing.shapes import SAMPLE
from wordle_web.wordlists.parsing.splitting import MOST_COLUMNS, TableRow
from wordle_web.wordlists.parsing.tables import is_grid, read_table
from wordle_web.wordlists.vocabulary import NEUTRAL, WORD_NAMES, role
from wordle_web.wordlists.wordlist import Collector

_COMMENT = r"(?://|\#|```)[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_GAP = rf"(?:\s++|{_COMMENT})*+"
_START = re.compile(
    rf"""{_GAP} (?: (?:[\w.]++\ ){{,3}} [\w.]++ (?::\ [\w\[\]]++)? \ *+=\s*+ | export\ default\ )?
         (?= \{{ {_GAP} (?:["'}}]|\w++:) | \[ {_GAP} ["'\[\]{{] )""",
    re.VERBOSE,
)
# An unclosed string matches too, which keeps the search linear.
_STRING = r""""(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?"""
_LOOSE = re.compile(rf"{_STRING}|{_COMMENT}|,(?={_GAP}[\]}}])|\b\w++(?=:)")
_VALUE = re.compile(rf"(?P<member>[,{{]\s*+(?:{_STRING}|\w++)\s*+:)|(?P<item>[,\[])|{_STRING}")
_SPACE = re.compile(r"\s*+")
_FEWEST_KEYS = 2
#: How many fields of objects count as one entry, towards the limit on entries.
_MEMBERS_AN_ENTRY = 3
_ERROR_FIELDS = {"code", "detail", "error", "message", "status", "title"}


def json_start(text: str) -> int | None:
    """Where the outermost bracket is, after any comments and any `const words =`."""
    start = _START.match(text)
    return start.end() if start else None


def read_json(text: str, start: int, found: Collector) -> None:
    found.unit = Unit.ITEM
    _check_size(text, found.limits.most_entries)
    try:
        items = list(_items(_load("\n" * text.count("\n", 0, start) + text[start:]), found))
    except json.JSONDecodeError as error:
        raise SourceError(SourceFault.BROKEN_JSON, error.lineno) from None
    except (ValueError, RecursionError):
        raise SourceError(SourceFault.JSON_SHAPE) from None
    objects = [item for item in items[:SAMPLE] if isinstance(item, dict)]
    keys = list(islice(dict.fromkeys(chain.from_iterable(objects)), MOST_COLUMNS))
    rows = (TableRow(place, _cells(item, keys)) for place, item in enumerate(items, 1))
    sample = list(islice(rows, SAMPLE))
    are_pairs = any(isinstance(item, tuple) for item in items[:1])
    if keys or are_pairs or not is_grid(sample):
        read_table(sample, rows, found, header=TableRow(0, keys) if keys or are_pairs else None)
        return
    for place, cells in chain(sample, rows):
        for cell in cells:
            found.add(place, cell)


def _check_size(text: str, most_entries: int) -> None:
    """Count before loading: a value in memory takes many times the room of its text."""
    if sum(map(text.count, ",[{\n")) <= most_entries:
        return
    items = members = in_object = 0
    for token in _VALUE.finditer(text):
        if token.lastgroup == "member":
            members += 1
            in_object = 1 if token[0][0] == "{" else in_object + 1
        items += token.lastgroup == "item"
        if max(items, in_object, members / _MEMBERS_AN_ENTRY) > most_entries:
            raise SourceError(SourceFault.TOO_MANY_ENTRIES, most_entries)


def _load(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        text = _LOOSE.sub(_as_json, text)
    # JSON Lines has one value after another. In a program, code follows the last.
    values, end, decoder = [], 0, json.JSONDecoder()
    while (space := _SPACE.match(text, end)) and text.startswith(("[", "{"), space.end()):
        value, end = decoder.raw_decode(text, space.end())
        values.append(value)
    if re.search(r"[\[{]|^\s*,", text[end:]):
        raise SourceError(SourceFault.JSON_SHAPE)
    return values[0] if len(values) == 1 else values


def _as_json(token: re.Match[str]) -> str:
    text = token[0]
    if text[0] == '"':
        return text
    if text[0] == "'":
        return json.dumps(text[1:].removesuffix("'").replace("\\'", "'"))
    return "\n" * text.count("\n") if text[0] in "/#`," else json.dumps(text)


def _items(document: object, found: Collector) -> Iterator[object]:
    """The words, rows or objects. A dictionary's are (key, value) pairs."""
    if isinstance(document, list):
        for item in document:
            is_group = isinstance(item, dict) and (keys := _group_keys(item))
            yield from _items(item[keys[0]], found) if is_group else [item]
    elif isinstance(document, dict):
        nested = _nested(document)
        keys = _word_keys(nested) or list(nested)
        if len(keys) == 1 and len(document) < SAMPLE:
            found.record(Decision(Topic.PART, text=keys[0]))
            yield from _items(nested[keys[0]], found)
        elif not nested and not _is_record(document):
            yield from document.items()
        else:
            raise SourceError(SourceFault.JSON_SHAPE)


def _is_record(document: dict[str, object]) -> bool:
    """Whether its keys name fields, as in {"error": "not found"}, and are not words."""
    fields = (role(key) or key in _ERROR_FIELDS for key in document)
    return len(document) < _FEWEST_KEYS or (len(document) < 10 and sum(map(bool, fields)) > 1)


def _nested(document: dict[str, object]) -> dict[str, object]:
    """The arrays in an object, or failing those the objects."""
    arrays: dict[str, object] = {k: v for k, v in document.items() if isinstance(v, list)}
    return arrays or {k: v for k, v in document.items() if isinstance(v, dict)}


def _group_keys(item: dict[str, object]) -> list[str]:
    """The keys of the word lists in a group such as {"week": 1, "words": [...]}."""
    # Beside a list of words, "term" means a school term and not a word.
    has_word = any(isinstance(item[key], str) and key != "term" for key in _word_keys(item))
    return [] if has_word else _word_keys(_nested(item))


def _word_keys(nested: dict[str, object]) -> list[str]:
    return [key for key in nested if NEUTRAL.normalise(key) in WORD_NAMES]


def _cells(item: object, keys: list[str]) -> list[str]:
    values = list(item) if isinstance(item, list | tuple) else [item]
    if isinstance(item, dict):
        values = [item.get(key) for key in keys]
    if len(values) == 1 and not isinstance(values[0], str):
        # In braces, so that null and true are reported instead of becoming words.
        return ["{...}"]
    return [_cell(value) for value in values]


def _cell(value: object) -> str:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "; ".join(value)
    return str(value).strip() if type(value) in {str, int, float} else ""
