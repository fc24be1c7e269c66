"""Skill and luck, each from 0 to 99."""

from collections import Counter

from wordle_web.coach.forecasts import Forecast
from wordle_web.coach.verdicts import Shortfall

BEST = 99


def skill(shortfall: Shortfall) -> int:
    """Score a guess: 99 gives nothing away against the coach, and 0 a whole guess.

    >>> [skill(Shortfall(guesses, risk=0)) for guesses in (-0.1, 0, 0.2, 1, 1.5)]
    [99, 99, 79, 0, 0]
    """
    return round(BEST * min(max(1 - shortfall.guesses, 0), 1))


def luck(forecast: Forecast, left: int) -> int:
    """How leaving so many candidates ranks among all that could have happened. A win leaves 0.

    An outcome as good counts half, so luck averages 50 whatever the guess.

    >>> catch = Forecast(could_win=True, before=3, ways={1: 1, 2: 2})
    >>> luck(catch, left=0), luck(catch, left=2)
    (82, 33)
    """
    ways = Counter(forecast.ways)
    if forecast.could_win:
        ways.update({0: 1, 1: -1})
    worse = sum(count for size, count in ways.items() if size > left)
    return round(BEST * (worse + ways[left] / 2) / ways.total())
