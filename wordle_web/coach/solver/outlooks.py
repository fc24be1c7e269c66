"""How many guesses a game still needs after a given word, which is what a verdict goes by."""

from math import log

import numpy as np

from wordle_web.coach.forecasts import Outlook
from wordle_web.coach.position import Position
from wordle_web.coach.solver.ranking import MOST_RANKED
from wordle_web.coach.solver.search import Search
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.tree import LOSS, Tree
from wordle_web.languages.lexicon import USUAL_LENGTH

#: The work allowed for following up one word.
BUDGET = 6_000

#: A fit to the coach's own games. A group up to this size nearly always has a member that tells
#: the rest apart. Past it the guesses needed grow with the logarithm of the size, and more slowly
#: for each letter that the words have.
EASY_GROUP = 3
GROWTH_AT_USUAL_LENGTH = 0.2
GROWTH_KEPT_PER_LETTER = 0.6


def compare(
    sieve: Sieve, position: Position, word: str, rival: str, *, as_candidate: bool
) -> tuple[Outlook, Outlook]:
    """The outlooks of two words. `as_candidate` supposes that `word` could have won too."""
    is_added = as_candidate and not sieve.could_win(word)
    if sieve.remaining + is_added > MOST_RANKED:
        return (
            Outlook(estimated_guesses(sieve, word), risk=0),
            Outlook(estimated_guesses(sieve, rival), risk=0),
        )
    added = sieve.encode(*[word] * is_added)
    guesses = np.hstack([added, sieve.guesses(), sieve.encode(word, rival)])
    tree = Tree(guesses, sieve.remaining + is_added, position)
    *_, word_column, rival_column = range(guesses.shape[1])
    return _searched(tree, word_column), _searched(tree, rival_column)


def _searched(tree: Tree, guess: int) -> Outlook:
    losses, guesses = divmod(Search(tree, BUDGET).plan_for(guess).cost, LOSS)
    candidates = len(tree.root.group)
    return Outlook(guesses / candidates, risk=losses / candidates)


def estimated_guesses(sieve: Sieve, word: str) -> float:
    """The guesses needed, from the sizes of the word's groups, when a search would be too slow."""
    forecast = sieve.forecast(word)
    later = sum(ways * _guesses_for(size, sieve.length) for size, ways in forecast.ways.items())
    return 1 + later / sum(forecast.ways.values()) - forecast.could_win / forecast.before


def _guesses_for(size: int, length: int) -> float:
    """
    >>> [round(_guesses_for(size, length=5), 1) for size in (1, 2, 20, 200)]
    [1.0, 1.5, 2.3, 2.8]
    """
    growth = GROWTH_AT_USUAL_LENGTH * GROWTH_KEPT_PER_LETTER ** (length - USUAL_LENGTH)
    at_best = (2 * size - 1) / size
    return at_best + growth * log(max(size / EASY_GROUP, 1))
