"""A teacher's set of words, with its options."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import count
from typing import NamedTuple

from wordle_web.classroom.hand_in import HandIn
from wordle_web.classroom.progress import Progress
from wordle_web.classroom.pupils import Pupil
from wordle_web.classroom.results import Corrections
from wordle_web.classroom.slots import all_slots, letters_in, slots_after_update, slots_of
from wordle_web.digests import digest, number_of
from wordle_web.game import Rules
from wordle_web.languages import Language
from wordle_web.languages.accents import with_accents

#: Bounds the cookie that holds a pupil's progress.
MOST_WORDS = 120
#: A slot's number fits in a byte.
MOST_SLOTS = 2 * MOST_WORDS
#: None of these looks like another on a whiteboard, and with no vowel they spell nothing.
CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTWXY347", 8
RESULT_ID_LENGTH = 10


class SetWord(NamedTuple):
    #: It may be a phrase.
    spelling: str
    riddle: str = ""
    #: With any space that follows it.
    article: str = ""


class Source(NamedTuple):
    """A list as its teacher wrote it, and her choices of how to read it."""

    text: str = ""
    header: bool | None = False
    word_column: int | None = None
    clue_column: int | None = None
    #: The text of the doubts that she has said are right.
    accepted: tuple[str, ...] = ()


class WordSet(NamedTuple):
    """The words and their options."""

    language: str
    title: str
    rules: Rules
    allows_hints: bool
    is_shuffled: bool
    words: tuple[SetWord, ...]
    #: The language of the pupils' instructions. Empty for that of the words.
    interface: str = ""
    #: How many of the words each pupil plays. 0 is all of them.
    most_played: int = 0
    is_for_young: bool = False
    #: Progress in a set of version 1 is stored under its link, and not under its words.
    is_known_by_link: bool = False
    #: A set from before version 3 has none, and is known by its words.
    id: str = ""
    #: See `slots.py`. Empty while they are just those of `words`.
    slots: tuple[str, ...] = ()
    #: Look, cover, write.
    shows_words: bool = False
    source: Source = Source()
    counts_accents: bool = False
    #: Each word can be heard, so its board holds it.
    is_spoken: bool = False
    #: A name is needed, and a missed word is neither shown nor tried again.
    is_test: bool = False

    @property
    def spellings(self) -> list[str]:
        return [word.spelling for word in self.words]

    @property
    def unprompted(self) -> list[str]:
        """The words that a young child's board would say nothing of."""
        is_bare = self.is_for_young and not (self.is_spoken or self.shows_words)
        return [word.spelling for word in self.words if is_bare and not word.riddle]

    def as_new(self, id_: str) -> "WordSet":
        """Give the same words and options as a set of their own, with no past."""
        return self._replace(id=id_, slots=(), is_known_by_link=False)


class StoredSet(NamedTuple):
    """A set as one class has it, with its own code and results. An update rewrites them all."""

    word_set: WordSet
    #: This is the truth. A class's own list of sets is mended from it.
    class_id: str
    #: A digest of the form that made it, so that sending that twice makes one set.
    origin: str
    #: The codes of the same set in other classes. Some may have been deleted since.
    other_codes: tuple[str, ...] = ()
    is_closed: bool = False
    #: Whether it is from release 1.3, whose results have ids that do not follow from their pupils.
    has_old_results: bool = False
    #: These two are not in the set's own record.
    corrections: Corrections = Corrections()
    made: datetime | None = None

    @property
    def code(self) -> str:
        return self.word_set.id

    def result_id_for(self, pupil_id: str) -> str:
        """Give the id of a pupil's result. It changes when that is cleared, or moved to another."""
        ids = (digest(self.origin, self.code, pupil_id, n)[:RESULT_ID_LENGTH] for n in count())
        owners, removed = self.corrections
        return next(id_ for id_ in ids if id_ not in owners and id_ not in removed)

    def result_ids_of(self, pupil: Pupil) -> list[str]:
        """Give every id that a pupil's results can have, unless the set `has_old_results`."""
        moved = (id_ for id_, owner in self.corrections.owners.items() if owner.id in pupil.ids)
        return [*map(self.result_id_for, pupil.ids), *moved]


@dataclass(frozen=True)
class LoadedSet:
    """A set with its language, ready to be played or marked, from the store or from its link."""

    word_set: WordSet
    language: Language
    #: The last path segment of the link that it was opened by.
    token: str = ""
    stored: StoredSet | None = None

    @property
    def code(self) -> str:
        """The code in its short link. Empty for a set that is not in the store."""
        return self.stored.code if self.stored else ""

    @property
    def class_id(self) -> str:
        return self.stored.class_id if self.stored else ""

    @property
    def is_closed(self) -> bool:
        return bool(self.stored and self.stored.is_closed)

    @property
    def corrections(self) -> Corrections:
        return self.stored.corrections if self.stored else Corrections()

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return all_slots(self.word_set.spellings, self.word_set.slots, self.language)

    @cached_property
    def words(self) -> dict[int, SetWord]:
        """The words that the set has now, by slot, as listed."""
        names = slots_of(self.word_set.spellings, self.slots, self.language)
        return dict(zip(map(self.slots.index, names), self.word_set.words, strict=True))

    @cached_property
    def played_language(self) -> Language:
        """The language as its pupils have it, in which accents may count."""
        if self.word_set.counts_accents:
            return with_accents(self.language, self.word_set.spellings)
        return self.language

    def answer(self, slot: int) -> str:
        """Give the letters that are played of one of its words."""
        return self.played_language.letters_of(self.words[slot].spelling)

    def spoken(self, slot: int) -> str:
        """Give one of its words as a voice is to say it. In capitals, that would spell it out."""
        word = self.words[slot]
        return word.article + self.language.as_written(word.spelling)

    @cached_property
    def dealt(self) -> int:
        """How many words each pupil plays."""
        return min(len(self.words), self.word_set.most_played or len(self.words))

    def number(self, slots: int | None = None) -> int:
        """Digest the set into the number that pupils' work carries, as of so many slots."""
        letters = map(letters_in, self.slots[:slots])
        return number_of(" ".join([self.word_set.id or self.language.code, *letters]))

    def owns(self, work: Progress | HandIn) -> bool:
        """Whether a pupil's work is on this set, or on an earlier version of it."""
        is_by_link = self.word_set.is_known_by_link and isinstance(work, Progress)
        number = number_of(self.token) if is_by_link else self.number(len(work.attempts))
        return work.set_number % 2**32 == number % 2**32

    def updated(self, word_set: WordSet, language: Language) -> WordSet:
        """Make another list into this set's next version."""
        before, after = self.word_set.spellings, word_set.spellings
        slots = slots_after_update(
            self.slots, before, after, language, counts_accents=word_set.counts_accents
        )
        is_plain = slots == all_slots(after, (), language)
        return word_set._replace(id=self.word_set.id, slots=() if is_plain else slots)


def code_from(digested: str) -> str:
    """Spell a digest as the code of a set or a class."""
    number, base = int(digested, 36), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """Read a code as somebody has typed it.

    >>> typed_code(" mxy3-77hm.")
    'MXY377HM'
    """
    return re.sub(r"[\W_]", "", text).upper()
