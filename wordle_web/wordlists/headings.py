"""Telling a list's titles and headings from its entries."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import chain, pairwise

from wordle_web.languages import Language
from wordle_web.wordlists.cells import clean
from wordle_web.wordlists.facts import NO_ROW, ListRow
from wordle_web.wordlists.header import is_unmistakable, names_columns

#: "Animals:", "Name: ____", "Week 2" or "Test on Friday!", with nothing beside it.
_PLAIN_HEADING = re.compile(r"(?:[^:]+:(?:\**|\s*__.*)|[^\W\d]+ \d+|\w+(?: \S+){2,}[.!])[\s,;]*")
_TOTAL = re.compile(r"Total[\t,;|]+\d[\W\d]*")
_MOST_TITLES = 10


class Kind(Enum):
    ENTRY = auto()
    UNSURE = auto()
    HEADING = auto()


class Trait(Enum):
    """What marks a heading, in a list whose entries do not have it."""

    NO_BULLET = auto()
    ONE_CELL = auto()
    SEVERAL_CELLS = auto()
    SEVERAL_WORDS = auto()
    CAPITAL = auto()
    ALL_CAPITALS = auto()


class Neighbours:
    """What the entries at the top of a list look like, to tell a heading by."""

    def __init__(self, top: list[ListRow], separator: str, language: Language) -> None:
        self._top, self._separator, self._language = top, separator, language
        self._gaps = [row for row in top[1:] if row.follows_gap]
        shapes = list(map(self._traits, top))
        usual = max(reversed(shapes), key=shapes.count, default=None)
        start = max(shapes.index(usual), 1) if usual is not None else 0
        #: The rows that can be taken for entries, since they start nothing.
        self._inner = {row.place for row in top[start:] if not self._starts_section(row)}
        self._counts = Counter(
            trait for row in top if row.place in self._inner for trait in self._traits(row)
        )
        #: As a Wordle's answers are, and a list with titles hardly ever.
        self._is_one_length = len({len(row.text) for row in top}) == 1

    def find_start(self) -> tuple[int, bool]:
        """Count the titles, and say whether the next row plainly names the columns."""
        top = self._top[:_MOST_TITLES]
        widest = max((len(row.filled) for row in top), default=0)
        entries: list[int] = []
        is_under_way = False
        for index, (row, below) in enumerate(pairwise([*top, NO_ROW])):
            is_named = names_columns(row, below, self._separator, self._language)
            if is_unmistakable(row) or (is_named and not is_under_way):
                return index, True
            if not below.cells or self._judge(row, below, opens=True) is not Kind.HEADING:
                entries.append(index)
                is_under_way |= len(row.filled) == widest and not below.follows_gap
        return min(entries, default=0), False

    def without_headings(
        self,
        rows: Iterable[ListRow],
        header: ListRow | None,
        on_heading: Callable[[ListRow], None],
        keeps_first: bool,
    ) -> Iterator[ListRow]:
        """Leave out the headings. Below a `header`, only a plain one or its repeat counts."""
        kind = Kind.ENTRY
        for index, (row, below) in enumerate(pairwise(chain(rows, [NO_ROW]))):
            if (row.text.isalpha() and row.text.islower()) or (keeps_first and not index):
                kind = Kind.ENTRY
            elif header:
                is_repeat = len(row.cells) > 1 and row.cells == header.cells
                kind = Kind.HEADING if is_repeat or _is_plain_heading(row) else Kind.ENTRY
            else:
                kind = self._judge(row, below, kind is Kind.HEADING or self._starts_section(row))
            if kind is Kind.HEADING:
                on_heading(row)
            else:
                yield row._replace(may_be_heading=True) if kind is Kind.UNSURE else row

    def _judge(self, row: ListRow, below: ListRow, opens: bool) -> Kind:
        """Judge a row. A heading `opens` a section, and is unlike the entries in two ways."""
        is_set_off = row is self._top[0] and self._gaps == [below] and len(self._top) > 2
        is_marked = row.is_underlined or (is_set_off and not self._is_one_length)
        if _is_plain_heading(row) or (opens and is_marked and len(row.filled) == 1):
            return Kind.HEADING
        if row.filled[0][0].islower() or self._is_one_length:
            return Kind.ENTRY
        odd = self._odd_traits(row)
        # To lack a bullet or a clue says much, and to have a clue as the others do speaks for it.
        signs = len(odd) + (Trait.NO_BULLET in odd) + (opens and Trait.ONE_CELL in odd)
        signs -= len(row.filled) > 1 and Trait.SEVERAL_CELLS not in odd
        if opens and signs > 0:
            return Kind.HEADING if signs + self._starts_section(below) > 1 else Kind.UNSURE
        return Kind.UNSURE if signs > 1 else Kind.ENTRY

    def _odd_traits(self, row: ListRow) -> set[Trait]:
        """Give those of a row's traits that no other entry has."""
        itself = row.place in self._inner
        others = len(self._inner) - itself
        odd = {trait for trait in self._traits(row) if others and self._counts[trait] == itself}
        all_have_a_capital = self._counts[Trait.CAPITAL] == len(self._inner)
        return odd if all_have_a_capital else odd - {Trait.ALL_CAPITALS}

    def _traits(self, row: ListRow) -> frozenset[Trait]:
        first, *others = row.filled
        has = {
            Trait.NO_BULLET: not row.has_bullet,
            Trait.SEVERAL_CELLS if others else Trait.ONE_CELL: True,
            Trait.SEVERAL_WORDS: " " in clean(first, "", self._language).spelling,
            Trait.CAPITAL: first[0].isupper(),
            Trait.ALL_CAPITALS: first.isupper() and len(first) > 4,
        }
        return frozenset(trait for trait in has if has[trait])

    def _starts_section(self, row: ListRow) -> bool:
        is_double_spaced = len(self._gaps) >= len(self._top) / 2
        return row is self._top[0] or (row.follows_gap and not is_double_spaced)


def _is_plain_heading(row: ListRow) -> bool:
    cells, text = [cell for cell in row.cells if cell and "__" not in cell], row.text[:200]
    return bool((_PLAIN_HEADING if len(cells) == 1 else _TOTAL).fullmatch(text))
