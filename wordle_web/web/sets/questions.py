"""The one question that comes before a set's link: are its words in another language?"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from wordle_web.edition import Edition
from wordle_web.languages import Language
from wordle_web.web.player import player
from wordle_web.wordlists.cells import clean
from wordle_web.wordlists.reader import Reading

#: One word in another dictionary may be chance. With its article, it is not.
LEAST_EVIDENCE = 2


class Question(NamedTuple):
    #: Letters that would be played as others.
    lost_letters: str
    #: An offered language that knows the words much better.
    likelier: Language | None

    @classmethod
    def about(cls, reading: Reading, edition: Edition, *, counts_accents: bool) -> Self | None:
        likelier = _likelier([e.article + e.spelling for e in reading.entries], edition)
        # The page's language is only a default, and must not be all that picked the column.
        if not likelier and edition is player.edition and reading.passed_over:
            likelier = _likelier(reading.passed_over, edition)
        kept = edition.language.accents_in(reading.lost_letters) if counts_accents else ""
        lost = "".join(letter for letter in reading.lost_letters if letter not in kept)
        return cls(lost, likelier) if lost or likelier else None

    @property
    def answer(self) -> str:
        """What the form sends back once the teacher has said to go on."""
        return f"{self.lost_letters} {self.likelier.code if self.likelier else ''}"

    def is_answered_by(self, answer: str) -> bool:
        letters, _space, code = answer.partition(" ")
        is_language_answered = not self.likelier or self.likelier.code == code
        return is_language_answered and set(self.lost_letters) <= set(letters)


def _likelier(cells: list[str], edition: Edition) -> Language | None:
    known = _evidence(cells, edition)
    # Only then are the other dictionaries worth loading.
    if known > len(cells) / 2:
        return None
    evidence = {each.language: _evidence(cells, each) for each in player.site.editions.values()}
    best = max(evidence, key=evidence.__getitem__)
    return best if evidence[best] >= max(LEAST_EVIDENCE, 3 * known, len(cells) / 3) else None


def _evidence(cells: Iterable[str], edition: Edition) -> int:
    """How many of a language's words and articles there are."""
    language, lexicon = edition.language, edition.lexicon
    entries = (clean(cell, "", language) for cell in cells)
    return sum(bool(e.article) + lexicon.is_listed(language.normalise(e.spelling)) for e in entries)
