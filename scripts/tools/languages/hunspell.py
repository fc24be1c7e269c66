"""The short words of a Hunspell dictionary, with its affixes expanded."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary

#: The French dictionary's tags for names, Roman numerals, parts of words and common mistakes.
NOT_A_WORD = {"npr", "prn", "patr", "nbro", "pfx", "sfx", "err"}

#: A word, and the flags of the affixes that it can still take.
Form = tuple[str, set[str]]


class Hunspell:
    def __init__(self, path: Path, longest: int, *, apostrophes: bool = False) -> None:
        """With `apostrophes`, words may have them. They never count towards `longest`."""
        dictionary = Dictionary.from_files(str(path.with_suffix("")))
        self._aff = dictionary.aff
        self._entries = dictionary.dic.words
        self._longest = longest
        self._apostrophes = apostrophes
        self._suffixes = {flag: self._playable(rules) for flag, rules in self._aff.SFX.items()}
        self._prefixes = {flag: self._playable(rules) for flag, rules in self._aff.PFX.items()}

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
        short = (word for word in found - forbidden if 0 < _length(word) <= self._longest)
        return set(filter(self._is_plain, short))

    def _is_plain(self, text: str) -> bool:
        """Anything but letters, such as the hyphen of an attached pronoun, cannot be played."""
        return all(char.isalpha() or (self._apostrophes and char == "'") for char in text)

    def _playable(self, rules: Iterable[Any]) -> list[Any]:
        """The rules that add only small letters, with those that make the shortest words first."""
        plain = (rule for rule in rules if self._is_plain(rule.add))
        return sorted((rule for rule in plain if rule.add == rule.add.lower()), key=_growth)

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
                if _length(word) + _growth(rule) > self._longest:
                    break
                if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                    yield word.removesuffix(rule.strip) + rule.add, rule.flags

    def _prefixed(self, word: str, flags: set[str]) -> Iterator[Form]:
        for flag in flags:
            for rule in self._prefixes.get(flag, ()):
                if _length(word) + _growth(rule) > self._longest:
                    break
                if word.startswith(rule.strip) and rule.cond_regexp.search(word):
                    yield rule.add + word.removeprefix(rule.strip), rule.flags


def _length(text: str) -> int:
    return len(text) - text.count("'")


def _growth(rule: Any) -> int:
    return _length(rule.add) - _length(rule.strip)
