"""A group: its rows in the store, and what a member's browser keeps of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle_web.game import Outcome, Row, score


class Membership(NamedTuple):
    group: str
    member: str
    language: str


class Charter(NamedTuple):
    title: str
    language: str
    #: Counted from Monday.
    days_a_week: int
    #: The half of the link that can be replaced.
    invite: str


class Post(NamedTuple):
    """One daily's result. Of one that was brought along, only the outcome may be known."""

    outcome: Outcome
    #: The answer, and then each guess.
    words: str = ""
    hints: int = 0
    skill: int | None = None
    luck: int | None = None

    @property
    def rows(self) -> list[Row]:
        words = self.words.split()
        return [Row(guess, score(guess, words[0])) for guess in words[1:]]


@dataclass(frozen=True)
class Member:
    name: str
    #: In order of joining. The first runs the group.
    rank: int
    #: The Monday of the first week that she takes part in, as a puzzle number.
    since: int
    #: By puzzle number, until `Honours` has counted their week.
    posts: Mapping[int, Post] = field(default_factory=dict)
    #: The dailies that she has begun, and so has a day longer to finish.
    begun: tuple[int, ...] = ()
    #: Her other ids: that of the browser that she joined in, and any member that was her too.
    aliases: tuple[str, ...] = ()


class Honours(NamedTuple):
    """The weeks that each member won before a Monday, so that old results need not be kept."""

    until: int
    weeks_won: Mapping[str, int]
