"""A language as it is played where accents count."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from wordle_web.languages.language import Language
from wordle_web.languages.lexicon import Lexicon

#: The same variant is the same object, so that its tables and keys are worked out once.
_VARIANTS_REMEMBERED = 256


class AccentedVocabulary:
    """A lexicon for a game in which accents count. The dictionary is asked without them."""

    def __init__(self, lexicon: Lexicon, language: Language) -> None:
        self._lexicon, self._language = lexicon, language

    def normalise(self, text: str) -> str:
        return self._language.normalise(text)

    def can_spell(self, word: str) -> bool:
        return self._language.spells(word)

    def has_dictionary(self, length: int) -> bool:
        return self._lexicon.has_dictionary(length)

    def is_listed(self, word: str) -> bool:
        return self._lexicon.is_listed(self._lexicon.normalise(word))


def with_accents(language: Language, spellings: Iterable[str]) -> Language:
    """Make a language's accented letters letters of their own, and any more that some words have.

    All of the language's own are there, so that the keys give no word away.

    >>> from wordle_web.languages import bundled
    >>> with_accents(bundled("es").language, ["árbol"]).normalise("ÁRBOL, pingüino, voilà")
    'árbol, pingüino, voila'
    """
    used = sorted(language.accents_in(" ".join(spellings)))
    accented = "".join(dict.fromkeys([*language.accented, *used]))
    return _with_letters(language, accented) if accented else language


@lru_cache(_VARIANTS_REMEMBERED)
def _with_letters(language: Language, extra: str) -> Language:
    folds = {char: folded for char, folded in language.folds.items() if char not in extra}
    return replace(language, letters=language.letters + extra, folds=folds, extra_letters=extra)
