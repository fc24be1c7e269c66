"""From rows to entries, with an account of every line that was not simply read."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import NamedTuple

from wordle_web.languages import Language, Lexicon
from wordle_web.wordlists.cells import clean, one_line, without_comment
from wordle_web.wordlists.columns import Columns
from wordle_web.wordlists.facts import (
    NO_ROW,
    SAMPLE,
    Doubt,
    Entry,
    Limits,
    ListRow,
    Reason,
    SourceError,
    SourceFault,
    Table,
)
from wordle_web.wordlists.header import may_be_header
from wordle_web.wordlists.headings import Neighbours

#: Grave, acute and circumflex. Unlike the tilde of Ñ, they seldom make another letter.
_PLAIN_ACCENTS = ("\u0300", "\u0301", "\u0302")
_LONGEST_EXCERPT = 200
_COMMAS, _COMMAS_AND_SPACES = "[,;]", r"[,;\s]"

#: A row, a cell of it that should hold a word, and that word's riddle.
Found = Iterator[tuple[ListRow, str, str]]


class Choices(NamedTuple):
    """What a person can overrule. None leaves a choice to the reader.

    The columns that are not empty count from 1. Words in 0 are in every one, and clues in none.
    """

    header: bool | None = None
    word_column: int | None = None
    clue_column: int | None = None

    def since(self, before: "Choices") -> "Choices":
        """Only the choices that differ."""
        pairs = zip(self, before, strict=True)
        return Choices._make(None if new == old else new for new, old in pairs)

    def updated(self, changes: "Choices") -> "Choices":
        pairs = zip(self, changes, strict=True)
        return Choices._make(old if new is None else new for old, new in pairs)


@dataclass
class Reading:
    columns: Columns
    sheet: str
    #: As they were made or guessed.
    choices: Choices
    entries: list[Entry] = field(default_factory=list)
    #: These are among the doubts too.
    blocked: list[Entry] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    #: The top of the first column of words, if only the dictionary put another before it.
    passed_over: list[str] = field(default_factory=list)
    #: Those of the entries that were not written as they are played.
    characters: set[str] = field(default_factory=set)
    #: The row and the cell of each entry, in a list that is previewed.
    origins: list[tuple[ListRow, str]] = field(default_factory=list)

    @property
    def language(self) -> Language:
        return self.columns.language

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries]

    @property
    def lost_letters(self) -> str:
        """Letters that are played as others, and not merely without an accent, as ñ in English."""
        language = self.language
        folded = (c for c in self.characters if language.normalise(c) not in {c, ""})
        marked = (c for c in folded if not unicodedata.normalize("NFD", c).endswith(_PLAIN_ACCENTS))
        return "".join(sorted(c for c in marked if c not in language.folds))

    def doubt(self, row: ListRow, reason: Reason, played: str = "", text: str = "") -> None:
        excerpt = one_line((text or row.text)[:_LONGEST_EXCERPT])
        self.doubts.append(Doubt(row.place, excerpt, reason, played))


@dataclass(frozen=True)
class Reader:
    language: Language
    #: Called only when there is a choice of columns.
    dictionary: Callable[[], Lexicon]
    blocked: Container[str]
    limits: Limits

    def read(self, table: Table, chosen: Choices = Choices()) -> Reading:  # noqa: B008
        """Read a list, or raise `SourceError` at a limit."""
        reading, rows = self.open(table, chosen.header)
        columns, seen = reading.columns, set[str]()
        words, riddles = _settle(reading, chosen, only_named=table.has_names)
        if not table.has_names and columns.has_words_between_spaces():
            words, found = None, _in_every_cell(rows, between=_COMMAS_AND_SPACES)
        elif words is None:
            found = _in_every_cell(rows, between=_COMMAS)
        else:
            found = in_columns(reading, rows, words, riddles)
        for count, (row, cell, riddle) in enumerate(found, 1):
            if count > self.limits.most_entries:
                raise SourceError(SourceFault.TOO_MANY_ENTRIES, self.limits.most_entries)
            entry = self.keep(reading, row, cell, riddle, seen)
            if entry and row.may_be_heading:
                reading.doubt(row, Reason.MAYBE_HEADING, entry.spelling)
        if words is not None and chosen.word_column is None:
            _doubt_layout(reading, words, riddles)
        reading.doubts.sort(key=lambda doubt: doubt.place)
        return reading

    def open(
        self, table: Table, has_header: bool | None = None
    ) -> tuple[Reading, Iterator[ListRow]]:
        """Find the titles and the header, and give the rows below them that are no headings."""
        rows = (row for row in table.rows if any(row.cells))
        top = list(islice(rows, SAMPLE))
        neighbours = Neighbours(top, table.separator, self.language)
        titles, is_named = (0, True) if table.has_names else neighbours.find_start()
        if has_header is False and not table.has_names:
            titles, is_named = 0, False
        columns = Columns(
            NO_ROW, top[titles:], table.separator, self.language, self.dictionary, self.limits
        )
        is_chosen = bool(has_header and not titles)
        is_likely = has_header is not False and may_be_header(columns)
        if columns.body and (is_named or is_chosen or is_likely):
            columns = replace(columns, header=top[titles], body=top[titles + 1 :])
        start = len(top) - len(columns.body)
        reading = Reading(columns, table.sheet, Choices(header=start > 0))
        for title in top[: titles if is_named or has_header else start]:
            reading.doubt(title, Reason.HEADING)
        body = neighbours.without_headings(
            chain(columns.body, rows),
            columns.header if is_named else None,
            on_heading=lambda row: reading.doubt(row, Reason.HEADING),
            keeps_first=has_header is False,
        )
        return reading, body

    def keep(
        self, reading: Reading, row: ListRow, cell: str, riddle: str, seen: set[str]
    ) -> Entry | None:
        """Add a cell's entry to the reading, or the reason why it has none."""
        written, article, riddle, is_cut = clean(cell, riddle, self.language)
        word, spelling = self._word_and_spelling(written)
        # Spanish has both papa and papá, and a set can teach both.
        identity = self.language.as_written(spelling) if self.limits.allows_phrases else word
        entry = Entry(word, spelling, riddle, article, row.place)
        reason = Reason.DUPLICATE if identity in seen else self._objection(word, written)
        if reason:
            reading.doubt(row, reason, text=cell)
            if reason is Reason.BLOCKED:
                reading.blocked.append(entry)
            return None
        if is_cut:
            reading.doubt(row, Reason.CUT, spelling, row.text if cell == written else cell)
        if not written.isascii():
            reading.characters.update(self.language.as_written(written))
        seen.add(identity)
        reading.entries.append(entry)
        if self.limits.is_previewed:
            reading.origins.append((row, cell))
        return entry

    def _word_and_spelling(self, written: str) -> tuple[str, str]:
        language = self.language
        if not self.limits.allows_phrases:
            word = language.normalise(written)
            return word, word if word == written else language.spelling(written)
        # A teacher's capitals are kept, but not stray or piled-up marks.
        tidy = language.as_written(written)
        return language.letters_of(written), written if len(tidy) == len(written) else tidy

    def _objection(self, word: str, written: str) -> Reason | None:
        letters = self.limits.letters
        # Another alphabet's code page gives "ìàê", in which no letter is as it is played.
        is_garbled = (
            not written.isascii()
            and len(word) > 2
            and set(word).isdisjoint(self.language.as_written(written))
        )
        if not word or is_garbled or not self.language.spells(word):
            return Reason.PHRASE if " " in word else Reason.OTHER_CHARACTERS
        if len(word) not in letters:
            return Reason.TOO_SHORT if len(word) < letters.start else Reason.TOO_LONG
        parts = () if written.isalpha() else self.language.parts_of(written)
        is_blocked = word in self.blocked or any(part in self.blocked for part in parts)
        return Reason.BLOCKED if is_blocked else None


