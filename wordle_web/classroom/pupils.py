"""A pupil, and how her name is recognised and shortened."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from wordle_web.digests import digest
from wordle_web.names import name_key

ID_LENGTH = 8
#: How people write these on a keyboard that lacks them.
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_NAMES_REMEMBERED, _CLASSES_REMEMBERED = 20_000, 50

#: One word of a name: with its accents dropped, and with them spelled out.
Word = tuple[str, str]


class Pupil(NamedTuple):
    """Someone on a class's list, or a newcomer, who is known only by what she typed."""

    #: It comes from the name that she first had, and stays when she is renamed.
    id: str
    name: str
    #: Other names that her teacher has accepted.
    spellings: tuple[str, ...] = ()
    #: Those of her later names and of whoever was merged into her, each with the name it came by.
    other_ids: tuple[tuple[str, str], ...] = ()

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(digest(name_key(name))[:ID_LENGTH], name)

    @classmethod
    def newcomer(cls, typed: str) -> Self:
        """Make the pupil whom a name stands for where no list has it. An emoji is no part of it."""
        return cls(cls.named("".join(filter(_is_written, typed)).strip() or typed).id, typed)

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *(id_ for id_, _name in self.other_ids)

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.spellings

    def merged_with(self, other: "Pupil") -> "Pupil":
        """Give this pupil with another's results, and answering to her names too."""
        names = {name_key(name): name for name in (*self.spellings, *other.names)}
        names.pop(name_key(self.name), None)
        added = ((id_, other.name) for id_ in other.ids if id_ not in self.ids)
        return self._replace(spellings=tuple(names.values()), other_ids=(*self.other_ids, *added))


def is_part_of(typed: str, name: str) -> bool:
    """Whether some text is a name or a part of it. Beside one whole word, initials will do.

    >>> [is_part_of(each, "Jörg O’Dea") for each in ("joerg 🙂", "ODea", "Dea J", "J", "Jo")]
    [True, True, True, False, False]
    """
    typed_words, left, unmatched = _words(typed), list(_words(name)), []
    for word in typed_words:
        if same := next((each for each in left if _are_same(word, each)), None):
            left.remove(same)
        else:
            unmatched.append(word)
    if not unmatched:
        # The O of O'Dea is more likely somebody's initial.
        return sum(len(plain) for plain, _spelled in typed_words) > 1
    initials = Counter(plain[0] for plain, _spelled in left if plain[0].isalpha())
    are_initials = Counter(plain for plain, _spelled in unmatched) <= initials
    if are_initials and len(unmatched) < len(typed_words):
        return True
    rest = _joined(unmatched)
    return any(_are_same(rest, run) for run in _runs(left))


@lru_cache(_CLASSES_REMEMBERED)
def short_names(pupils: tuple[Pupil, ...]) -> dict[str, Pupil]:
    """Name each pupil by her first name, and as few more letters as tell her from the others.

    >>> names = ["Lee, Sam", "Sam Long", "Sam Roy", "QUILL Nora"]
    >>> list(short_names(tuple(map(Pupil.named, names))))
    ['Nora', 'Sam Le', 'Sam Lo', 'Sam R']
    """
    starts = {pupil: list(_starts(pupil.name)) for pupil in pupils}
    counts = Counter(key for each in starts.values() for key in set(map(name_key, each)))
    named = {}
    for pupil, each in starts.items():
        own = (start for start in each if counts[name_key(start)] == 1)
        named[next(own, each[-1])] = pupil
    return {name: named[name] for name in sorted(named, key=_words)}


@lru_cache(_NAMES_REMEMBERED)
def _words(name: str) -> tuple[Word, ...]:
    """Split a name at whatever is no letter or digit: spaces, punctuation and emoji."""
    spaced = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in name.casefold())
    words = (word for word in spaced.split() if any(map(str.isalnum, word)))
    return tuple((name_key(word), name_key(word.translate(_SPELLED_OUT))) for word in words)


def _is_written(char: str) -> bool:
    return unicodedata.category(char)[0] in "LMNPZ" and char != "\ufe0f"


def _are_same(one: Word, other: Word) -> bool:
    return one[0] in other or one[1] in other


def _joined(words: Sequence[Word]) -> Word:
    return "".join(word[0] for word in words), "".join(word[1] for word in words)


def _runs(words: Sequence[Word]) -> Iterator[Word]:
    """Every few neighbouring words as one, since "Mc Donald" may be "McDonald"."""
    for start in range(len(words)):
        for length in (1, 2, 3):
            yield _joined(words[start : start + length])


def _starts(name: str) -> Iterator[str]:
    """A pupil's first name, and then that with more and more of the rest."""
    last, comma, first = name.partition(",")
    words = (f"{first} {last}" if comma else name).split()
    # Some registers put the surname first, in capitals. Two capitals are more often initials.
    first, *others = sorted(
        words, key=lambda word: word.isupper() and len(word.replace(".", "")) > 2
    ) or [name]
    rest = " ".join(others)
    return (f"{first} {rest[:length]}".strip() for length in range(len(rest) + 1))
