"""Reading corrections.txt, which replaces the rule's choice for the words that it lists."""

import re
from collections.abc import Container

from tools.english.definitions import MOST_DEFINITIONS, Definition, definition
from tools.english.wordnet import PARTS, WordNet

ALL_PARTS = {*PARTS, "pronoun", "preposition", "conjunction", "interjection", "determiner"}
#: A WordNet sense number: the word's own ("2"), or that of a word it is a form of ("1 of find").
POINTER = re.compile(r"(?P<rank>\d+)(?: of (?P<headword>[a-z]+))?")


class CorrectionError(ValueError):
    """An entry that cannot be used."""


def read_corrections(
    text: str, answers: Container[str], wordnet: WordNet
) -> dict[str, list[Definition]]:
    corrections: dict[str, list[Definition]] = {}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        word, _, entry = line.partition(":")
        try:
            if word not in answers:
                raise CorrectionError("is not an answer")
            if word in corrections:
                raise CorrectionError("is listed twice")
            corrections[word] = _read_entry(word, entry, wordnet)
        except CorrectionError as error:
            raise CorrectionError(f"line {number}: '{word}' {error}") from None
    return corrections


def _read_entry(word: str, entry: str, wordnet: WordNet) -> list[Definition]:
    found = [_read_definition(word, field, wordnet) for field in entry.split("|")]
    if len(found) > MOST_DEFINITIONS:
        raise CorrectionError(f"has more than {MOST_DEFINITIONS} definitions")
    if len(set(found)) < len(found):
        raise CorrectionError("has the same definition twice")
    return found


def _read_definition(word: str, field: str, wordnet: WordNet) -> Definition:
    part, _, meaning = " ".join(field.split()).partition(" ")
    if not meaning:
        raise CorrectionError("needs a part of speech, then a sense number or a meaning")
    if part not in ALL_PARTS:
        raise CorrectionError(f"has an unknown part of speech, '{part}'")
    if not meaning[0].isdigit():
        return Definition(part, meaning)
    if pointer := POINTER.fullmatch(meaning):
        headword = pointer["headword"] or word
        if headword != word and (part, headword) not in wordnet.bases.get(word, []):
            raise CorrectionError(f"is not a form of the {part} '{headword}'")
        for sense in wordnet.senses_as(headword, part):
            if sense.rank == int(pointer["rank"]):
                if shown := definition(word, headword, sense):
                    return shown
                raise CorrectionError(f"names {part} {meaning}, which is unfit for children")
    raise CorrectionError(f"has no sense {part} {meaning} in WordNet")