def _settle(reading: Reading, chosen: Choices, only_named: bool) -> tuple[int | None, int | None]:
    """The columns of the words (None for every one) and of the riddles. Choices go first."""
    columns = reading.columns
    by_number: dict[int | None, int | None] = {0: None, **dict(enumerate(columns.filled, 1))}
    if chosen.word_column in by_number:
        words = by_number[chosen.word_column]
    else:
        words = None if not only_named and columns.is_grid() else columns.words(columns.filled)
    riddles = by_number.get(chosen.clue_column, words)
    if words is None:
        riddles = None
    elif riddles == words:
        riddles = columns.riddles(words, columns.filled, only_named=only_named)
    numbers = {column: number for number, column in by_number.items()}
    reading.choices = Choices(reading.choices.header, numbers.get(words), numbers.get(riddles))
    return words, riddles


def _in_every_cell(rows: Iterable[ListRow], between: str) -> Found:
    for row in rows:
        text = without_comment(", ".join(row.filled))
        # The parts of a sentence are not words of the list.
        is_sentence = between == _COMMAS and any(cell.count(" ") > 2 for cell in text.split(", "))
        for cell in [text] if is_sentence else re.split(between, text):
            if any(map(str.isalpha, cell)):
                yield row, cell.strip(), ""


def in_columns(reading: Reading, rows: Iterable[ListRow], words: int, riddles: int | None) -> Found:
    """Each row's word. A row with none is reported, and so is a column that nothing explains."""
    columns, above = reading.columns, NO_ROW
    pairs = {n: None if riddles is None else n + riddles - words for n in columns.twins(words)}
    explained = {*pairs, *pairs.values(), *filter(columns.is_beside_the_point, columns.filled)}
    run_on = columns.run_on(riddles)
    for row in rows:
        if run_on and riddles is not None:
            row = row._replace(cells=[*row.cells[:riddles], row.joined_from(riddles, run_on)])
        found = [(row, cell, row.cell(n)) for each, n in pairs.items() if (cell := row.cell(each))]
        yield from found
        if len(row.cells) > 1 or not found:
            # Numbers, and values that were filled down a column, are not worth a remark.
            changed = (n for n, cell in enumerate(row.cells) if cell != above.cell(n))
            texts = [n for n in changed if any(map(str.isalpha, row.cells[n]))]
            if texts and not found:
                reading.doubt(row, Reason.NO_WORD)
            elif unused := [n for n in texts if n not in explained]:
                reading.doubt(row, Reason.UNUSED_COLUMN, text=", ".join(map(row.cell, unused)))
                explained.update(unused)
        above = row


def _doubt_layout(reading: Reading, words: int, riddles: int | None) -> None:
    """Show a doubt about the whole of a list on its first two lines."""
    columns = reading.columns
    reading.passed_over = columns.passed_over(words)
    if reason := columns.doubt(words, riddles):
        played = {entry.place: entry.spelling for entry in reading.entries[:SAMPLE]}
        for row in columns.body[:2]:
            reading.doubt(row, reason, played.get(row.place, ""))
