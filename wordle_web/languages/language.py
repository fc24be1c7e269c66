"""Everything about letters: case, folding, order and keyboards. No other module changes case.

A *word* is what the game plays: lower case, and folded to the language's letters ("lapis").
Its *spelling* is how people write it ("lápis"), which only the reveal shows.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase

SHORTEST, LONGEST = 3, 12
#: What Windows saves "plain text" in, from country to country. An earlier one wins a tie.
CODE_PAGES = (
    *("cp1252", "cp1250", "cp1254", "cp1257", "cp1251"),
    *("cp1253", "cp1255", "cp1256", "cp1258", "cp874"),
)

_LATIN_KEYBOARDS = (
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
)
ALPHABETICAL = "alphabetical"
#: What a phrase has between its letters, besides spaces.
JOINING_MARKS = "-\u2010'\u2019\u02bc\u2018`"
_UNTYPED = re.compile(rf"[{JOINING_MARKS}\s]")
#: How a board shows each of those, and a space.
_GAPS = dict(zip(f" {JOINING_MARKS}", " --'''''", strict=True))
_GAP = re.compile(rf"([{JOINING_MARKS} ])[ -]*")
#: Accents once decomposed, and the invisible marks that come along with pasted text.
_IGNORED_CATEGORIES = {"Mn", "Cf"}
#: How an alphabet that lacks these letters writes them. Unicode does not take them apart.
_PLAINER = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
_PLAINER |= {"æ": "ae", "œ": "oe", "ß": "ss", "þ": "th"}
#: Composing a run of accents takes quadratic time, so long text is composed in pieces.
_PIECE = 256
_MOST_REMEMBERED = 4096
#: Characters for each letter of a spelling. Pointed Hebrew has the most.
_MOST_MARKS = 3
#: In a row. French has this many letters with accents.
_MOST_EXTRA_KEYS = 14


class _Translation(dict[int, str]):
    """A table for `str.translate` that fills itself in as characters turn up."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < _MOST_REMEMBERED:
            self[code] = converted
        return converted


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    #: The alphabet, in lower case and in its own order.
    letters: str
    #: The rows of the usual keyboard.
    keyboard: tuple[str, ...]
    direction: str = "ltr"
    #: Characters that stand for letters, beyond those that only carry an accent: ß is ss. Or for
    #: none, as Ukrainian's apostrophe does.
    folds: Mapping[str, str] = field(default_factory=dict)
    #: Capitals that differ from Unicode's usual ones: Turkish pairs i with İ.
    capitals: Mapping[str, str] = field(default_factory=dict)
    #: Whether a list's words are revealed with the marks that folding drops.
    reveal_marks: bool = True
    #: The encoding of a list that is not Unicode. By default, the one with most of the letters.
    code_page: str = ""
    #: What may come before a word in a teacher's list, and is shown but not typed: "la", "to".
    articles: Sequence[str] = ()
    #: Letters that take another form at the end of a word, as Hebrew's and Greek's do.
    finals: Mapping[str, str] = field(default_factory=dict)
    #: How people write a letter that their keyboard lacks, so that a refusal can point to its key.
    spelled_out: Mapping[str, str] = field(default_factory=dict)
    #: Letters with accents. They are played without, unless a teacher says that accents count.
    accented: str = ""
    #: The start of a verb that a list may set off, as in "ein/kaufen".
    separable: Sequence[str] = ()
    #: The end of `letters`, which has its own row of keys. Only `accents.py` sets it.
    extra_letters: str = ""

    def __post_init__(self) -> None:
        unfinal = {final: letter for letter, final in self.finals.items()}
        object.__setattr__(self, "folds", {**unfinal, **self.folds})
        if not self.code_page:
            fullest = max(CODE_PAGES, key=lambda page: len(self.letters.encode(page, "ignore")))
            object.__setattr__(self, "code_page", fullest)

    def normalise(self, text: str) -> str:
        """The word that some text stands for, in any case and Unicode form.

        >>> spanish = Language("es", "Español", "abcdefghijklmnñopqrstuvwxyz", ())
        >>> spanish.normalise(" Ñandú\\n")
        'ñandu'
        """
        return _compose(text).translate(self._folded).strip()

    def letters_of(self, phrase: str) -> str:
        """What is played of a phrase: its spaces, hyphens and apostrophes take no tile."""
        return _UNTYPED.sub("", self.normalise(phrase))

    def parts_of(self, phrase: str) -> list[str]:
        """The words of a phrase, between its spaces and hyphens."""
        return [self.letters_of(part) for part in re.split(r"[\s\u2010-]+", phrase)]

    def shape_of(self, phrase: str) -> str:
        """
        >>> Language("en", "English", ascii_lowercase, ()).shape_of("It's easy-going")
        "__'_ ____-_____"
        """
        parts = _GAP.split(phrase.strip())
        return "".join(_GAPS.get(part) or "_" * len(self.letters_of(part)) for part in parts)

    def spelling(self, text: str) -> str:
        """How a list's word is revealed."""
        return self.as_written(text) if self.reveal_marks else self.normalise(text)

    def as_written(self, text: str) -> str:
        """A word in lower case with its marks, or without if they are stray or piled up."""
        word, spelling = self.normalise(text), _compose(text).translate(self._lowered).strip()
        is_clean = len(spelling.split()) == len(word.split()) and spelling[:1].isalpha()
        return spelling if is_clean and len(spelling) <= _MOST_MARKS * len(word) else word

    def spells(self, word: str) -> bool:
        """Whether a normalised word has this language's letters and no others."""
        return not word.strip(self.letters)

    def with_final(self, word: str) -> str:
        """A word with its last letter as it is written there."""
        return word[:-1] + self.finals.get(word[-1:], word[-1:])

    def upper(self, text: str) -> str:
        """Capitals, one for each letter.

        >>> Language("de", "Deutsch", "", ()).upper("straße")
        'STRAßE'
        """
        return text.translate(self._raised)

    def accents_in(self, text: str) -> str:
        """The letters of some text that are played without their accents, each once.

        >>> Language("es", "Español", "abcdefghijklmnñopqrstuvwxyz", ()).accents_in("Ñandú, té")
        'úé'
        """
        chars = dict.fromkeys(_compose(text).translate(self._lowered))
        accented = (c for c in chars if len(unicodedata.normalize("NFD", c)) > 1 and c.isalpha())
        return "".join(c for c in accented if c not in self.letters and self.spells(self._fold(c)))

    def indices(self, word: str) -> bytes:
        """Each letter's place in the alphabet, from 0. Words sort by these, too.

        >>> list(Language("uk", "Українська", "абвгґд", ()).indices("ґда"))
        [4, 5, 0]
        """
        return word.translate(self._index_of).encode("latin-1")

    def from_indices(self, indices: bytes) -> str:
        return "".join([self.letters[index] for index in indices])

    @cached_property
    def keyboards(self) -> Mapping[str, tuple[str, ...]]:
        """The rows of each layout, the usual one first. A layout is named by its first keys."""
        layouts = [self.keyboard]
        letters, extra = self.letters.removesuffix(self.extra_letters), self.extra_letters
        if sorted(letters) == list(ascii_lowercase):
            layouts += _LATIN_KEYBOARDS
        named: dict[str, tuple[str, ...]] = {}
        for rows in layouts:
            named.setdefault(rows[0][:6], rows)
        in_order = iter(letters)
        named[ALPHABETICAL] = tuple("".join(next(in_order) for _ in row) for row in self.keyboard)
        above = [extra[n : n + _MOST_EXTRA_KEYS] for n in range(0, len(extra), _MOST_EXTRA_KEYS)]
        return {name: (*above, *rows) for name, rows in named.items()}

    @cached_property
    def widest_row(self) -> int:
        """The most keys in a row of any layout. A row of extra letters squeezes its own."""
        count = len(self.keyboard)
        return max(len(row) for rows in self.keyboards.values() for row in rows[-count:])

    @cached_property
    def _lowered(self) -> _Translation:
        small = {capital: letter for letter, capital in self.capitals.items()}

        def lower(char: str) -> str:
            # "İ".lower() is an i and a separate dot.
            return "" if unicodedata.category(char) == "Cf" else small.get(char) or char.lower()[0]

        return _Translation(lower)

    @cached_property
    def _raised(self) -> _Translation:
        def upper(char: str) -> str:
            capital = self.capitals.get(char) or char.upper()
            return capital if len(capital) == 1 else char

        return _Translation(upper)

    @cached_property
    def _folded(self) -> _Translation:
        return _Translation(self._fold)

    def _fold(self, char: str) -> str:
        char = char.translate(self._lowered)
        if char in self.letters or char in self.folds:
            return self.folds.get(char, char)
        if unicodedata.category(char) in _IGNORED_CATEGORIES:
            return ""
        parts = _PLAINER.get(char) or unicodedata.normalize("NFKD", char)
        return char if parts == char else "".join(map(self._fold, parts))

    @cached_property
    def _index_of(self) -> _Translation:
        # Any other character matches no letter: a saved game may predate a change of alphabet.
        return _Translation(lambda char: chr(self.letters.find(char) % 256))


def _compose(text: str) -> str:
    """Join letters to their accents, so that N and a tilde can be the letter Ñ."""
    if text.isascii():
        return text
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    return "".join([unicodedata.normalize("NFC", piece) for piece in pieces])
