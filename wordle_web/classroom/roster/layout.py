"""Which row of a register is its header, and which of its columns hold the names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from wordle_web.classroom.roster.headings import (
    Part,
    has_title,
    is_preferred,
    is_second_surname,
    part_headed,
)
from wordle_web.wordlists.columns import MOST_COLUMNS, most
from wordle_web.wordlists.facts import NO_ROW, ListRow
from wordle_web.wordlists.text_rows import TYPED

MOST_TITLES = 15
_NO_NAME = re.compile(r"[\d@/_]")


class Choices(NamedTuple):
    """What a teacher can overrule. Columns count from 0, and with none they are guessed."""

    has_header: bool | None = None
    columns: tuple[int, ...] = ()


@dataclass
class Layout:
    titles: list[ListRow]
    header: ListRow
    body: list[ListRow]
    separator: str

    @classmethod
    def of(cls, rows: list[ListRow], separator: str, has_header: bool | None) -> Self:
        """Find the header: the first row that names the names, or one that lies over numbers."""
        top = range(0 if has_header is False else min(MOST_TITLES, len(rows)))
        place = next((n for n in top if _is_header(rows, n, separator)), None)
        if place is None and top[1:] and (has_header or _is_over_numbers(rows)):
            place = 0
        if place is None:
            return cls([], NO_ROW, rows, separator)
        return cls(rows[:place], rows[place], rows[place + 1 :], separator)

    @cached_property
    def filled(self) -> list[int]:
        return sorted(
            {n for r in self.body for n, cell in enumerate(r.cells[:MOST_COLUMNS]) if cell}
        )

    @property
    def has_typed_names(self) -> bool:
        """Whether a comma is inside a name, as in "Smith, Ana", and not between headed columns."""
        return self.separator in TYPED and len(self.header.filled) < 2

    @property
    def maybe_pupils(self) -> list[ListRow]:
        """The rows above the body that could be in it: wide titles, or "Child, Cara" on top."""
        is_headed = [bool(part_headed(cell)) for cell in self.header.filled[:MOST_COLUMNS]]
        is_pair = self.separator in TYPED and len(is_headed) == 2
        is_sure = not is_headed or (all(is_headed) if is_pair else any(is_headed))
        wide = [row for row in self.titles if len(row.filled) >= max(len(is_headed), 2)]
        return wide if is_sure else [*wide, self.header]

    @cached_property
    def parts(self) -> dict[int, Part]:
        """The columns that are headed as a pupil's name, or a part of it."""
        if self.has_typed_names:
            return {}
        headed = {n: part_headed(self.header.cell(n)) for n in self.filled}
        return {n: part for n, part in headed.items() if part}

    @cached_property
    def preferred(self) -> list[int]:
        return [n for n in self.parts if is_preferred(self.header.cell(n))]

    @cached_property
    def like_names(self) -> list[int]:
        """The columns that could be names, by their look. Those with capitals go first."""
        columns = [n for n in self.filled if most(map(_could_be_name, self.cells(n)))]
        return sorted(columns, key=lambda n: not self._has_capitals(n))

    def part_of(self, column: int) -> Part:
        """Beside surnames, a plain "Name" is the first name, and the other way round."""
        part = self.parts.get(column, Part.NAME)
        lacking = set(Part) - {each for n, each in self.parts.items() if n not in self.preferred}
        return lacking.pop() if part is Part.NAME and len(lacking) == 1 else part

    def cells(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def name_columns(self) -> tuple[int, ...]:
        """Choose the columns by their headings, or else the first that look like one whole name."""
        if self.parts:
            return self._headed_columns()
        first = next(iter(self._full(self.like_names) or self.like_names or self.filled), 0)
        return (first, first + 1) if self._continues_name(first + 1) else (first,)

    def _headed_columns(self) -> tuple[int, ...]:
        """Take one column for each part of a name, and a second surname. A parent's may follow."""
        chosen: dict[tuple[Part, bool, bool], int] = {}
        for n in sorted(self.parts, key=lambda n: n not in self.like_names):
            is_second = self.parts[n] is Part.LAST and is_second_surname(self.header.cell(n))
            chosen.setdefault((self.parts[n], n in self.preferred, is_second), n)
        if {(Part.FIRST, False, False), (Part.LAST, False, False)} <= chosen.keys():
            chosen.pop((Part.NAME, False, False), None)
        return tuple(sorted(chosen.values()))

    def _full(self, columns: Sequence[int]) -> list[int]:
        """Give those that differ in most rows and fill nearly all, as names do and notes do not."""
        rows = sum(len(row.filled) > 1 for row in self.body)
        full = (n for n in columns if len(self.cells(n)) >= 0.9 * rows)
        return [n for n in full if len(set(self.cells(n))) > rows / 2]

    def _continues_name(self, column: int) -> bool:
        if column not in self._full(self.like_names):
            return False
        beside = [row.cell(column - 1) for row in self.body if row.cell(column)]
        # A comma in "García López, María" says more than a tab does.
        is_typed = self.separator in TYPED and most(bool(row.cell(column)) for row in self.body)
        is_half = is_typed or not most(" " in cell for cell in beside)
        return is_half and self._has_capitals(column) == self._has_capitals(column - 1)

    def _has_capitals(self, column: int) -> bool:
        return not most(map(str.islower, self.cells(column)))


def _could_be_name(cell: str) -> bool:
    return sum(map(str.isalpha, cell[:100])) > 1 and not _NO_NAME.search(cell)


def _is_header(rows: list[ListRow], place: int, separator: str) -> bool:
    """Whether a row heads the names. One heading alone could be a surname such as Child."""
    above, row, below = rows[:place], rows[place], rows[place + 1 :]
    # "Pupil 1" is a pupil, and a "Student" in every row is no heading.
    cells = ((n, cell) for n, cell in enumerate(row.cells[:MOST_COLUMNS]) if part_headed(cell))
    headed = [n for n, c in cells if not (re.search(r"\d", c) or (below and below[0].cell(n) == c))]
    if len(headed) != 1 or not below:
        return len(headed) > 1
    width = len(row.filled)
    is_wide = separator in TYPED or 2 * width > len(below[0].filled)
    return is_wide and all(
        len(each.filled) < width or has_title(each.text) or not _could_be_name(each.text)
        for each in above
    )


def _is_over_numbers(rows: list[ListRow]) -> bool:
    first, *body = rows
    cells = enumerate(first.cells[:MOST_COLUMNS])
    worded = (n for n, cell in cells if _could_be_name(cell) and len(first.filled) > 1)
    return len(body) > 1 and any(all(row.cell(n)[:1].isdigit() for row in body) for n in worded)
