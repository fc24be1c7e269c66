"""The choices that are fixed when a game starts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from wordle_web.game.clues import Row
from wordle_web.game.knowledge import Breach, Knowledge


class Level(StrEnum):
    """How many guesses a game allows."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def guesses(self) -> int:
        return _GUESSES[self]


_GUESSES = {Level.EASY: 8, Level.NORMAL: 6, Level.HARD: 4}


class ClueRule(StrEnum):
    """How closely a guess must follow earlier clues."""

    FREE = "free"
    REUSE = "reuse"
    STRICT = "strict"

    def objection(self, word: str, rows: Iterable[Row]) -> Breach | None:
        """Why this rule forbids `word` after `rows`, or None when it does not."""
        if self is ClueRule.FREE:
            return None
        known = Knowledge.of(rows, len(word))
        reasons = list(known.unused_by(word))
        if self is ClueRule.STRICT:
            reasons += known.ignored_by(word)
        return reasons[0] if reasons else None


@dataclass(frozen=True)
class Rules:
    level: Level = Level.NORMAL
    clue_rule: ClueRule = ClueRule.FREE
    any_letters: bool = False
