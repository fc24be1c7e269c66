"""The short words of a Hunspell dictionary, with its affixes expanded."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary

#: The French dictionary's tags for names, Roman numerals, parts of words and common mistakes.
NOT_A_WORD = {"npr", "prn", "patr", "nbro", "pfx", "sfx", "err"}
#: Anything else, such as the hyphen or apostrophe of an attached pronoun, cannot be played.
LETTERS_OR_NOTHING = re.compile(r"[^\W\d_]*")

#: A word, and the flags of the affixes that it can still take.
Form = tuple[str, set[str]]


class Hunspell:
    def __init__(self, path: Path, longest: int) -> None:
        dictionary = Dictionary.from_files(str(path.with_suffix("")))
        self._aff = dictionary.aff
        self._entries = dictionary.dic.words
        self._longest = longest
        self._suffixes = {flag: _playable(rules) for flag, rules in self._aff.SFX.items()}
        self._prefixes = {flag: _playable(rules) for flag, rules in self._aff.PFX.items()}

    def spellings(self) -> set[str]:
        """Every form of every ordinary word. Names have capitals, and abbreviations have stops."""
        found: set[str] = set()
        forbidden: set[str] = set()
        for entry in self._entries:
            if self._aff.FORBIDDENWORD in entry.flags:
                forbidden.add(entry.stem)
            elif self._is_ordinary(entry):
                forms = self._forms(entry.stem, entry.flags)
                found.update(word for word, flags in forms if self._aff.NEEDAFFIX not in flags)
        return {word for word in found - forbidden if word.isalpha() and len(word) <= self._longest}

    def _forms(self, stem: str, flags: set[str]) -> Iterator[Form]:
        """The stem with up to two suffixes and one prefix, as Hunspell allows."""
        once = list(self._suffixed(stem, flags))
        twice = [form for word, own in once for form in self._suffixed(word, own)]
        for word, own in [(stem, flags), *once, *twice]:
            yield word, own
            for prefixed in self._prefixed(word, flags | own):
                yield prefixed
                # A French unit takes its plural from its prefix, even an empty one: grammes.
                yield from self._suffixed(*prefixed)

    def _is_ordinary(self, entry: Any) -> bool:
        # Only symbols, such as those of units, have to keep their case.
        return (
            entry.stem.islower()
            and self._aff.KEEPCASE not in entry.flags
            and NOT_A_WORD.isdisjoint(entry.data.get("po", ()))
        )

    def _suffixed(self, word: str, flags: set[str]) -> Iterator[Form]:
        for flag in flags:
            for rule in self._suffixes.get(flag, ()):
                if len(word) + _growth(rule) > self._longest:
                    break
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    yield word.removesuffix(rule.strip) + rule.add, rule.flags

    def _prefixed(self, word: str, flags: set[str]) -> Iterator[Form]:
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                if len(word) + _growth(rule) > self._longest:
                    break
                if word.startswith(rule.strip) and rule.cond_regexp.search(word):
                    yield rule.add + word.removeprefix(rule.strip), rule.flags


def _growth(rule: Any) -> int:
    return len(rule.add) - len(rule.strip)


def _playable(rules: Iterable[Any]) -> list[Any]:
    """The rules that add only small letters, with those that make the shortest words first."""
    plain = (rule for rule in rules if LETTERS_OR_NOTHING.fullmatch(rule.add))
    return sorted((rule for rule in plain if rule.add == rule.add.lower()), key=_growth)
