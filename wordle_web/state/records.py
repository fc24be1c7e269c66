"""The things that are stored, as plain values. An empty `language` means the site's own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_web.game import ClueRule, Game, Outcome, Rules, Stats

#: Zones are at most two days apart, so only the last few days can come round again.
DAYS_KEPT = 4
CHALLENGES_KEPT = 20


class PuzzleId(NamedTuple):
    #: Any name: a kind that this release does not know stays on the shelf.
    kind: str
    #: The puzzle number for dailies and the archive; otherwise an arbitrary number.
    number: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}"


@dataclass(frozen=True)
class Shelf:
    """A player's games in one language. It holds answers, so it is always sealed."""

    #: In the order they were begun.
    games: Mapping[PuzzleId, Game] = field(default_factory=dict)
    #: The latest practice answers, oldest first.
    recent: tuple[str, ...] = ()
    #: Whether the player picked the practice length, instead of leaving it to the list.
    chose_length: bool = False
    #: Games that a newer release wrote and this one cannot read, just as they were stored.
    foreign: tuple[object, ...] = ()

    @property
    def revealed(self) -> Mapping[str, tuple[int, ...]]:
        return {str(puzzle): game.revealed for puzzle, game in self.games.items() if game.revealed}

    def revealing(self, places: Mapping[str, tuple[int, ...]]) -> Self:
        games = {p: replace(g, revealed=places.get(str(p), ())) for p, g in self.games.items()}
        return replace(self, games=games)

    def of_kind(self, kind: str) -> dict[PuzzleId, Game]:
        return {puzzle: game for puzzle, game in self.games.items() if puzzle.kind == kind}

    def without(self, kind: str) -> Self:
        others = {puzzle: game for puzzle, game in self.games.items() if puzzle.kind != kind}
        return replace(self, games=others)

    def with_game(self, puzzle: PuzzleId, game: Game, slots: int) -> Self:
        """Keep `game`, dropping the oldest of its kind when the slots are full."""
        games = {**self.games, puzzle: game}
        for dropped in [other for other in games if other.kind == puzzle.kind][:-slots]:
            del games[dropped]
        return replace(self, games=games)


@dataclass(frozen=True)
class Journal:
    """What has to be remembered of games that are in neither the stats nor the shelf."""

    #: The time zone of the last daily move.
    zone: str = ""
    #: Recent dailies that the player had no fair chance to win, which a streak steps over.
    excused: tuple[int, ...] = ()
    #: Recent days that were played from the archive, and so can never count.
    seen: tuple[int, ...] = ()
    #: The outcomes of recent challenges by their numbers, oldest first.
    challenges: Mapping[int, Outcome] = field(default_factory=dict)

    def excusing(self, numbers: Iterable[int]) -> Self:
        return replace(self, excused=tuple(dict.fromkeys([*self.excused, *numbers]))[-DAYS_KEPT:])

    def seeing(self, number: int) -> Self:
        return replace(self, seen=tuple(sorted({*self.seen, number}))[-DAYS_KEPT:])

    def after_challenge(self, number: int, outcome: Outcome) -> Self:
        """A challenge keeps its first result."""
        outcomes = {**self.challenges, number: self.challenges.get(number, outcome)}
        return replace(self, challenges=dict(list(outcomes.items())[-CHALLENGES_KEPT:]))


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Preferences:
    """A player's choices, shared by all languages. The host's are `Settings`."""

    theme: Theme = Theme.SYSTEM
    high_contrast: bool = False
    #: A language that has no such layout uses its usual one.
    keyboard: str = ""
    own_keyboard: bool = False
    daily_clue_rule: ClueRule = ClueRule.FREE
    #: Empty to leave it to the site.
    timezone: str = ""
    #: Empty for the language of the game.
    interface: str = ""


class ApiGame(NamedTuple):
    game: Game
    language: str = ""


class Challenge(NamedTuple):
    spelling: str
    riddle: str
    rules: Rules
    language: str = ""


class Transfer(NamedTuple):
    stats: Stats
    preferences: Preferences
    dailies: Shelf
    journal: Journal
    language: str = ""
