"""Finding a table's column of words, and its column of riddles."""

from collections.abc import Iterable
from itertools import chain

from wordle_web.wordlists.facts import Decision, Note, Reason
from wordle_web.wordlists.parsing import shapes
from wordle_web.wordlists.parsing.headings import count_header_rows
from wordle_web.wordlists.parsing.shapes import bare, is_word, most
from wordle_web.wordlists.parsing.splitting import MOST_COLUMNS, Row, column
from wordle_web.wordlists.riddles import unguard
from wordle_web.wordlists.vocabulary import PARTS_OF_SPEECH, WORD, Role, key, role, tokens
from wordle_web.wordlists.wordlist import Collector

_NO_COLUMN = MOST_COLUMNS + 1


def is_grid(rows: list[Row], delimiter: str, expects_riddles: bool) -> bool:
    """Whether the cells are only words side by side, in no columns that mean anything."""
    wide = [row.filled for row in rows if len(row.filled) > 1]
    later = [cell for cells in wide for cell in cells[1:]]
    if not wide or most(shapes.MARKER.match(cell) and is_word(cell) for cell in later):
        return True
    if count_header_rows(rows) or most(not all(map(tokens, cells)) for cells in wide):
        return False
    share = len({cell for cell in later if _is_text(cell) and shapes.is_list(cell)}) / len(later)
    if most(len(cells) == 2 for cells in wide):
        is_tall = len(wide) > 1 and len(rows) > 2 and not shapes.are_wordle_words(chain(*wide))
        is_pairs = expects_riddles and (delimiter == "\t" or is_tall)
        return share == 1 and not is_pairs
    return share > 2 / 3 or (len(rows) == 1 and not shapes.is_prose(later[0]))


def read_table(
    sample: list[Row],
    rest: Iterable[Row],
    found: Collector,
    header: Row | None = None,
    delimiter: str = "\t",
) -> None:
    count = 0 if header else count_header_rows(sample)
    for row in sample[:count]:
        found.note(Note(Decision.TITLE, row.place, ", ".join(row.filled)))
    header, sample = sample[count - 1] if count else header or Row(0, []), sample[count:]
    columns = _choose_columns(header, sample, found)
    # A typed riddle runs to the end of its line, commas and all.
    is_typed = 0 in columns and any(cell[:1] == " " for row in sample for cell in row.cells[1:])
    last = (len(header.cells) or 2) - 1 if is_typed and delimiter in ",;" else _NO_COLUMN
    has_capitals = most(cell[0].isupper() for n in columns for cell in column(sample, n))
    for row in chain(sample, rest):
        if len(row.cells) > last + 1:
            row.cells[last:] = [delimiter.join(row.cells[last:]).rstrip(delimiter)]
        pairs = [(text, row.cell(riddle)) for n, riddle in columns.items() if (text := row.cell(n))]
        if not pairs:
            found.skip(row.place, ", ".join(row.filled), Reason.NO_WORD)
        elif pairs[0][0] == "Total" and not has_capitals and not any(map(tokens, row.filled[1:])):
            found.skip(row.place, "Total", Reason.HEADING)
        else:
            for text, riddle in pairs:
                found.add(row.place, bare(text) or text, unguard(riddle))


def _choose_columns(header: Row, rows: list[Row], found: Collector) -> dict[int, int]:
    """Each column of words, with the column of its riddles."""
    width = max(len(row.cells) for row in [header, *rows])
    cells = {n: below for n in range(width) if (below := column(rows, n))}
    roles = [role(header.cell(n)) for n in range(width)]
    free = [n for n in cells if not roles[n] and not most(not _is_text(c) for c in cells[n])]
    headed = _headed_columns(header, list(cells))
    # The first column wins even with many phrases in it, as a vocabulary list has.
    counts = {n: sum(map(found.has_only_letters, set(map(bare, cells[n])))) for n in free or cells}
    chosen = headed or [n for n in counts if counts[n] >= 0.3 * max(counts.values())][:1]
    unnamed = [n for n in free if n not in chosen and (n > chosen[0] or len({*free, *chosen}) == 2)]
    riddles = [n for n in range(width) if roles[n] is Role.RIDDLES and n not in chosen] or unnamed
    columns = {n: min(riddles, key=lambda r: (r < n, r), default=_NO_COLUMN) for n in chosen}
    is_doubtful = not headed and sum(most(map(is_word, cells[n])) for n in free) > 1
    for decision, used in (Decision.COLUMNS, chosen), (Decision.RIDDLE_COLUMNS, columns.values()):
        names = tuple(header.cell(n) or str(n + 1) for n in cells if n in used)
        if names and len(cells) > 1:
            found.note(Note(decision, names=names, is_doubtful=is_doubtful and used is chosen))
    return columns


def _headed_columns(header: Row, columns: list[int]) -> list[int]:
    """The column with the best heading, and its like: "Week 1" and "Week 2" are both read."""
    keys = {n: key(header.cell(n)) for n in columns}
    named = [n for n in columns if keys[n] in WORD]
    named = named or [n for n in columns if role(keys[n]) is Role.WORDS]
    named = named or [
        n for n in columns if WORD.intersection(keys[n].split()) and not role(keys[n])
    ]
    if not named and len(set(keys.values())) == 1 and all(keys.values()):
        return columns
    return [n for n in columns if named and keys[n] == keys[named[0]]]


def _is_text(cell: str) -> bool:
    """Not a number, a date, a grade or a part of speech."""
    return any(len(word) > 1 and word not in PARTS_OF_SPEECH for word in tokens(cell))
