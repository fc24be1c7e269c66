"""The things that are stored, as plain values. An empty `language` means the site's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_web.game import ClueRule, Game, Outcome, Reveal, Rules, Stats

CHALLENGES_KEPT = 20


class PuzzleId(NamedTuple):
    kind: str
    #: The puzzle number for dailies and the archive; otherwise an arbitrary number.
    number: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}"


@dataclass(frozen=True)
class Shelf:
    """A player's games in one language. It holds answers, so it is always sealed."""

    games: Mapping[PuzzleId, Game] = field(default_factory=dict)
    #: The latest practice answers, oldest first.
    recent: tuple[str, ...] = ()
    #: Whether the player picked the practice length, instead of leaving it to the list.
    chose_length: bool = False

    def revealing(self, reveals: Mapping[str, tuple[Reveal, ...]]) -> Self:
        games = {p: replace(g, revealed=reveals.get(str(p), ())) for p, g in self.games.items()}
        return replace(self, games=games)

    def of_kind(self, kind: str) -> dict[PuzzleId, Game]:
        return {puzzle: game for puzzle, game in self.games.items() if puzzle.kind == kind}

    def would_drop_a_game(self, puzzle: PuzzleId) -> bool:
        """For a kind with one slot: whether another game is under way in it."""
        others = self.of_kind(puzzle.kind)
        return puzzle not in others and any(game.is_under_way for game in others.values())

    def with_game(self, puzzle: PuzzleId, game: Game, slots: int = 1) -> Self:
        """Keep `game`. When the slots of its kind are full, the lowest number makes way."""
        games = {**self.games, puzzle: game}
        others = [other for other in games if other.kind == puzzle.kind and other != puzzle]
        for dropped in sorted(others, reverse=True)[slots - 1 :]:
            del games[dropped]
        return replace(self, games=games)


@dataclass(frozen=True)
class Journal:
    """What has to be remembered of games that are in neither the stats nor the shelf."""

    #: The browser's time zone at the last daily move that told it.
    zone: str = ""
    #: The outcomes of recent challenges by their numbers, oldest first.
    challenges: Mapping[int, Outcome] = field(default_factory=dict)

    def after_challenge(self, number: int, outcome: Outcome) -> Self:
        """Record a challenge's result, unless it has one."""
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
    #: The stored number of its daily, if it is one.
    daily: int | None = None


class DayWord(NamedTuple):
    word: str
    #: Only an editor's word has these.
    spelling: str = ""
    riddle: str = ""
    article: str = ""
    note: str = ""

    @property
    def is_chosen(self) -> bool:
        return bool(self.spelling)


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
