"""The things that are stored, as plain values. An empty `language` means the site's own."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_web.game import ClueRule, Day, Game, Outcome, Reveal, Rules, Stats

CHALLENGES_KEPT = 20
DAILY, ARCHIVE, CHALLENGE = "daily", "archive", "challenge"
#: How many games of a kind are kept, if more than one. Three dailies can be open at once, while the
#: one before them is being finished.
SLOTS = {DAILY: 4, CHALLENGE: 3}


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

    def of_kind(self, *kinds: str) -> dict[PuzzleId, Game]:
        return {puzzle: game for puzzle, game in self.games.items() if puzzle.kind in kinds}

    def with_dailies_of(self, other: "Shelf") -> Self:
        """Keep the newest dailies of both shelves, each as far as it got on either."""
        theirs = other.of_kind(DAILY)
        games = {**self.games}
        games |= {p: max(game, games.get(p, game), key=_how_far) for p, game in theirs.items()}
        old = sorted(puzzle for puzzle in games if puzzle.kind == DAILY)[: -SLOTS[DAILY]]
        return replace(self, games={p: game for p, game in games.items() if p not in old})

    def displaced_by(self, puzzle: PuzzleId) -> PuzzleId | None:
        """The game that makes way for this one: a finished one first, and then the oldest."""
        others = self.of_kind(puzzle.kind)
        if puzzle in others or len(others) < SLOTS.get(puzzle.kind, 1):
            return None
        if puzzle.kind == DAILY:
            return min(others)
        return min(others, key=lambda other: others[other].is_under_way)

    def with_game(self, puzzle: PuzzleId, game: Game) -> Self:
        gone = {puzzle, self.displaced_by(puzzle)}
        others = {other: each for other, each in self.games.items() if other not in gone}
        return replace(self, games={**others, puzzle: game})


def _how_far(game: Game) -> tuple[object, ...]:
    """Rank two tries at one puzzle, so that every device keeps the same one."""
    result = Day(game.won_in, counts=game.is_over).merit
    return result, len(game.guesses), game.hints, game.hint_step, game.guesses, game.revealed


class Played(NamedTuple):
    """What passes between a player's devices, in one language."""

    stats: Stats = Stats()
    dailies: Shelf = Shelf()

    def __or__(self, other: "Played") -> "Played":
        return Played(self.stats | other.stats, self.dailies.with_dailies_of(other.dailies))

    def joined(self, other: "Played") -> "Played":
        """Merge with what a device played before it was linked. See `Stats.joined`."""
        return Played(self.stats.joined(other.stats), self.dailies.with_dailies_of(other.dailies))

    def includes(self, other: "Played") -> bool:
        """Whether the other has nothing to add to this."""
        return self == other or self | other == self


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
    #: The layout that she chose in each language, by its code, the first choice first.
    keyboards: Mapping[str, str] = field(default_factory=dict)
    own_keyboard: bool = False
    daily_clue_rule: ClueRule = ClueRule.FREE
    #: Empty to leave it to the site.
    timezone: str = ""
    #: Empty for the language of the game.
    interface: str = ""

    def keyboard(self, code: str, layouts: Collection[str]) -> str:
        """Pick a language's layout: her choice for it, or else for another, or else the first."""
        wanted = (self.keyboards.get(code, ""), *self.keyboards.values(), *layouts)
        return next(layout for layout in wanted if layout in layouts)


class ApiGame(NamedTuple):
    game: Game
    language: str = ""
    #: The stored number of its daily, if it is one.
    daily: int | None = None


class Challenge(NamedTuple):
    spelling: str
    riddle: str
    rules: Rules
    language: str = ""


class PastGame(NamedTuple):
    """A game that was played elsewhere, and typed in for a review."""

    game: Game
    language: str
