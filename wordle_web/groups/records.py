"""The parts of a group, as plain values. Days and weeks are given by puzzle number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from wordle_web.game import Level, Outcome, Row, score


class Details(NamedTuple):
    """What is true of a group as a whole."""

    title: str
    language: str
    #: How many days count, from Monday.
    days_a_week: int
    #: The half of the group's link that can be replaced.
    invite: str


class DailyResult(NamedTuple):
    """How a member did in one daily. Of an older one, only the outcome may be known."""

    outcome: Outcome
    #: The answer, and then each guess.
    words: str = ""
    hints: int = 0
    skill: int | None = None
    luck: int | None = None

    @property
    def score(self) -> str:
        return f"{self.outcome or 'X'}/{Level.NORMAL.guesses}"

    @property
    def rows(self) -> list[Row]:
        words = self.words.split()
        return [Row(guess, score(guess, words[0])) for guess in words[1:]]


@dataclass(frozen=True)
class Member:
    name: str
    #: In order of joining.
    rank: int
    #: The Monday of the first week that she can win, and is charged for her misses in.
    since: int
    #: Her results of the last few weeks, by puzzle number.
    results: Mapping[int, DailyResult] = field(default_factory=dict)
    #: The dailies that she has begun, and so has a day longer to finish.
    begun: tuple[int, ...] = ()
    #: Her other ids: one for the browser that she joined in, and those of members merged into her.
    aliases: tuple[str, ...] = ()
    #: How many days before that Monday her dailies are posted too, since she came as a week ended.
    early_days: int = 0
    #: Whether she was named to run the group, or named another.
    is_named_owner: bool = False
    #: Whether she has said that she has her own link somewhere safe.
    has_kept_link: bool = False

    @property
    def first_day(self) -> int:
        return self.since - self.early_days


class PastWins(NamedTuple):
    """How many weeks each member won before a Monday, so that old results need not be kept."""

    before: int = 0
    by_member: Mapping[str, int] = {}


class Ending(StrEnum):
    """How a browser came to be out of a group, other than by leaving it."""

    REMOVED = "removed"
    #: The member replaced her own link, in another browser.
    REPLACED = "replaced"
    DELETED = "deleted"


class FormerMembers(NamedTuple):
    """Who has left or been removed, which tells their browsers to forget the group."""

    #: With their aliases, oldest first.
    ids: tuple[str, ...] = ()
    #: How those of them ended that did not leave by their own choice.
    endings: Mapping[str, Ending] = {}


class Membership(NamedTuple):
    """What a browser keeps of a group that it is in."""

    group: str
    member: str
    language: str


class GroupNote(NamedTuple):
    """What a browser remembers of a group, so as to name it when the store no longer can."""

    title: str = ""
    ending: Ending | None = None
    #: Whether the player has dismissed the news of that.
    is_read: bool = False
