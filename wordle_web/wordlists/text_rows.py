"""From text to rows of cells, by its commonest separator once bullets and comments are dropped."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from wordle_web.wordlists.cells import FAILED_FORMULA, split_gloss, without_bullet
from wordle_web.wordlists.dates import DATE
from wordle_web.wordlists.facts import SAMPLE, ListRow, SourceError, SourceFault, Table
from wordle_web.wordlists.json_rows import json_table

#: A separator is the character between a table's cells, or one of these as people type them.
GLOSSARY, TYPED, DATED = " - ", (", ", "; "), "around a date"
#: Or it is one of these spaces. They could be part of an entry, so each must be on most lines.
_SPACES = {
    "before a definition": re.compile(r"(?<=^[^\W\da-z])([^\W\da-z]*+) (?=[a-z<{]\S* )"),
    "before a count": re.compile(r"() (?=\d[\d.,]*+$)"),
    "between columns": re.compile(r"() {2,}"),
}
#: These end a word, but a person's name may go on past them.
AFTER_A_WORD = (GLOSSARY, "before a definition", "before a count")
_DELIMITER = re.compile(r"[|;](?!\s)|(?<=\s)\||,(?!\s)(?!(?<=\d,)\d+;)")
_ASIDE = re.compile(r'"[^"]*"|\([^()]*\)')
#: What stands between a date and its word on a typed line, such as "Day 12".
_AROUND_DATE = re.compile(
    r"^[-\u2013: ]*(?:(?:day|no|puzzle|wordle)\W*(?=\d))?(?:#?\d+\b)?[-\u2013: ]*", re.I
)
#: Not a number, a column's heading, a spreadsheet's error, or the first cell of several.
_COMMENT = re.compile(
    rf"(?x) // | ``` | (?!{FAILED_FORMULA.pattern}[,;|]) \#(?![\d\t,;|]|[^\t]*+\t++\S)"
)
_AROUND_JSON = re.compile(r"^(?:#|//|```).*", re.MULTILINE)
_RULE = re.compile(r"[-=_*:| ]*(?:[-=_*]{3}|-\|)[-=_*:| ]*")
_NUMBERED_WORDS = re.compile(r"(?:\s*+\d++[.)] *+[^\W\d]++){2,}+\s*")
_ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)";*')
_PAGE = re.compile(r"^ *<(?:!doctype|html|head|body|\?xml)\b", re.IGNORECASE | re.MULTILINE)
#: A spelling checker's dictionary starts with its size, and has flags after a slash.
_HUNSPELL = re.compile(r"\d++[ \t]*+\n(?:.*+\n){,20000}?\w++/\w")
_HUNSPELL_MARKS = re.compile(r"\A\d++|/\S*+|^\t.*|\t(?:\w\w:.*|\d++$)", re.MULTILINE)
#: How much of a line is looked at for its kind.
_START = 300
_MOST_LINES_IN_A_CELL = 50


def text_table(text: str, *, by_dates: bool = True) -> Table:
    """Split a text into rows. With `by_dates`, a date may be all that sets a word apart."""
    if "\0" in text:
        raise SourceError(SourceFault.BINARY)
    text = with_plain_lines(text)
    if _PAGE.search(text, 0, 4096):
        raise SourceError(SourceFault.MARKUP)
    if table := json_table(_AROUND_JSON.sub("", text)):
        return table
    lines = (_HUNSPELL_MARKS.sub("", text) if _HUNSPELL.match(text) else text).split("\n")
    typed = (_as_typed(line)[:_START] for line in lines if line.strip())
    sample = list(islice((line for line in typed if not _is_decoration(line)), SAMPLE))
    votes = Counter(filter(None, (_vote(line, by_dates) for line in sample)))
    winners = (s for s, count in votes.most_common() if s not in _SPACES or count > len(sample) / 2)
    separator = next(winners, "")
    is_one_line = votes.total() == 1 and len(sample) <= 2
    return Table(_rows(lines, separator, has_cards=is_one_line), separator)


def with_plain_lines(text: str) -> str:
    """Give a text with one kind of line break, so that its lines are as rows number them."""
    # Joined files keep their byte-order marks, and DOS tools end a file with Ctrl-Z.
    return re.sub("\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", re.sub("[\ufeff\x1a]", "", text))


def _as_typed(line: str) -> str:
    """Unquote a CSV line that a spreadsheet, expecting another delimiter, saved as one cell."""
    if not (line.startswith('"') and (match := _ONE_QUOTED_CELL.fullmatch(line.rstrip()))):
        return line
    cell = match[1].replace('""', '"')
    # LibreOffice also takes off the line's first and last quotes.
    return f'"{cell}"' if re.match(r'[^"]+"[,;]"', cell) else cell


def _is_decoration(line: str) -> bool:
    return not line[:1].isalpha() and bool(
        _COMMENT.match(line.lstrip()) or _RULE.fullmatch(line[:_START].strip())
    )


def _vote(line: str, by_dates: bool) -> str:
    """A line's first plain separator, or failing that a looser one."""
    line = without_bullet(line)
    if "\t" in line:
        return "\t"
    if _SPACES["before a definition"].match(line, 1):
        return "before a definition"
    entry, riddle = split_gloss(_ASIDE.sub("", line))
    if delimiter := _DELIMITER.search(entry):
        return delimiter[0]
    date = DATE.search(line) if by_dates else None
    is_in_a_riddle = riddle and not re.search(r"\d", entry)
    if date and not is_in_a_riddle and not line.startswith(TYPED, date.end()):
        return DATED
    if riddle:
        return GLOSSARY
    if typed := re.search("[;,] ", entry):
        return typed[0]
    return next((name for name, spaces in _SPACES.items() if spaces.search(line.strip())), "")


