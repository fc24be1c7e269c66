"""Which columns hold the words and the riddles, and whether every cell is a word."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from wordle_web.languages import Language, Lexicon
from wordle_web.wordlists.cells import clean, without_comment
from wordle_web.wordlists.facts import Limits, ListRow, Reason
from wordle_web.wordlists.names import (
    PARTS_OF_SPEECH,
    PLAINLY_WORDS,
    SMALL_WORDS,
    Role,
    key,
    names_language,
    role,
)
from wordle_web.wordlists.text_rows import DATED, GLOSSARY, TYPED

MOST_COLUMNS = 100
_MOST_LETTERS = 20
#: A column that is this nearly as well known as the best is as good.
_NEARLY = 0.8
#: How far a cell counts as a word of the language, where a word in the dictionary counts 1.
_UNCHECKED, _UNKNOWN, _PHRASE, _GRAMMAR = 0.8, 0.3, 0.2, 0.1
#: "Fruit: apple, pear", which could be a label and its words, or a word and its meanings.
_LABELLED_LIST = re.compile(r"[^a-z:][^:]*: \w+(?:, \w+)+")
#: "Week 2: horse, zebra", which leaves no such doubt.
_NUMBERED_LABEL = re.compile(r"\w+ \d+[:,] ")


@dataclass
class Columns:
    """The top of a list, below any header. Columns count from 0."""

    header: ListRow
    body: list[ListRow]
    separator: str
    language: Language
    #: Called only when there is a choice, so that a plain list loads no dictionary.
    dictionary: Callable[[], Lexicon]
    limits: Limits
    _spellings: dict[str, str] = field(default_factory=dict)
    _scores: dict[str, float] = field(default_factory=dict)

    @cached_property
    def filled(self) -> list[int]:
        rows = (self.header, *self.body)
        return sorted({n for r in rows for n, cell in enumerate(r.cells[:MOST_COLUMNS]) if cell})

    @property
    def has_known_headings(self) -> bool:
        return any(map(self.role, self.filled))

    def cells(self, column: int) -> list[str]:
        return [cell for row in self.body if (cell := row.cell(column))]

    def role(self, column: int) -> Role | None:
        return role(self.header.cell(column))

    def named_words(self, among: list[int]) -> list[int]:
        """The columns that are headed with the language, or failing that as words."""
        headings = {n: self.header.cell(n) for n in among if self._known(n) or not self.cells(n)}
        named = [n for n in headings if self.role(n) is Role.WORDS]
        return (
            [n for n, heading in headings.items() if names_language(heading, self.language)]
            or [n for n, heading in headings.items() if key(heading) in PLAINLY_WORDS][:1]
            or [n for n in named if " " not in key(headings[n])]
            or named
        )

    def words(self, among: list[int]) -> int:
        if len(among) < 2:
            return min(among, default=0)
        # A dash or a typed comma says which comes first.
        if self.separator in {GLOSSARY, DATED, *TYPED} and not self.header.cells:
            first = self.first_playable()
            if first in among:
                return first
        unnamed = [n for n in among if not self.role(n) and self._known(n)]
        choices = self.named_words(among) or unnamed or among
        best = max(map(self._known, choices))
        return next(n for n in choices if self._known(n) >= _NEARLY * best)

    def twins(self, column: int) -> list[int]:
        """A column, and any with the same heading but for a number, as "Week 2" has."""
        # "Spelling words" and "Bonus words" are one heading too.
        headings = {n: re.sub(".* words$", "words", key(self.header.cell(n))) for n in self.filled}
        heading = headings.get(column)
        return [n for n in headings if headings[n] == heading] if heading else [column]

    def riddles(self, words: int, among: list[int], *, only_named: bool) -> int | None:
        """The column headed so, or else the nearest text, or failing that numbers or emoji."""
        twins = self.twins(words)
        others = [n for n in among if n not in twins]
        nearest = sorted(others, key=lambda n: (n < words, abs(n - words)))
        named = [n for n in nearest if self.role(n) is Role.RIDDLES]
        sentences = [n for n in nearest if self.role(n) is Role.SENTENCES]
        if only_named:
            return self._first_full(named + sentences)
        free = [n for n in nearest if self.role(n) in {None, Role.LANGUAGE, Role.WORDS}]
        texts = [n for n in free if self.is_text(n)]
        beside = [n for n in free if abs(n - words) == 1 and not self.header.cells]
        # Before the words, a number is only a row's number.
        figures = [
            n for n in beside if (n > words or self._is_emoji(n)) and not self._is_grammar(n)
        ]
        return self._first_full(named + sentences if named else texts + sentences + figures)

    def is_text(self, column: int) -> bool:
        """Whether a column has prose, and not numbers, codes, sounds or a few repeated labels."""
        cells = self.cells(column)
        is_prose = (
            any(map(str.isalpha, cell[:100]))
            and cell[0] not in "/["
            and not re.fullmatch(r"\S*\d\S*|\w+ \d+", cell)
            for cell in cells
        )
        return most(is_prose) and not (self._repeats(column) or self._is_grammar(column))

    def is_grid(self) -> bool:
        """Whether it is words side by side, in columns that mean nothing."""
        rows = [[c for c in row.filled[:MOST_COLUMNS] if not _has_digit(c)] for row in self.body]
        wide = [row for row in rows if len(row) > 1]
        if self.separator in {GLOSSARY, DATED} or self.has_known_headings or not wide:
            return False
        if not most(_is_definition(row[0]) or not _is_definition(row[1]) for row in wide):
            return False
        if most(_NUMBERED_LABEL.match(row.text) for row in self.body):
            return True
        cells = [without_comment(cell) for row in rows for cell in row]
        are_pairs = all(len(row) == 2 for row in wide)
        if are_pairs and (self.separator == "\t" or len(wide) > len(rows) / 2):
            if len(rows) > 1:
                return _are_one_length(cells)
            return self.separator in TYPED or (self.separator == "," and _are_one_length(cells))
        if len(rows) == 1:
            return most(map(self._score, cells))
        columns = [n for n in self.filled if not most(map(_has_digit, self.cells(n)))]
        shares = [self._known(n) / (len(self.cells(n)) or 1) for n in columns]
        is_even = len(shares) > 1 and min(shares) > max(_PHRASE, 0.6 * max(shares))
        return is_even or (len(shares) > 1 and _are_one_length(cells))

    def has_words_between_spaces(self) -> bool:
        """Whether the lines are too long, or their words too alike in length, to be phrases."""
        lines = [without_comment(row.filled[0][:1000]).split() for row in self.body]
        lines = [[word for word in line if not _has_digit(word)] for line in lines]
        words = [word for line in lines for word in line]
        fewest = 2 + self.limits.allows_phrases
        if len(self.filled) > 1 or not most(len(line) >= fewest for line in lines):
            return False
        is_long = len(words) > (2 if len(lines) == 1 else 4 * len(lines))
        is_prose = any(len(word) < 3 or key(word) in SMALL_WORDS for word in words)
        return _are_one_length(words) or (is_long and not is_prose)

    def doubt(self, words: int, riddles: int | None) -> Reason | None:
        """Find another way to read the list, unless its header has settled that."""
        # The dictionary lacks names, so it is no reason to pass them over.
        if most(cell.istitle() and cell.isalpha() for cell in self.passed_over(words)):
            return Reason.MAYBE_REVERSED
        if self.has_known_headings:
            return None
        first = self.first_playable()
        if first is not None and (riddles is not None or words != first):
            are_names = len(self.body) > 1 and most(map(_is_label, self.cells(first)))
            are_lists = most(_LABELLED_LIST.fullmatch(row.text[:1000]) for row in self.body)
            if are_names or are_lists or self._repeats(first):
                return Reason.MAYBE_LABEL
        if riddles is not None and self._known(riddles) > 2 * self._known(words):
            return Reason.MAYBE_REVERSED
        # A set plays a phrase and shows a clue, but a host would lose words to either unseen.
        if self.limits.allows_phrases:
            return None
        are_phrases = most(" " in clean(c, "", self.language).spelling for c in self.cells(words))
        are_pairs = (
            riddles is not None
            and self.separator not in {GLOSSARY, DATED}
            and most(len(row.filled) == 2 and "".join(row.filled).isalpha() for row in self.body)
            and self._known(riddles) >= _NEARLY * self._known(words)
        )
        return Reason.MAYBE_SEVERAL if are_phrases or are_pairs else None

    def passed_over(self, words: int) -> list[str]:
        """Give the first column of words, if only the dictionary put another before it."""
        first = self.first_playable()
        if first is None or first == words or self.named_words(self.filled) or self._repeats(first):
            return []
        return self.cells(first)

    def run_on(self, riddles: int | None) -> str:
        """The comma of a last riddle that has no quotes around it, where one could be."""
        if riddles is None or self.separator[:1] not in {",", ";"}:
            return ""
        widths = [len(row.cells) for row in self.body if row.cell(riddles)]
        width = len(self.header.cells) or min(widths, default=0)
        is_last = riddles + 1 == width or (self.separator in TYPED and not self.header.cells)
        return f"{self.separator[0]} " if is_last else ""

    def is_beside_the_point(self, column: int) -> bool:
        """Whether a column's heading or its look explains why it is not used."""
        is_full = len(self.cells(column)) > len(self.body) / 2
        return bool(self.header.cell(column)) or (
            is_full and (self.limits.is_previewed or not self.is_text(column))
        )

    def first_playable(self) -> int | None:
        if len(self.filled) < 2:
            return None
        return next(filter(self.is_playable, self.filled), None)

    def is_playable(self, column: int) -> bool:
        return most(self._score(cell) > _GRAMMAR for cell in self.cells(column))

    def _first_full(self, columns: list[int]) -> int | None:
        """Give the first of some columns, passing over any that is far emptier than the fullest."""
        sizes = {n: len(self.cells(n)) for n in columns}
        return next((n for n in columns if 2 * sizes[n] >= max(sizes.values())), None)

    def _repeats(self, column: int) -> bool:
        return 0 < len(set(cells := self.cells(column))) <= len(cells) / 2

    def _is_emoji(self, column: int) -> bool:
        """Whether a column could be pictures of the words: nothing is ASCII, and little repeats."""
        return not (any(map(str.isascii, self.cells(column))) or self._repeats(column))

    def _is_grammar(self, column: int) -> bool:
        grammar = {*PARTS_OF_SPEECH, *self.language.articles}
        return most(key(cell) in grammar for cell in self.cells(column))

    def _known(self, column: int) -> float:
        """About how many different words of the language a column has."""
        scores = {self._spelling(cell): self._score(cell) for cell in self.cells(column)}
        return sum(scores.values())

    def _spelling(self, cell: str) -> str:
        if cell not in self._spellings:
            self._spellings[cell] = clean(cell, "", self.language).spelling
        return self._spellings[cell]

    def _score(self, cell: str) -> float:
        if cell not in self._scores:
            self._scores[cell] = self._weigh(self._spelling(cell))
        return self._scores[cell]

    def _weigh(self, spelling: str) -> float:
        word, lexicon = self.language.letters_of(spelling), self.dictionary()
        if len(word) < 2 or len(word) > _MOST_LETTERS or not lexicon.can_spell(word):
            return 0
        if word in self.language.articles:
            return _GRAMMAR
        if " " in spelling:
            return _PHRASE
        if lexicon.has_dictionary(len(word)):
            return 1 if lexicon.is_listed(word) else _UNKNOWN
        return _UNCHECKED


def most(facts: Iterable[object]) -> bool:
    """Whether more than half of some facts hold."""
    counts = Counter(map(bool, facts))
    return counts[True] > counts[False]


def _is_label(cell: str) -> bool:
    return role(cell) in {Role.WORDS, Role.RIDDLES, Role.SENTENCES}


def _is_definition(cell: str) -> bool:
    return " " in cell and key(cell).partition(" ")[0] in SMALL_WORDS


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text[:100]))


def _are_one_length(words: list[str]) -> bool:
    """Whether words have one length, as a Wordle's answers do, give or take a slip."""
    lengths = Counter(len(word) for word in words if word.isalpha())
    return bool(lengths) and max(lengths.values()) >= 0.9 * len(words)
