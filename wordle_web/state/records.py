"""The things that are stored, as plain values. An empty `language` means the site's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_web.game import ClueRule, Day, Game, Outcome, Reveal, Rules, Stats
from wordle_web.state.groups import Membership

CHALLENGES_KEPT = 20
DAILY, ARCHIVE = "daily", "archive"
#: Three puzzles can be open at once, while the one before them is being finished.
DAILY_SLOTS = 4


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
        old = sorted(puzzle for puzzle in games if puzzle.kind == DAILY)[:-DAILY_SLOTS]
        return replace(self, games={p: game for p, game in games.items() if p not in old})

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


class DeviceLink(NamedTuple):
    """A browser's place among a player's linked devices."""

    secret: str
    #: Until then, in seconds since 1970, another browser may yet accept its invitation.
    invites_until: int = 0
    #: Whether it has been through every language since it was linked.
    has_toured: bool = False


class Invitation(NamedTuple):
    until: int = 0
    #: The browser that made it. A site with no store leaves the rest empty.
    device: str = ""
    secret: str = ""
    label: str = ""
    last_departure: int = 0


@dataclass(frozen=True)
class Device:
    label: str = ""
    #: When it was linked, in seconds since 1970.
    since: int = 0
    #: By language.
    played: Mapping[str, Played] = field(default_factory=dict)
    is_gone: bool = False
    #: The secret of the devices that these were all joined to.
    moved_to: str = ""
    #: When any device was last unlinked, as far as this one knows.
    last_departure: int = 0
    groups: tuple[Membership, ...] = ()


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
    invitation: Invitation = Invitation()
