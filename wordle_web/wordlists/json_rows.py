"""From JSON, JSON Lines or a script's array to rows of cells."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from wordle_web.wordlists.facts import SAMPLE, ListRow, SourceError, SourceFault, Table
from wordle_web.wordlists.names import Role, role

_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+(?:["\[\]{]|\d++\s*+,))')
_SCRIPT = re.compile(
    r"(?:\s|/\*.*?\*/|//.*+)*+(?:[\w .:\[\]]{1,80}=\s*+[\[({]|\[)\s*+['\"/]", re.ASCII
)
_STRING = r"""'[^'\n]*+'|"[^"\n]*+\""""
_REMARK = r"//.*+|/\*.{,200}?\*/"
_ARRAY_OF_STRINGS = re.compile(rf"[\[({{]((?:[\s,]|{_REMARK}|{_STRING})++)[\])}}]")
_NEXT_VALUE = re.compile(r"\S")
#: A server's complaint is no list of words with their meanings.
_COMPLAINT = {"error", "errors", "message", "detail"}


def json_table(text: str) -> Table | None:
    """Read JSON or a script's array, or give None if the text is meant as neither."""
    if not (_JSON.match(text) or _SCRIPT.match(text)):
        return None
    try:
        values = list(_values(text))
        return _table(_items(values[0]) if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        arrays = _ARRAY_OF_STRINGS.findall(text)
        if len(arrays) != 1 or re.search(r"""\[\s*[\[{]|["']\s*:""", text):
            fault = SourceFault.BROKEN_JSON if _JSON.match(text) else SourceFault.JSON_SHAPE
            raise SourceError(fault, error.lineno) from None
    except (RecursionError, ValueError):
        raise SourceError(SourceFault.JSON_SHAPE) from None
    strings = re.findall(f"{_REMARK}|({_STRING})", arrays[0])
    return _table([string[1:-1] for string in strings if string])


def _values(text: str) -> Iterator[Any]:
    """Parse each value. An object becomes a tuple of pairs, so that a repeated key is not lost."""
    decoder, end = json.JSONDecoder(object_pairs_hook=tuple), 0
    while start := _NEXT_VALUE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value


def _items(value: Any) -> list[Any]:
    """The one list in a document: an array, the array in an object, or an object's keys."""
    if isinstance(value, list):
        return value
    if not isinstance(value, tuple):
        raise ValueError
    arrays = [each for _name, each in value if isinstance(each, list)]
    named = [each for name, each in value if _holds_words(name, each)]
    if len(named or arrays) == 1:
        return _items((named or arrays)[0])
    # A word has a meaning or two, and a group such as a week has more words than that.
    long = sum(len(each) > 2 for each in arrays)
    has_groups = bool(arrays) and (
        len(arrays) < 3
        or 2 * long >= len(arrays)
        or any(re.search(r"\d", name) for name, _each in value)
    )
    if has_groups or named or any(name in _COMPLAINT for name, _each in value[:1]):
        raise ValueError
    return [_keyed(key, each) for key, each in value]


def _keyed(key: str, value: Any) -> Any:
    """Make an item of an object's key and what it stands for: fields, meanings or one meaning."""
    if isinstance(value, tuple):
        return ("", key), *value
    return [key, ", ".join(filter(None, map(_text, value))) if isinstance(value, list) else value]


def _opened(item: Any) -> list[Any]:
    """Give the words in a group, such as a week, or else the item itself."""
    fields = item if isinstance(item, tuple) else ()
    if any(name == "word" for name, _each in fields):
        return [item]
    return next((_items(each) for name, each in fields if _holds_words(name, each)), [item])


def _holds_words(name: str, value: Any) -> bool:
    if isinstance(value, tuple):
        return name.lower() == "words"
    return isinstance(value, list) and (role(name) is Role.WORDS or name.lower() == "items")


def _table(items: list[Any]) -> Table:
    items = list(chain.from_iterable(map(_opened, items)))
    objects = [item for item in items[:SAMPLE] if isinstance(item, tuple)]
    names = list(dict.fromkeys(name for item in objects for name, _each in item))[:SAMPLE]

    def cells(item: Any) -> Iterable[Any]:
        if isinstance(item, tuple):
            return map(dict(item).get, names)
        return item if isinstance(item, list) else [item]

    rows = (row_of(place, cells(item)) for place, item in enumerate(items, 1))
    if not names and items and isinstance(items[0], list):
        return Table(rows, ",")
    return Table(chain([row_of(0, names or ["word"])], rows), has_names=True)


def row_of(place: int, values: Iterable[object]) -> ListRow:
    """A row of a document's or a database's values. Only text, numbers and dates are cells."""
    cells = [_text(value).strip() for value in values]
    return ListRow(place, cells, ", ".join(filter(None, cells)))


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if isinstance(value, bool | list | tuple | dict | None) else str(value)
