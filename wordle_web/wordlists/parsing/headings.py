"""Telling a title or header from the first words. A title needs a sign, such as a colon."""

import re

from wordle_web.wordlists import vocabulary
from wordle_web.wordlists.parsing.shapes import ENTRY, MARKER, is_label, is_prose, is_word, items
from wordle_web.wordlists.parsing.splitting import BLANK, Line, TableRow, column
from wordle_web.wordlists.vocabulary import Role, key, role, tokens

MOST_TITLES = 5


def count_titles(lines: list[Line]) -> int:
    """How many first lines are titles. Any above a numbered list is one, unless it has tabs."""
    plain = [n for n, line in enumerate(lines) if not MARKER.match(line.text)]
    is_preamble = all(n < len(plain) and "\t" not in lines[n].text.strip() for n in plain)
    count = len(plain) if is_preamble and len(plain) <= min(MOST_TITLES, len(lines) / 2) else 0
    # Copying a numbered list often misses its first number.
    if count and re.match(r"\W*2\D", lines[count].text):
        count -= 1
    while count < min(MOST_TITLES, len(lines) - 1) and _is_title(lines[count:], count == 0):
        count += 1
    return count


def _is_title(lines: list[Line], is_first: bool) -> bool:
    text, rest = lines[0].text.strip(BLANK), [line.text for line in lines[1:]]
    if lines[0].is_rule or text.endswith(":") or (lines[1].is_rule and "|" not in text):
        return True
    if MARKER.match(text) or len(items(text)) > 1:
        return False
    if vocabulary.is_list_name(text):
        # Below a title, a lone "word" is the list's first, unless a gap comes between them.
        return is_first or lines[0].follows_gap or " " in text
    if entry := ENTRY.match(text):
        is_header = role(entry["head"]) and key(entry["tail"]) in vocabulary.RIDDLE_NAMES
        is_odd = is_label(entry["head"]) or (entry["colon"] and _is_only_capital(text, rest))
        return bool(is_header or (is_first and is_odd and not any(map(ENTRY.match, rest))))
    gaps = [n for n, line in enumerate(lines) if line.follows_gap]
    is_set_apart = gaps == [0, 1] and len(rest) > 1
    is_above_lists = is_word(text) and text[0].isupper() and all(len(items(n)) > 2 for n in rest)
    is_odd = (
        gaps[:2] == [0, 1] or role(text) is Role.WORDS or is_word(text) not in map(is_word, rest)
    )
    return is_first and (
        is_set_apart or is_above_lists or (is_odd and _is_only_capital(text, rest))
    )


def may_be_title(text: str, rest: list[str]) -> bool:
    is_odd = _is_only_capital(text, rest) or (text[0].isupper() and not any(map(is_word, rest)))
    return bool(rest) and is_word(text) and (is_odd or key(text) in vocabulary.WORD_NAMES)


def count_header_rows(rows: list[TableRow]) -> int:
    """A header has usual names, or differs in shape from the rows below. Titles may be above it."""
    wide = [n for n, row in enumerate(rows[: 2 * MOST_TITLES]) if len(row.filled) > 1]
    for n in wide:
        cells, roles = rows[n].filled, set(map(role, rows[n].filled))
        is_named = Role.WORDS in roles and roles - {Role.WORDS, None}
        # With nothing below it, "answer, apple, name" is a list and "word, clue" an empty table.
        if (is_named or _has_sure_name(cells)) if rows[n + 1 :] else is_named and None not in roles:
            return n + 1
        if len(cells) == len(rows[n].cells) and not cells[0].endswith(":"):
            break
    is_top = wide and not any(is_word(cell) for row in rows[: wide[0]] for cell in row.cells)
    return wide[0] + 1 if is_top and _differs(rows[wide[0]], rows[wide[0] + 1 :]) else 0


def _has_sure_name(cells: list[str]) -> bool:
    """Whether a cell such as "Word" or "Clue" makes the row a header, and not an entry."""
    keys = list(map(key, cells))
    if vocabulary.RIDDLE_NAMES.intersection(keys[1:]) or set(keys) <= vocabulary.LANGUAGE_NAMES:
        return True
    has_words = keys[0] in vocabulary.LIST_NAMES or not vocabulary.WORD.isdisjoint(keys)
    is_translation = len(vocabulary.WORD.intersection(keys)) > 1
    return has_words and not is_translation and all(map(_is_short, cells))


def _differs(row: TableRow, below: list[TableRow]) -> bool:
    """Whether a row is unlike those below: a name above numbers, or the only capitals, say."""
    columns = [(row.cell(n), cells) for n in range(len(row.cells)) if (cells := column(below, n))]
    if columns and role(columns[0][0]) is Role.WORDS:
        questions = [cell for cell in (columns[-1][0], *columns[-1][1]) if cell.endswith("?")]
        if _is_only_capital(*columns[0]) or questions == [columns[-1][0]]:
            return True
    capitals = [_is_short(top) and _is_only_capital(top, cells) for top, cells in columns]
    return (len(below) > 1 and len(columns) > 1 and all(capitals)) or any(
        (is_word(top) and all(cell[0].isdigit() and not tokens(cell) for cell in cells))
        or (is_label(top) and not is_word(top) and _is_short(top) and all(map(is_word, cells)))
        for top, cells in columns
    )


def _is_short(cell: str) -> bool:
    return len(cell.split()) == 1 or (len(cell.split()) <= 3 and not is_prose(cell))


def _is_only_capital(text: str, rest: list[str]) -> bool:
    return text[:1].isupper() and not any(other[0].isupper() for other in rest)
