"""A teacher's class."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordle_web.names import name_key

MOST_PUPILS, MOST_SETS = 500, 200


class SchoolClass(NamedTuple):
    name: str
    pupils: Sequence[str]
    #: The codes of its sets, oldest first.
    sets: Sequence[str] = ()

    def pupils_named(self, names: Iterable[str]) -> dict[str, str | None]:
        """For each name, find the one listed pupil who has it, or whose name it is a part of.

        >>> SchoolClass("5B", ["Ali Khan", "Zoë Khan"]).pupils_named(["zoe", "Khan"])
        {'zoe': 'Zoë Khan', 'Khan': None}
        """
        by_key = {name_key(pupil): pupil for pupil in self.pupils}
        by_word: defaultdict[str, set[str]] = defaultdict(set)
        for key, pupil in by_key.items():
            for word in key.split():
                by_word[word].add(pupil)

        def find(key: str) -> str | None:
            fitting = set(self.pupils).intersection(*(by_word[word] for word in key.split()))
            return by_key.get(key) or (fitting.pop() if len(fitting) == 1 else None)

        return {name: find(name_key(name)) for name in names}
