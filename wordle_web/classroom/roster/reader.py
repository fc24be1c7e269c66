"""From a register's rows to pupils, with an account of every line that is unlike the others."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, takewhile
from typing import NamedTuple

from wordle_web.classroom.classes import MOST_PUPILS
from wordle_web.classroom.errors import TooManyPupilsError
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.roster.headings import Part, has_title, part_headed
from wordle_web.classroom.roster.layout import Choices, Layout
from wordle_web.names import LONGEST_NORMALISED, name_key, tidy
from wordle_web.wordlists.cells import split_gloss, without_bullet
from wordle_web.wordlists.columns import most
from wordle_web.wordlists.dates import DATE
from wordle_web.wordlists.facts import ListRow
from wordle_web.wordlists.text_rows import AFTER_A_WORD, text_table

#: Above any list of as many pupils as a class may have, with its headings.
MOST_ROWS = 2 * MOST_PUPILS
_ADDRESS = re.compile(r"<[^<>]*>|[^\s,;]{1,64}@[^\s,;]+")
_WORD_OR_SMALL_NUMBER = re.compile(r"\D+|\d{1,3}")
_REMARK = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]?")


class Reason(Enum):
    """Why a line is in doubt."""

    #: Other columns could be the names.
    GUESSED_COLUMNS = auto()
    #: It is unlike its neighbours, and was left out.
    NOT_A_PUPIL = auto()
    #: It is a little unlike them, and was kept.
    MAYBE_NOT_A_PUPIL = auto()
    #: "Smith, Ana" by itself was read as two.
    MAYBE_ONE_PUPIL = auto()
    #: A remark beside the name was left out.
    CUT = auto()


class Doubt(NamedTuple):
    place: int
    text: str
    reason: Reason


@dataclass
class Roster:
    layout: Layout
    #: As they were chosen or guessed.
    columns: tuple[int, ...]
    pupils: list[Pupil] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def read_roster(text: str, chosen: Choices = Choices()) -> Roster:  # noqa: B008
    r"""Read the pupils in a list, or raise `SourceError` or `TooManyPupilsError`.

    >>> [each.name for each in read_roster("No\tSurname\tFirst name\n1\tLi\tWei\n").pupils]
    ['Wei Li']
    """
    is_one_line = _is_line_of_names(text)
    lines = text.replace(";" if ";" in text else ",", "\n") if is_one_line else text
    layout = Layout.of(*_rows(lines), chosen.has_header)
    columns = tuple(n for n in chosen.columns if n in layout.filled)
    roster = Roster(layout, columns or layout.name_columns())
    rows = [row for row in layout.body if row.cells != layout.header.cells]
    pupils = [_pupil_in(row, roster) for row in rows]
    signs = [_signs(row, pupil.name) for row, pupil in zip(rows, pupils, strict=True)]
    counts = Counter(sign for each in signs for sign in each)
    for row, pupil, own in zip(rows, pupils, signs, strict=True):
        _keep(roster, row, pupil, {sign for sign in own if counts[sign] < _RARE[sign] * len(rows)})
    if len(roster.pupils) > MOST_PUPILS:
        raise TooManyPupilsError
    if is_one_line and len(pupils) == 2 and not any(" " in pupil.name for pupil in pupils):
        roster.doubts.append(Doubt(1, tidy(text), Reason.MAYBE_ONE_PUPIL))
    if chosen.has_header is None:
        roster.doubts[:0] = (
            Doubt(row.place, tidy(row.text[:80]), Reason.NOT_A_PUPIL) for row in layout.maybe_pupils
        )
    if roster.pupils and not columns and _could_be_otherwise(roster):
        roster.doubts.insert(0, Doubt(rows[0].place, pupils[0].name, Reason.GUESSED_COLUMNS))
    return roster


def _is_line_of_names(text: str) -> bool:
    """Whether a text is "Ana, Ben, Cy", and neither one row of a table nor several lines."""
    line = text.strip()
    cells = [cell for cell in re.split("[,;]", line) if cell.strip()]
    if len(line.splitlines()) > 1 or "\t" in line or line.startswith(("[", "{")):
        return False
    headings = (cell for cell in cells[:MOST_ROWS] if part_headed(cell))
    if sum(not re.search(r"\d", cell) for cell in headings) > 1:
        return False
    is_typed = all(cell.startswith(" ") for cell in cells[1:]) and not DATE.search(line[:1000])
    return is_typed or len({(cell.islower(), bool(re.search(r"\d", cell))) for cell in cells}) == 1


def _rows(text: str) -> tuple[list[ListRow], str]:
    """Give a list's rows, and what separates their cells."""
    table = text_table(text, by_dates=False)
    rows = list(islice(table.rows, MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise TooManyPupilsError
    if table.separator in AFTER_A_WORD:
        rows = [row._replace(cells=[without_bullet(row.text)]) for row in rows]
    cleaned = (row._replace(cells=list(map(_without_address, row.cells))) for row in rows)
    return [row for row in cleaned if row.filled], table.separator


def _without_address(cell: str) -> str:
    return _ADDRESS.sub("", cell[:LONGEST_NORMALISED]).strip() if "@" in cell else cell


def _pupil_in(row: ListRow, roster: Roster) -> Pupil:
    """Put a row's name together. Of an official name and a preferred one, both will fit her."""
    layout = roster.layout
    cells = {n: name for n in roster.columns if (name := _name_in(row.cell(n)))}
    if layout.has_typed_names:
        return Pupil.named(", ".join(cells.values()))
    parts = {n: layout.part_of(n) for n in cells}
    in_order = sorted(cells, key=lambda n: parts[n].value)
    official = [n for n in in_order if n not in layout.preferred]
    replaced = {parts[n] for n in in_order if n not in official}
    preferred = [n for n in in_order if n not in official or parts[n] not in replaced]
    name, other = (_joined([cells[n] for n in each]) for each in (preferred, official))
    if any(parts[n] is Part.NAME for n in official):
        # A whole name has no first name to replace.
        name, other = other, name
    is_other = not set(name_key(other).split()) <= set(name_key(name).split())
    return Pupil.named(name)._replace(spellings=(other,) if is_other else ())


def _joined(cells: Sequence[str]) -> str:
    """Join the parts of a name. A cell whose words are all in another adds nothing."""
    words = [set(name_key(cell).split()) for cell in cells]
    return " ".join(
        c for c, own in zip(cells, words, strict=True) if not any(own < w for w in words)
    )


def _name_in(cell: str) -> str:
    """Take the name out of a cell: what comes before any remark or date, and has no code in it."""
    text = _REMARK.sub("", cell[:LONGEST_NORMALISED]).partition(" / ")[0]
    text = split_gloss(text)[0] or text
    date = DATE.search(text) if re.search(r"\d", text) else None
    words = tidy(text[: date.start()] if date else text).strip('"*,; ').split()
    # "Ana Lopez 2" is a name, but "Ana Lopez 7A" is a name and a class.
    plain = list(takewhile(_WORD_OR_SMALL_NUMBER.fullmatch, words))
    words = plain if len(plain) > 1 else words
    # So is "Ana Lopez asthma" a name and a note.
    has_capitals = all(word[0].isupper() for word in words[:2])
    while has_capitals and words[2:] and words[-1].islower():
        words.pop()
    return " ".join(words)


class _Sign(Enum):
    """What can make a line unlike its neighbours."""

    TITLE = auto()
    DIGIT = auto()
    ONE_WORD = auto()
    CAPITALS = auto()
    COMMA = auto()
    NO_COMMA = auto()
    ONE_CELL = auto()
    GAP = auto()


#: Below this share of the lines, a sign is unlike them. A short list can be half headings.
_RARE = dict.fromkeys(_Sign, 0.5) | {_Sign.TITLE: 0.75}


def _signs(row: ListRow, name: str) -> list[_Sign]:
    holds = {
        _Sign.TITLE: has_title(name),
        _Sign.DIGIT: any(map(str.isdigit, name)),
        _Sign.ONE_WORD: " " not in name,
        _Sign.CAPITALS: any(word.isupper() and len(word) > 2 for word in name.split()[2:]),
        _Sign.COMMA: "," in name,
        _Sign.NO_COMMA: "," not in name,
        _Sign.ONE_CELL: len(row.filled) == 1,
        _Sign.GAP: len(row.filled) > 1 and "" in row.cells[:3],
    }
    return [sign for sign, is_so in holds.items() if is_so]


def _keep(roster: Roster, row: ListRow, pupil: Pupil, unlike: set[_Sign]) -> None:
    """Add a row's pupil, or leave her out, with any doubt about it."""
    cells = list(filter(None, map(row.cell, roster.columns)))
    reason = _doubt_about(pupil.name, cells, unlike)
    if reason is not Reason.NOT_A_PUPIL:
        roster.pupils.append(pupil)
    if reason:
        roster.doubts.append(Doubt(row.place, tidy(" ".join(cells or row.filled)[:80]), reason))


def _doubt_about(name: str, cells: list[str], unlike: set[_Sign]) -> Reason | None:
    """A word such as "Total", or two signs in a table, leave a line out. One only doubts it."""
    if not name or name.isdigit() or _Sign.TITLE in unlike or {_Sign.NO_COMMA, _Sign.GAP} <= unlike:
        return Reason.NOT_A_PUPIL
    if unlike - {_Sign.GAP}:
        return Reason.MAYBE_NOT_A_PUPIL
    is_cut = any(_name_in(cell) != tidy(cell).strip('"*,; ') for cell in cells)
    return Reason.CUT if is_cut else None


def _could_be_otherwise(roster: Roster) -> bool:
    """Whether other columns could be the names, or more of them. "Smith, Ana" leaves no doubt."""
    layout = roster.layout
    if layout.parts:
        used = {layout.header.cell(n) for n in roster.columns}
        return any(layout.header.cell(n) in used for n in layout.parts if n not in roster.columns)
    is_pair = layout.has_typed_names and len(layout.filled) == len(roster.columns) == 2
    firsts = [row.cell(0) for row in layout.body if row.cell(1)]
    return len(layout.like_names) > 1 and not (is_pair and not most(" " in c for c in firsts))
