"""Judging the choice of a guess, by what was known at the time."""

from enum import StrEnum, auto
from typing import NamedTuple

from wordle_web.coach.forecasts import Outlook


class Verdict(StrEnum):
    """What the coach makes of a guess. These are the API's verdict codes."""

    OWN_PICK = auto()
    EXCELLENT = auto()
    GOOD = auto()
    FAIR = auto()
    WEAK = auto()
    #: It made running out of guesses much likelier than the coach's pick did.
    RISKY = auto()
    #: A sound probe, when there were so few candidates that one was worth a try.
    CAUTIOUS = auto()
    #: Every candidate would have given it the same clues.
    WASTED = auto()
    #: There was one candidate, and this word did not even fit the clues.
    MISSED = auto()
    LAST_GUESS_FITTED = auto()
    LAST_GUESS_DID_NOT_FIT = auto()
    #: These three go by the clues alone, where the coach's lists are no fair test.
    FITTED = auto()
    TRIED_NEW_LETTERS = auto()
    DID_NOT_FIT = auto()


#: The verdicts that a player may be proud of.
PRAISE = frozenset({Verdict.OWN_PICK, Verdict.EXCELLENT, Verdict.GOOD, Verdict.LAST_GUESS_FITTED})
#: The verdicts that a player has most to learn from, the gravest first.
MISTAKES = (
    Verdict.LAST_GUESS_DID_NOT_FIT,
    Verdict.RISKY,
    Verdict.WASTED,
    Verdict.WEAK,
    Verdict.MISSED,
)

JUST_GOOD = 0.2
#: The most that a guess may fall short by, in guesses, for each grade. Past the last it is weak.
GRADES = ((0.06, Verdict.EXCELLENT), (JUST_GOOD, Verdict.GOOD), (0.45, Verdict.FAIR))
#: A lost game counts as this many guesses more.
GUESSES_PER_LOSS = 2
#: A guess is risky when it adds this much to the chance of losing.
RISKY = 0.1


class Shortfall(NamedTuple):
    """How much worse a guess is than the coach's pick. Below zero, it is better."""

    guesses: float
    risk: float

    @classmethod
    def between(cls, played: Outlook, pick: Outlook) -> "Shortfall":
        """
        >>> Shortfall.between(Outlook(2, risk=0.25), Outlook(1.5, risk=0))
        Shortfall(guesses=1.0, risk=0.25)
        """
        risk = played.risk - pick.risk
        return cls(played.guesses - pick.guesses + risk * GUESSES_PER_LOSS, risk)


def grade(shortfall: Shortfall) -> Verdict:
    """
    >>> grade(Shortfall(guesses=0.1, risk=0)).name
    'GOOD'
    """
    verdict = next((name for most, name in GRADES if shortfall.guesses <= most), Verdict.WEAK)
    return Verdict.RISKY if shortfall.risk >= RISKY and verdict not in PRAISE else verdict
