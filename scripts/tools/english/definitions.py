"""The rule that picks a word's definitions from its WordNet senses.

WordNet's counts come from a small corpus of adult prose, where one or two uses are chance. They
decide when they are large. When they are small, other signs of an everyday sense outweigh them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from tools.english.suitability import fit_meaning
from tools.english.wordnet import PARTS, Sense, WordNet

MOST_DEFINITIONS = 2
#: Every sense is credited with this many uses, so that a few real ones settle little.
BASE_USES = 2
# What each sign multiplies a sense's weight by.
USUAL_NAME, CONCRETE, SPECIALIST, NICKNAME = 1.4, 1.5, 0.7, 0.5
CONCRETE_KINDS = {"animal", "artifact", "body", "food"}
LIVING_KINDS = {"animal", "plant"}
#: WordNet often lists what is made from a tree or an animal before the living thing.
BY_PRODUCT = re.compile(r"\b(wood|flesh|fur|pelt) of\b")
#: Weight falls as this power of a sense's place in its part of speech.
PLACE_POWER = 0.8
#: Multiplies the weight of a verb that has no familiar -ing or -ed form.
UNINFLECTED_VERB = 0.3
#: Multiplies the weight of a verb that is explained by its own noun ("fish for shrimp").
DERIVED_VERB = 0.5
#: Multiplies the weight of an adjective that has a familiar -ly, -ness or -est form.
INFLECTED_ADJECTIVE = 2.5
# A second definition needs this many uses of its own, and this share of the first one's.
SECOND_USES, SECOND_SHARE = 3, 0.25


class Definition(NamedTuple):
    part: str
    meaning: str


@dataclass(frozen=True)
class Candidate:
    """The best sense in one part of speech."""

    definition: Definition
    uses: int
    #: How likely it is that people mean this part of speech.
    weight: float


def definition(word: str, headword: str, sense: Sense) -> Definition | None:
    """A sense of the word, or of the headword that it is a form of. None if it is unfit."""
    meaning = fit_meaning(sense)
    prefix = "" if headword == word else f"a form of {headword}: "
    return Definition(sense.part, prefix + meaning) if meaning else None


def weigh(senses: list[Sense]) -> Iterator[tuple[float, Sense]]:
    """How likely people are to mean each of a word's senses in one part of speech."""
    plain = [sense for sense in senses if not BY_PRODUCT.search(sense.meaning)]
    if any(sense.kind in LIVING_KINDS for sense in plain):
        senses = plain
    names_an_animal = any(sense.kind == "animal" and sense.usual_name for sense in senses)
    for place, sense in enumerate(senses, 1):
        signs = [
            (USUAL_NAME, sense.usual_name),
            (CONCRETE, sense.kind in CONCRETE_KINDS),
            (SPECIALIST, sense.specialist),
            (NICKNAME, names_an_animal and sense.kind == "person"),
        ]
        factor = prod(factor for factor, present in signs if present)
        yield factor * (sense.uses + BASE_USES) / place**PLACE_POWER, sense


def suffixed(word: str, *suffixes: str) -> set[str]:
    """Every way that the word might be spelled with one of the suffixes."""
    stems = {word, word.removesuffix("e"), word + word[-1]}
    if word.endswith("y"):
        stems.add(word[:-1] + "i")
    if word.endswith("c"):
        stems.add(word + "k")
    return {stem + suffix for stem in stems for suffix in suffixes}


class Definer:
    def __init__(self, wordnet: WordNet, familiar: set[str]) -> None:
        """`familiar` has inflected words too: they show which parts of speech are in use."""
        self._wordnet = wordnet
        self._familiar = familiar

    def define(self, word: str) -> list[Definition]:
        """The likeliest sense, then one in another part of speech if that is common too."""
        ranked = sorted(self._candidates(word), key=lambda candidate: -candidate.weight)
        if not ranked:
            return []
        first, *others = ranked
        enough = max(SECOND_USES, SECOND_SHARE * first.uses)
        shown = [first, *(other for other in others if other.uses >= enough)]
        return [candidate.definition for candidate in shown[:MOST_DEFINITIONS]]

    def _candidates(self, word: str) -> Iterator[Candidate]:
        for part in PARTS:
            found = (self._best(word, headword, part) for headword in self._headwords(word, part))
            if best := max(filter(None, found), key=lambda c: c.weight, default=None):
                yield best

    def _headwords(self, word: str, part: str) -> list[str]:
        """FOUND is mostly a form of find, but a noun (COLA) is seldom another's plural (colon)."""
        if part == "noun" and self._wordnet.senses_as(word, part):
            return [word]
        return [word, *(base for kind, base in self._wordnet.bases.get(word, []) if kind == part)]

    def _best(self, word: str, headword: str, part: str) -> Candidate | None:
        fit = [
            (weight, sense.uses, shown)
            for weight, sense in weigh(self._wordnet.senses_as(headword, part))
            if (shown := definition(word, headword, sense))
        ]
        if not fit:
            return None
        weight, uses, shown = max(fit, key=lambda entry: entry[0])
        other_uses = self._wordnet.uses(headword, part) - uses
        weight = (weight + other_uses) * self._inflection(headword, part)
        if part == "verb" and headword == word and re.search(rf" {word}s?\b", shown.meaning):
            weight *= DERIVED_VERB
        return Candidate(shown, uses, weight)

    def _inflection(self, word: str, part: str) -> float:
        """What the word's other forms say of a part of speech: SHODDILY suggests an adjective."""
        if part == "verb" and self._familiar.isdisjoint(suffixed(word, "ing", "ed")):
            return UNINFLECTED_VERB
        if part == "adjective" and self._familiar & suffixed(word, "ly", "ness", "est"):
            return INFLECTED_ADJECTIVE
        return 1
