"""Opening a set from a pupil's link or a teacher's, whether it is in the store or in the link."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from flask import url_for

from wordle_web.digests import number_of
from wordle_web.edition import Edition
from wordle_web.messages.i18n import _
from wordle_web.state import (
    Corrections,
    HandIn,
    Progress,
    SchoolClass,
    SetWord,
    Source,
    StoredSet,
    WordSet,
)
from wordle_web.state.set_formats import SET_KEY, TEACHERS_SET, WORD_SET
from wordle_web.web.errors import MissingError
from wordle_web.web.links import edition_of_link, insist_on_address, link_to, unseal_link
from wordle_web.web.player import player
from wordle_web.web.rates import counting_wrong_codes
from wordle_web.web.sets import stored
from wordle_web.web.sets.stored import SetRows

#: Any sealed token is longer.
LONGEST_TYPED_CODE = 40


@dataclass
class OpenSet:
    word_set: WordSet
    #: What its link had.
    token: str = ""
    #: Both are for a set that is in the store.
    stored: StoredSet | None = None
    corrections: Corrections = Corrections()  # noqa: RUF009

    @classmethod
    def of(cls, rows: SetRows, token: str = "") -> Self:
        return cls(rows.stored.word_set, token, *rows)

    @classmethod
    def for_pupil(cls, token: str) -> Self:
        if len(token) > LONGEST_TYPED_CODE:
            whole, word_set = unseal_link(WORD_SET, token, _heading())
            opened = cls(word_set, whole)
        else:
            code = re.sub(r"[\W_]", "", token).upper()
            with counting_wrong_codes(is_known=any(go.code == code for go in player.cookie.sets)):
                if not (rows := stored.read_set_for_play(code)):
                    raise MissingError(_heading(), _("Check each letter, or ask for it again."))
            opened = cls.of(rows, code)
        insist_on_address(opened.token, opened.edition)
        return opened

    @classmethod
    def for_teacher(cls, token: str) -> Self:
        with suppress(MissingError):
            whole, word_set = unseal_link(TEACHERS_SET, token, _heading())
            return cls(word_set, whole)
        whole, code = unseal_link(SET_KEY, token, _heading())
        if not (rows := stored.read_set(code)):
            raise MissingError(_heading(), _("The site no longer has it."))
        return cls.of(rows, whole)

    @cached_property
    def edition(self) -> Edition:
        return edition_of_link(self.word_set.language, _heading())

    @property
    def title(self) -> str:
        return self.word_set.title or _("Word set")

    @property
    def code(self) -> str:
        """Empty for a set that is not in the store."""
        return self.word_set.id if self.stored else ""

    @property
    def class_id(self) -> str:
        return self.stored.class_id if self.stored else ""

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return self.word_set.slots or tuple(self._letters)

    @cached_property
    def words(self) -> dict[int, SetWord]:
        """By slot, as listed."""
        slots = map(self.slots.index, self._letters)
        return dict(zip(slots, self.word_set.words, strict=True))

    @property
    def dealt(self) -> int:
        """How many words each pupil plays."""
        return min(len(self.words), self.word_set.most_played or len(self.words))

    def number(self, slots: int | None = None) -> int:
        """What stands for the set, as it was when it had so many slots."""
        return number_of(" ".join([self.word_set.id or self.edition.code, *self.slots[:slots]]))

    def owns(self, go: Progress | HandIn) -> bool:
        is_by_link = self.word_set.is_known_by_link and isinstance(go, Progress)
        number = number_of(self.token) if is_by_link else self.number(len(go.attempts))
        return go.set_number % 2**32 == number % 2**32

    def updated(self, word_set: WordSet) -> WordSet:
        """Make another list into this set's next version."""
        letters = tuple(OpenSet(word_set)._letters)
        slots = tuple(dict.fromkeys([*self.slots, *letters]))
        return word_set._replace(id=self.word_set.id, slots=() if slots == letters else slots)

    def pupils_link(self) -> str:
        if self.stored:
            return link_to("sets.join", player.site.own, token=self.code)
        token = WORD_SET.dumps(self.word_set._replace(source=Source()), player.site.sealer)
        return link_to("sets.play", self.edition, token=token)

    def teachers_token(self) -> str:
        if self.stored:
            return SET_KEY.dumps(self.code, player.site.sealer)
        return TEACHERS_SET.dumps(self.word_set, player.site.sealer)

    def teachers_url(self, endpoint: str = "sets.edit") -> str:
        return url_for(endpoint, token=self.token or self.teachers_token())

    @property
    def _letters(self) -> list[str]:
        return [self.edition.language.letters_of(word.spelling) for word in self.word_set.words]


def add_set(word_set: WordSet, class_id: str, origin: str) -> OpenSet:
    """Make a new set, in the store if there is one. Its id comes from `origin`."""
    word_set = word_set._replace(id=stored.as_code(origin), slots=(), is_known_by_link=False)
    if not player.site.store:
        return OpenSet(word_set)
    return OpenSet.of(SetRows(stored.add_set(word_set, class_id, origin), Corrections()))


def sets_of(class_id: str, school_class: SchoolClass) -> list[OpenSet]:
    """A class's sets, oldest first, but for those that were deleted or given to another."""
    sets = filter(None, map(stored.read_set, school_class.sets))
    return [OpenSet.of(rows) for rows in sets if rows.stored.class_id == class_id]


def find_in_class(word_set: WordSet, class_id: str) -> OpenSet | None:
    """The same set, if the class has been given it already."""
    school_class = stored.read_class(class_id)
    for opened in sets_of(class_id, school_class) if school_class else []:
        if opened.word_set == word_set._replace(id=opened.code, slots=opened.word_set.slots):
            return opened
    return None


def _heading() -> str:
    return _("This link to a word set does not open")
