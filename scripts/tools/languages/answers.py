"""Which of a dictionary's words make good answers."""

from collections.abc import Iterable, Mapping

from simplemma import lemmatize
from wordfreq import zipf_frequency

from wordle_web.languages import Language


def candidates(
    language: Language, spellings: Iterable[str], least_zipf: Mapping[int, float]
) -> set[str]:
    """The common words that are no form of another word, in lower case."""
    return {
        language.spelling(spelling)
        for spelling in spellings
        if zipf_frequency(spelling, language.code) >= least_zipf[len(language.normalise(spelling))]
        and lemmatize(spelling, language.code) == spelling
    }


def commonest_spellings(language: Language, spellings: Iterable[str]) -> set[str]:
    """One spelling for each word: côté is commoner than côte and cote."""
    rarest_first = sorted(spellings, key=lambda s: (zipf_frequency(s, language.code), s))
    return set({language.normalise(spelling): spelling for spelling in rarest_first}.values())
