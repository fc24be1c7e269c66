"""Telling a list's titles, header and headings from its entries."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import chain, pairwise
from typing import NamedTuple

from wordle_web.languages import Language
from wordle_web.wordlists.cells import clean
from wordle_web.wordlists.columns import MOST_COLUMNS, Columns
from wordle_web.wordlists.facts import NO_ROW, Row
from wordle_web.wordlists.names import PLAINLY_WORDS, Role, key, names_language, role
from wordle_web.wordlists.text_rows import GLOSSARY, TYPED

#: "Animals:", "Name: ____", "Week 2" or "Test on Friday!", with nothing beside it.
_PLAIN_HEADING = re.compile(r"(?:[^:]+:(?:\**|\s*__.*)|[^\W\d]+ \d+|\w+(?: \S+){2,}[.!])[\s,;]*")
_TOTAL = re.compile(r"Total[\t,;|]+\d[\W\d]*")
#: A trait that no more than this share of the other rows have makes a row unlike them.
_RARE = 0.1
_MOST_TITLES = 10


class Verdict(Enum):
    ENTRY = auto()
    UNSURE = auto()
    HEADING = auto()


class Shape(NamedTuple):
    has_bullet: bool
    has_second_cell: bool
    is_phrase: bool
    has_capital: bool


class Neighbours:
    """What the entries at the top of a list look like, to tell a heading by."""

    def __init__(self, top: list[Row], separator: str, language: Language) -> None:
        self._top, self._separator, self._language = top, separator, language
        self._gaps = [row for row in top[1:] if row.follows_gap]
        shapes = list(map(self._shape, top))
        start = next((shapes.index(s) for s, _n in Counter(shapes[::-1]).most_common(1)), 0)
        inner = [row for row in top[max(start, 1) :] if not self._starts_section(row)]
        self._inner = {row.place: self._shape(row) for row in inner}
        self._traits = [Counter(trait) for trait in zip(*self._inner.values(), strict=True)]
        lengths = {len(cell) for row in top for cell in row.filled[:MOST_COLUMNS]}
        #: As a Wordle's answers are, and a list with titles hardly ever.
        self._is_one_length = len(lengths) == 1 and separator != GLOSSARY

    def find_start(self) -> tuple[int, bool]:
        """How many titles there are, and whether the next row plainly names the columns."""
        top = self._top[:_MOST_TITLES]
        widest, titles = max((len(row.filled) for row in top), default=0), None
        for index, (row, below) in enumerate(pairwise([*top, NO_ROW])):
            # In a list of words such as "English" and "French", the first is a word too.
            are_languages = role(row.cell(0)) is role(below.cell(0)) is Role.LANGUAGE
            if self._names_columns(row) and not are_languages:
                if below.cells or (widest > 1 and all(map(role, row.filled))):
                    return index, True
            elif not below.cells or self._judge(row, below, opens=True) is not Verdict.HEADING:
                titles = index if titles is None else titles
                if len(row.filled) == widest and not below.follows_gap:
                    break
        return titles or 0, False

    def without_headings(
        self,
        rows: Iterable[Row],
        header: Row | None,
        on_heading: Callable[[Row], None],
        keeps_first: bool,
    ) -> Iterator[Row]:
        """Below a `header` that names the columns, only a plain heading or its repeat is one."""
        verdict = Verdict.ENTRY
        for index, (row, below) in enumerate(pairwise(chain(rows, [NO_ROW]))):
            if (row.text.isalpha() and row.text.islower()) or (keeps_first and not index):
                verdict = Verdict.ENTRY
            elif header:
                is_repeat = len(row.cells) > 1 and row.cells == header.cells
                verdict = Verdict.HEADING if is_repeat or _is_plain_heading(row) else Verdict.ENTRY
            else:
                opens = verdict is Verdict.HEADING or self._starts_section(row)
                verdict = self._judge(row, below, opens)
            if verdict is Verdict.HEADING:
                on_heading(row)
            else:
                yield row._replace(may_be_heading=True) if verdict is Verdict.UNSURE else row

    def _judge(self, row: Row, below: Row, opens: bool) -> Verdict:
        """A heading opens a section, has no small first letter, and is unlike the entries."""
        shape = self._shape(row)
        is_set_off = row is self._top[0] and self._gaps == [below] and len(self._top) > 2
        is_marked = row.is_underlined or (is_set_off and not self._is_one_length)
        if _is_plain_heading(row) or (opens and is_marked and not shape.has_second_cell):
            return Verdict.HEADING
        if row.filled[0][0].islower() or self._is_one_length:
            return Verdict.ENTRY
        signs = self._signs(shape, is_inner=row.place in self._inner)
        if signs and opens:
            return Verdict.HEADING if signs + self._starts_section(below) > 1 else Verdict.UNSURE
        return Verdict.UNSURE if signs > 1 else Verdict.ENTRY

    def _signs(self, shape: Shape, is_inner: bool) -> int:
        """In how many ways a row is unlike the entries."""
        others = len(self._inner) - is_inner
        if not others:
            return 0
        bullet, width, phrase, capital = (
            counts[trait] - is_inner <= _RARE * others
            for trait, counts in zip(shape, self._traits, strict=True)
        )
        signs = 2 * (bullet and not shape.has_bullet) + width
        signs += (phrase and shape.is_phrase) + (capital and shape.has_capital)
        if shape.has_second_cell and not width:
            # It has a clue as the others do, which speaks for it.
            return max(signs - 1, 0)
        # To lack a clue says more above the entries than among them.
        return signs + (width and not shape.has_second_cell and not is_inner)

    def _starts_section(self, row: Row) -> bool:
        is_double_spaced = len(self._gaps) >= len(self._top) / 2
        return row is self._top[0] or (row.follows_gap and not is_double_spaced)

    def _shape(self, row: Row) -> Shape:
        first, *others = row.filled
        spelling = clean(first, "", self._language).spelling
        return Shape(row.has_bullet, bool(others), " " in spelling, first[0].isupper())

    def _names_columns(self, row: Row) -> bool:
        cells = row.filled[:MOST_COLUMNS]
        if len(cells) < 2:
            return not row.has_bullet and any(key(cell) in PLAINLY_WORDS for cell in cells)
        roles = [each for each in map(role, cells) if each]
        if len(roles) == 1:
            # One plain name will do, unless it may be a word among words or beside its clue.
            is_a_grid = len(cells) > 2 and (self._separator in TYPED or self._is_one_length)
            is_plain = any(
                key(c) in PLAINLY_WORDS or names_language(c, self._language) for c in cells
            )
            is_short = all(len(c.split()) < 3 and not c[0].isdigit() for c in cells)
            return is_plain and is_short and not is_a_grid and self._separator != GLOSSARY
        leads = not {Role.WORDS, Role.DATES, Role.LANGUAGE}.isdisjoint(roles)
        return len(roles) == len(cells) or (len(roles) > 1 and leads)


def _is_plain_heading(row: Row) -> bool:
    cells, text = [cell for cell in row.cells if cell and "__" not in cell], row.text[:200]
    return bool((_PLAIN_HEADING if len(cells) == 1 else _TOTAL).fullmatch(text))


def may_be_header(columns: Columns) -> bool:
    """Whether the first row has one usual name, or is alone in its capitals or lack of numbers."""
    if len(columns.body) < 2 or columns.body[0].has_bullet:
        return False
    row, *body = columns.body
    cells = row.filled[:MOST_COLUMNS]
    if len(cells) == 1:
        return role(cells[0]) is Role.WORDS or names_language(cells[0], columns.language)
    if columns.separator == GLOSSARY or any(cell[0].isdigit() for cell in cells):
        return False
    if row.is_underlined or any(key(cell) in PLAINLY_WORDS for cell in cells):
        return True
    has_capitals = all(cell[0].isupper() for cell in cells)
    is_alone = has_capitals and not any(each.filled[0][0].isupper() for each in body)
    is_over_numbers = any(
        row.cell(n) and all(each.cell(n)[:1].isdigit() for each in body) for n in columns.filled
    )
    is_named = has_capitals and Role.WORDS in map(role, cells)
    return is_named or (len(body) > 1 and (is_alone or is_over_numbers))
