"""Choosing a guess for a person: a word that they know, and if possible one that could win."""

from typing import NamedTuple

import numpy as np

from wordle_web.coach.hints import Rarity
from wordle_web.coach.position import Position
from wordle_web.coach.solver.outlooks import estimated_guesses
from wordle_web.coach.solver.ranking import MOST_RANKED
from wordle_web.coach.solver.search import Plan, Search
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.strongest import (
    any_candidate_will_do,
    best_words,
    budget_for,
    may_open_into_trap,
    strongest_guess,
)
from wordle_web.coach.solver.tree import LOSS, Tree

#: How many guesses a game, on average, to give up for a word that could win.
WORTH_OF_A_CHANCE = 0.06
#: When every candidate is rare, how many to give up for a familiar probe.
WORTH_OF_A_FAMILIAR_WORD = 0.5
#: A rare word that cannot make the game safe must add this much to the chance of winning.
LEAST_RESCUED = 0.1


class Pick(NamedTuple):
    word: str
    rarity: Rarity | None = None
    #: The best familiar word, when it was passed over to avoid a loss.
    instead_of: str | None = None


def familiar_pick(sieve: Sieve, position: Position) -> Pick:
    seen = sieve.as_people_see_it()
    if any_candidate_will_do(seen, position):
        word = strongest_guess(seen, position)
    elif seen.remaining > MOST_RANKED:
        word = _choose_by_estimate(seen, position)
    else:
        tree = Tree.of(seen, position)
        plan = _choose_by_search(seen, tree, budget_for(position))
        word = seen.decode(tree.guesses, plan.guess)
        # Off the answer list no plan is sure to win, so a rare word would promise too much.
        if plan.losses and sieve.pool_fits:
            return _rescue(sieve, position, word, plan.losses)
    return Pick(word, None if sieve.is_familiar(word) else Rarity.NO_FAMILIAR_WORD_FITS)


def _allowance(seen: Sieve) -> float:
    """How much worse a word may be: familiar candidates go first, then probes, then rare ones."""
    return WORTH_OF_A_CHANCE if seen.pool_fits else WORTH_OF_A_FAMILIAR_WORD


def _choose_by_estimate(seen: Sieve, position: Position) -> str:
    best = strongest_guess(seen, position)
    preferred = seen.candidates() if seen.pool_fits else seen.probes()
    is_preferred = seen.could_win(best) == seen.pool_fits
    was_checked_for_traps = may_open_into_trap(position) and seen.pool_fits
    if is_preferred or was_checked_for_traps or not preferred.size:
        return best
    [rival] = best_words(seen, 1, preferred)
    extra = estimated_guesses(seen, rival) - estimated_guesses(seen, best)
    return rival if extra <= _allowance(seen) else best


def _choose_by_search(seen: Sieve, tree: Tree, budget: int) -> Plan:
    best = Search(tree, budget).best_plan()
    candidates, probes = np.split(np.arange(tree.guesses.shape[1]), [seen.remaining])
    preferred = candidates if seen.pool_fits else probes
    if best.guess in preferred:
        return best
    most = best.cost + int(_allowance(seen) * seen.remaining)
    return Search(tree, budget).best_plan_among(preferred, ceiling=most + 1) or best


def _rescue(sieve: Sieve, position: Position, word: str, losses: int) -> Pick:
    """Look among all words, since `word` and familiar ones after it lose some games."""
    # The more games are lost, the less hope there is that a long search saves them all.
    tree, budget = Tree.of(sieve, position), budget_for(position) // losses
    best = Search(tree, budget).best_plan()
    rescued = losses - best.losses
    if best.losses and rescued < LEAST_RESCUED * sieve.remaining:
        return Pick(word)
    # A rare word that can wait for a later turn will most likely never be needed.
    as_safe = (best.losses + 1) * LOSS
    familiar = sieve.familiar_guesses()
    plan = Search(tree, budget).best_plan_among(familiar, ceiling=as_safe) or best
    chosen = sieve.decode(tree.guesses, plan.guess)
    return Pick(chosen) if plan.guess in familiar else Pick(chosen, Rarity.AVOIDS_LOSS, word)
