"""Finding a table's column of words, and its column of riddles."""

from collections.abc import Iterable

from wordle_web.wordlists.facts import Decision, Topic
from wordle_web.wordlists.parsing.shapes import bare, is_text, most
from wordle_web.wordlists.parsing.splitting import MOST_COLUMNS, TableRow, column
from wordle_web.wordlists.vocabulary import WORD, Role, key, role, tokens
from wordle_web.wordlists.wordlist import Collector

_NO_COLUMN = MOST_COLUMNS + 1


class Columns:
    """A table's columns, numbered from 0, as its header and first rows show them."""

    def __init__(self, header: TableRow, rows: list[TableRow], found: Collector) -> None:
        self._header, self._found = header, found
        width = max(len(row.cells) for row in [header, *rows])
        self._roles = [role(header.cell(n)) for n in range(width)]
        self._cells = {n: below for n in range(width) if (below := column(rows, n))}
        self._texts = [n for n, cells in self._cells.items() if not most(map(_is_figure, cells))]
        #: The columns of text that no heading explains.
        self._unnamed = [n for n in self._texts if not self._roles[n]]

    def choose(self) -> dict[int, int]:
        """Each column of words, with the column of its riddles. Every choice is recorded."""
        headed = self._headed()
        words = headed or self._first_of_words()
        riddles = self._riddles(words)
        chosen = {n: min(riddles, key=lambda r: (r < n, r), default=_NO_COLUMN) for n in words}
        if len(self._cells) > 1:
            self._report(chosen, [] if headed else [n for n in self._unnamed if n not in words])
        return chosen

    def _headed(self) -> list[int]:
        """The column with the best heading, and any that differ by a number, as "Week 2" does."""
        keys = {n: key(self._header.cell(n)) for n in self._cells}
        named = [n for n in keys if keys[n] in WORD]
        named = named or [n for n in keys if role(keys[n]) is Role.WORDS]
        named = named or [
            n for n in keys if WORD.intersection(keys[n].split()) and not role(keys[n])
        ]
        if not named and len(set(keys.values())) == 1 and all(keys.values()):
            return list(keys)
        return [n for n in keys if named and keys[n] == keys[named[0]]]

    def _first_of_words(self) -> list[int]:
        """The first column with a fair share of single words: a vocabulary list has phrases too."""
        counts = {
            n: sum(map(self._found.has_only_letters, set(map(bare, cells))))
            for n, cells in self._cells.items()
        }
        candidates = self._unnamed if any(counts[n] for n in self._unnamed) else list(counts)
        enough = 0.3 * max((counts[n] for n in candidates), default=0)
        return [n for n in candidates if counts[n] >= enough][:1]

    def _riddles(self, words: list[int]) -> list[int]:
        rest = [n for n, of in enumerate(self._roles) if of is not Role.OTHER and n not in words]
        if named := [n for n in rest if self._roles[n] is Role.RIDDLES]:
            return named
        texts = [n for n in rest if n in self._texts]
        # Riddles come before their words only in a table of two columns, and are not "Week 1".
        may_lead = len(texts) == 1 and not most(c[-1].isdigit() for c in self._cells[texts[0]])
        return [n for n in texts if n > words[0] or may_lead]

    def _report(self, chosen: dict[int, int], rivals: list[int]) -> None:
        cells, used = self._cells, {*chosen, *chosen.values()}
        has_rival = any(most(map(self._found.has_only_letters, cells[n])) for n in rivals)
        pairs = [n for n in rivals if most(len(tokens(cell)) == 2 for cell in cells[n])]
        self._record(Topic.COLUMNS, chosen, is_doubtful=has_rival)
        self._record(Topic.RIDDLE_COLUMNS, sorted(set(chosen.values())))
        self._record(Topic.PHRASE_COLUMNS, [n for n in pairs if n < min(chosen)], is_doubtful=True)
        self._record(Topic.UNUSED_COLUMNS, [n for n in self._texts if n not in used])

    def _record(self, topic: Topic, used: Iterable[int], *, is_doubtful: bool = False) -> None:
        if names := tuple(self._header.cell(n) or str(n + 1) for n in used if n in self._cells):
            self._found.record(Decision(topic, names=names, is_doubtful=is_doubtful))


def _is_figure(cell: str) -> bool:
    return not is_text(cell)