def _rows(lines: list[str], separator: str, has_cards: bool) -> Iterator[ListRow]:
    index, follows_gap = 0, False
    while index < len(lines):
        line, place = lines[index], index + 1
        index += 1
        if not line.strip(" \t,;"):
            follows_gap = True
            continue
        if _is_decoration(line):
            continue
        line = _as_typed(line)
        body, delimiter = without_bullet(line), separator.rstrip(" ")
        cards = _cards(body, separator) if has_cards else [body]
        if _NUMBERED_WORDS.fullmatch(line):
            cards = re.split(r"\d+[.)]", body)
        if '"' in body and len(delimiter) == len(cards) == 1:
            below = lines[index : index + _MOST_LINES_IN_A_CELL]
            cells, lines_used = _quoted_cells(body, below, separator)
            rows, index = [cells], index + lines_used - 1
        else:
            rows = [_split(card, separator) for card in cards]
        is_underlined = index < len(lines) and bool(_RULE.fullmatch(lines[index][:_START]))
        for cells in filter(any, rows):
            yield ListRow(place, cells, line.strip(), body != line, follows_gap, is_underlined)
        follows_gap = not any(rows[0])


def _split(line: str, separator: str) -> list[str]:
    if separator == GLOSSARY:
        cells = [*split_gloss(line)]
    elif separator == DATED:
        cells = _around_date(line)
    elif separator in _SPACES:
        most = 0 if separator == "between columns" else 1
        cells = _SPACES[separator].sub("\\1\t", line.strip(), most).split("\t")
    else:
        cells = line.split(separator.rstrip(" ")) if separator else [line]
    return [cell.strip() for cell in cells]


def _around_date(line: str) -> list[str]:
    """Split a line into its date, its word and any riddle. The word may be on either side."""
    date = DATE.search(line, 0, _START)
    if not date:
        return ["", *split_gloss(line)]
    before, after = (
        _AROUND_DATE.sub("", side) for side in (line[: date.start()], line[date.end() :])
    )
    if after:
        return [before + date[0], *split_gloss(after)]
    return [date[0], before.rstrip("#0123456789-\u2013: ")]


def _quoted_cells(first: str, below: list[str], separator: str) -> tuple[list[str], int]:
    """A row's cells, and how many lines it has. A stray quote swallows no other row."""
    delimiter = separator.rstrip(" ")
    # A second stray quote would close the first, and publish the coming days' words as a clue.
    own = takewhile(lambda line: not _are_dated_rows([first, line], delimiter), below)
    ended = (f"{line}\n" for line in chain([first], own))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [cell.strip() for cell in next(reader)], reader.line_num
    except csv.Error:
        return _split(first, delimiter), 1


def _are_dated_rows(lines: list[str], delimiter: str) -> bool:
    """Whether lines each have a date as a cell, and not in their prose.

    Either it is written alike in all, or the next cell follows it with no space, as prose does not.
    """
    dates = ([*filter(DATE.search, _split(line[:_START], delimiter))] for line in lines)
    shapes = [{re.sub(r"\w+", "_", date) for date in each} for each in dates]
    return bool(set.intersection(*shapes)) or all(_has_cell_after_date(e, delimiter) for e in lines)


def _has_cell_after_date(line: str, delimiter: str) -> bool:
    date = DATE.search(line, 0, _START)
    return bool(date and re.match(rf'"?{re.escape(delimiter)}[^ ]', line[date.end() :]))


def _cards(line: str, separator: str) -> list[str]:
    """Split a list that a flashcard site has put on one line, with a semicolon after each card."""
    cards = line.strip("; ").split(";")
    return cards if all(any(_split(card, separator)[1:]) for card in cards) else [line]
