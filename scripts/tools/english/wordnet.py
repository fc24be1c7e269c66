"""As much of WordNet 3.0 as the builder needs. The formats are in wndb(5) and senseidx(5)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

#: Each part of speech, and what WordNet calls it in file names.
PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
# The first digit of a sense key. WordNet has two kinds of adjective.
_KEY_PARTS = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
# The usage domains "disparagement", "ethnic slur" and "obscenity".
_OFFENSIVE_USAGE = re.compile(r";u (06717170|06718862|07124340) n")
# A pointer to a topic (law, chemistry), a region or a kind of usage (slang, archaism).
_DOMAIN = re.compile(r" ;[cru] \d{8} ")
# The lexicographer files that matter here, by their numbers in lexnames(5).
_KINDS = {
    "05": "animal",
    "06": "artifact",
    "08": "body",
    "13": "food",
    "18": "person",
    "20": "plant",
}


@dataclass(frozen=True)
class Sense:
    part: str
    #: Its place among the word's senses in this part of speech, from 1.
    rank: int
    #: How often it occurs in WordNet's tagged corpus.
    uses: int
    meaning: str
    offensive: bool
    #: Whether it belongs to one field, region or register.
    specialist: bool
    #: The kind of thing that a noun names, such as "animal", if it is one that matters here.
    kind: str | None
    #: Whether the word is the first of the sense's synonyms, and so the usual name for it.
    usual_name: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._synsets = {
            (part, line[:8]): line
            for part, name in PARTS.items()
            for line in self._lines(f"data.{name}")
        }
        #: The senses of each headword. Those spelled with a capital are names, and are left out.
        self.senses: dict[str, list[Sense]] = {}
        for word, sense in self._read_senses():
            self.senses.setdefault(word, []).append(sense)
        #: The (part of speech, headword) pairs behind each irregular form.
        self.bases: dict[str, list[tuple[str, str]]] = {}
        for form, part, base in self._read_irregular_forms():
            self.bases.setdefault(form, []).append((part, base))

    def senses_as(self, word: str, part: str) -> list[Sense]:
        """A word's senses in one part of speech, commonest first."""
        senses = (sense for sense in self.senses.get(word, []) if sense.part == part)
        return sorted(senses, key=lambda sense: sense.rank)

    def uses(self, word: str, part: str) -> int:
        return sum(sense.uses for sense in self.senses_as(word, part))

    def licence(self) -> str:
        """The notice that heads every data file, without its line numbers."""
        header = (line for line in self._lines("data.adv") if line.startswith(" "))
        return "".join(re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in header)

    def _lines(self, name: str) -> list[str]:
        return (self._folder / name).read_text(encoding="utf-8").splitlines()

    def _read_senses(self) -> Iterator[tuple[str, Sense]]:
        for line in self._lines("index.sense"):
            key, offset, rank, uses = line.split()
            word, _, kind = key.partition("%")
            part = _KEY_PARTS[kind[0]]
            head, _, gloss = self._synsets[part, offset].partition(" | ")
            if word in _spellings(head):
                meaning = _without_examples(gloss)
                sense = Sense(
                    part,
                    int(rank),
                    int(uses),
                    meaning,
                    offensive=bool(_OFFENSIVE_USAGE.search(head)),
                    specialist=bool(_DOMAIN.search(head)),
                    kind=_KINDS.get(head.split()[1]),
                    usual_name=word == _spellings(head)[0],
                )
                yield word, sense

    def _read_irregular_forms(self) -> Iterator[tuple[str, str, str]]:
        for part, name in PARTS.items():
            for form, *bases in map(str.split, self._lines(f"{name}.exc")):
                # A form listed as its own base only stops WordNet's search from stemming it.
                yield from ((form, part, base) for base in bases if base != form)


def _spellings(head: str) -> list[str]:
    """A synset's words in their own letter case, less markers such as the "(p)" of "awake(p)"."""
    fields = head.split()
    count = int(fields[3], 16)
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * count : 2]]


def _without_examples(gloss: str) -> str:
    """Examples follow the meaning, in double quotes. Words that are only mentioned are `thus'."""
    meaning = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', gloss)[0]
    return " ".join(meaning.replace("`", "'").split()).rstrip(";:, ")
