"""The things that are stored, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_web.game import ClueRule, Game, Rules, Stats

RECENT_ANSWERS = 10


class Kind(StrEnum):
    PRACTICE = "practice"
    DAILY = "daily"
    ARCHIVE = "archive"
    CHALLENGE = "challenge"

    @property
    def is_dated(self) -> bool:
        return self in {Kind.DAILY, Kind.ARCHIVE}

    @property
    def slots(self) -> int:
        """Dailies need room for yesterday's, today's, and one more after a change of zone."""
        return 3 if self is Kind.DAILY else 1


class PuzzleId(NamedTuple):
    kind: Kind
    #: The puzzle number for dailies and the archive; otherwise an arbitrary number.
    number: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}"


@dataclass(frozen=True)
class Shelf:
    """A player's games. It holds answers, so it is always sealed."""

    #: In the order they were begun.
    games: Mapping[PuzzleId, Game] = field(default_factory=dict)
    #: The latest practice answers, oldest first.
    recent: tuple[str, ...] = ()
    #: Whether the player picked the practice length, instead of leaving it to the list.
    chose_length: bool = False

    def of_kind(self, kind: Kind) -> dict[PuzzleId, Game]:
        return {puzzle: game for puzzle, game in self.games.items() if puzzle.kind is kind}

    def without(self, kind: Kind) -> Self:
        others = {puzzle: game for puzzle, game in self.games.items() if puzzle.kind is not kind}
        return replace(self, games=others)

    def with_game(self, puzzle: PuzzleId, game: Game) -> Self:
        """Keep `game`, dropping the oldest of its kind when the slots are full."""
        games = {**self.games, puzzle: game}
        rivals = [other for other in games if other.kind is puzzle.kind]
        for dropped in rivals[: -puzzle.kind.slots]:
            del games[dropped]
        recent = self.recent
        if puzzle.kind is Kind.PRACTICE:
            recent = (*(word for word in recent if word != game.answer), game.answer)
        return replace(self, games=games, recent=recent[-RECENT_ANSWERS:])


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Preferences:
    theme: Theme = Theme.SYSTEM
    high_contrast: bool = False
    keyboard: str = "qwerty"
    own_keyboard: bool = False
    daily_clue_rule: ClueRule = ClueRule.FREE
    #: Empty for the site's own zone.
    timezone: str = ""


class Challenge(NamedTuple):
    word: str
    clue: str
    rules: Rules


class Transfer(NamedTuple):
    stats: Stats
    preferences: Preferences
    dailies: Shelf
