"""A teacher's table: the three choices that say how to read it, and a first guess at each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from babel import Locale

from wordle_web.languages import BUNDLED_CODES, Lexicon
from wordle_web.wordlists.parsing import shapes
from wordle_web.wordlists.parsing.headings import count_header_rows
from wordle_web.wordlists.parsing.splitting import TableRow, column, split_at
from wordle_web.wordlists.parsing.tables import is_grid
from wordle_web.wordlists.riddles import unguard
from wordle_web.wordlists.sets.entries import MOST_LETTERS, SetList, is_another_form, split_entry
from wordle_web.wordlists.vocabulary import PARTS_OF_SPEECH, WORD, Role, key, role

EVERY_COLUMN = NO_COLUMN = 0
#: A column this nearly as well known as the best one is taken if it comes first.
NEARLY_AS_KNOWN = 0.8
#: Headings that a host's reader does not know. Teaching it more would move a site's daily.
_MORE_ROLES = {
    **dict.fromkeys(["explanation", "explicacion", "explication", "explicacao"], Role.RIDDLES),
    **dict.fromkeys(["article", "articulo", "artikel", "artigo", "plural", "pluriel"], Role.OTHER),
}


class Choices(NamedTuple):
    """Columns count from 1. None leaves a choice to the guess."""

    header: bool | None = None
    word_column: int | None = None
    clue_column: int | None = None

    def since(self, before: "Choices") -> "Choices":
        """Only those that were changed."""
        return Choices._make(
            new if new != old else None for new, old in zip(self, before, strict=True)
        )


@dataclass
class Table:
    #: With no empty column. Only the first can be a heading.
    rows: list[TableRow]
    lexicon: Lexicon
    #: The choices that its layout has settled already.
    usual: Choices = Choices()  # noqa: RUF009

    @property
    def numbers(self) -> range:
        return range(1, len(self.rows[0].cells) + 1)

    def cells(self, number: int, header: bool | None = False) -> list[str]:
        return column(self.rows[bool(header) :], number - 1)

    def settle(self, chosen: Choices) -> Choices:
        """Guess whatever was not chosen, or does not fit this table."""
        header = next(
            h for h in (chosen.header, self.usual.header, self._has_header()) if h is not None
        )
        words, riddles = chosen.word_column, chosen.clue_column
        if words is None and not header:
            words = self.usual.word_column
        if words not in {EVERY_COLUMN, *self.numbers} or words is None:
            words = self._word_column(header)
        if words == EVERY_COLUMN:
            riddles = NO_COLUMN
        elif riddles not in {NO_COLUMN, *self.numbers} or riddles == words:
            riddles = self._riddle_column(words, header)
        return Choices(header, words, riddles)

    def read(self, choices: Choices, found: SetList) -> None:
        header, words, riddles = choices
        for row in self.rows[bool(header) :]:
            if not words:
                for item in split_at(shapes.bare(", ".join(row.filled)), shapes.ITEM_SEPARATOR):
                    found.add(row.place, item)
                continue
            for twin in self._twins(words, header):
                text = row.cell(twin - 1)
                riddle = row.cell(max(riddles + twin - words, 1) - 1) if riddles else ""
                if text or twin == words:
                    found.add(row.place, text, unguard(riddle) if text else ", ".join(row.filled))

    def _heading(self, number: int, header: bool | None) -> str:
        return key(self.rows[0].cell(number - 1)) if header else ""

    def _twins(self, number: int, header: bool | None) -> list[int]:
        """A column, and any with the same heading but for a number, as "Week 2" has."""
        heading = self._heading(number, header)
        twins = [n for n in self.numbers if self._heading(n, header) == heading]
        return twins if heading else [number]

    def _has_header(self) -> bool:
        keys = set(map(key, self.rows[0].filled))
        languages = keys & {*_every_language_name(), *_names_of(self.lexicon.language.code)}
        explained = {each for each in keys if _role(each) in {Role.RIDDLES, Role.OTHER}}
        has_words = bool(languages) or any(role(each) is Role.WORDS for each in keys)
        is_named = len(languages) > 1 or (has_words and bool(explained))
        return len(self.rows) > 1 and (is_named or count_header_rows(self.rows) == 1)

    def _word_column(self, header: bool) -> int:
        headings = {n: self._heading(n, header) for n in self.numbers}
        for names in (_names_of(self.lexicon.language.code), WORD):
            if named := [n for n, heading in headings.items() if heading in names]:
                return named[0]
        candidates = [n for n, heading in headings.items() if role(heading) is Role.WORDS]
        candidates = candidates or [n for n, heading in headings.items() if not _role(heading)]
        scores = {n: self.how_known(self.cells(n, header)) for n in candidates or self.numbers}
        known = [
            n for n, score in scores.items() if score >= NEARLY_AS_KNOWN * max(scores.values())
        ]
        return known[0]

    def is_only_words(self, *, is_tabbed: bool) -> bool:
        """Whether it is words side by side, in columns that mean nothing."""
        cells = [cell for row in self.rows for cell in row.filled]
        is_tall = len(self.rows) > 2 and not shapes.are_wordle_words(cells)
        is_pairs = shapes.most(len(row.filled) == 2 for row in self.rows)
        if is_pairs and (is_tall or is_tabbed) and not all(map(shapes.MARKER.match, cells)):
            return False
        if shapes.is_word(cells[0]) and any(map(shapes.is_definition, cells)):
            return False
        is_well_known = not (is_pairs or is_tabbed) and self.how_known(cells) >= NEARLY_AS_KNOWN * (
            len(cells) - 1
        )
        shares = (self.how_known(each) / len(each) for each in map(self.cells, self.numbers))
        return (is_well_known or is_grid(self.rows)) and (len(self.rows) == 1 or min(shares) >= 0.5)

    def how_known(self, cells: Iterable[str]) -> float:
        """About how many different words of the language these are."""
        lexicon, total = self.lexicon, 0.0
        for cell in set(cells):
            spelling = split_entry(cell, lexicon.language)[1]
            word = lexicon.language.letters_of(spelling)
            if spelling.lower() in lexicon.language.articles:
                total += 0.3
            elif lexicon.is_listed(word):
                total += 1
            elif lexicon.can_spell(word) and 1 < len(word) <= MOST_LETTERS:
                may_be_real = " " not in spelling and not lexicon.has_dictionary(len(word))
                total += 0.8 if may_be_real else 0.3 / len(spelling.split())
        return total

    def _riddle_column(self, words: int, header: bool) -> int:
        """The one that is headed so, or the next text, or failing that the next sums or emoji."""
        others = [*self.numbers[words:], *reversed(self.numbers[: words - 1])]
        others = [n for n in others if n not in self._twins(words, header)]
        roles = {n: _role(self._heading(n, header)) for n in others}
        cells = {n: self.cells(n, header) for n in others}
        texts = [
            n
            for n in others
            if shapes.most(map(shapes.is_text, cells[n]))
            and not shapes.most(
                is_another_form(r.cell(words - 1), r.cell(n - 1)) for r in self.rows
            )
            and (n > words or not (roles[n] or shapes.most(map(shapes.is_label, cells[n]))))
        ]
        figures = [n for n in others if n > words and not header]
        in_order = [
            *(n for n in others if roles[n] is Role.RIDDLES),
            *sorted(texts, key=lambda n: roles[n] is Role.OTHER),
            *(n for n in figures if key(cells[n][0]) not in PARTS_OF_SPEECH),
        ]
        return next(iter(in_order), NO_COLUMN)


def _role(heading: str) -> Role | None:
    return _MORE_ROLES.get(heading) or role(heading)


@cache
def _names_of(code: str) -> frozenset[str]:
    """A language's code, and its name in each bundled language."""
    base = code.partition("-")[0]
    names = (Locale(each).languages.get(base, base) for each in BUNDLED_CODES)
    return frozenset({base, *map(key, names)})


@cache
def _every_language_name() -> frozenset[str]:
    names = (name for each in BUNDLED_CODES for name in Locale(each).languages.values())
    return frozenset({*BUNDLED_CODES, *map(key, names)})
