"""Reviewing one row: the figures come from the solver, and the verdict from them."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from wordle_web.coach import scores
from wordle_web.coach.forecasts import Forecast
from wordle_web.coach.hints import Rarity, Style
from wordle_web.coach.position import Position, wins
from wordle_web.coach.reviews import Listing, RowReview
from wordle_web.coach.verdicts import JUST_GOOD, PRAISE, Shortfall, Verdict, grade
from wordle_web.game import Row

if TYPE_CHECKING:
    from wordle_web.coach.solver import Solver

#: So few candidates that a player could name them all.
FEW = 10
#: So few that trying one is plainly worth it.
VERY_FEW = 4


@dataclass(frozen=True)
class Reviewer:
    solver: "Solver"
    style: Style
    listing: Listing

    def review(self, position: Position, row: Row) -> RowReview:
        """Review a row, in the `position` in which it was played."""
        shown = tuple(each for each in position.shown if each.turn == len(position.rows))
        return replace(self._review(position, row), shown=shown)

    def _review(self, position: Position, row: Row) -> RowReview:
        pick = self.solver.pick(position, self.style)
        if pick is None:
            verdict = _by_clues_alone(position, row.guess)
            return RowReview(row=row, listing=self.listing, verdict=verdict, before=0, after=0)
        # A player is measured against a word that they could have known.
        rival = pick.word if pick.word == row.guess else pick.instead_of or pick.word
        can_name_rival = rival != row.guess and pick.rarity is not Rarity.NO_FAMILIAR_WORD_FITS
        before, after = self.solver.sieve(position), self.solver.sieve(position.after(row))
        played = before.forecast(row.guess)
        shortfall = self._shortfall(position, row.guess, played, rival)
        verdict = self._judge(position, row.guess, played, rival, shortfall)
        is_counted = self.listing is not Listing.UNLISTED
        left = 0 if wins(row) else after.remaining
        is_worth_listing = is_counted and not (wins(row) and self.style is Style.FAMILIAR)
        return RowReview(
            row=row,
            listing=self.listing,
            verdict=verdict,
            before=before.remaining,
            after=after.remaining,
            expected=played.expected,
            coach_guess=rival,
            coach_expected=before.forecast(rival).expected,
            candidates=after.listed() if is_worth_listing and after.remaining <= FEW else (),
            skill=scores.skill(shortfall) if is_counted else None,
            luck=scores.luck(played, left) if is_counted else None,
            is_off_list=self._is_certain and _passes_for_candidate(position, row.guess, played),
            coach_alternative=rival if can_name_rival and is_counted and not wins(row) else None,
        )

    @property
    def _is_certain(self) -> bool:
        return self.listing is Listing.ANSWER_LIST

    def _is_in_the_dark(self, position: Position) -> bool:
        """Whether a guess cannot be judged, as any after the opener at an unlisted word."""
        return self.listing is Listing.UNLISTED and bool(position.rows)

    def _shortfall(self, position: Position, guess: str, played: Forecast, rival: str) -> Shortfall:
        """How far a guess falls short among all candidates or, up to "good", the familiar ones.

        In a challenge a player may sensibly doubt that a friend chose a rare word.
        """
        if guess == rival:
            return Shortfall(guesses=0, risk=0)
        if position.guesses_left == 1 or self._is_in_the_dark(position):
            return Shortfall(guesses=0 if position.fits(guess) else 1, risk=0)
        passes = _passes_for_candidate(position, guess, played)
        compare = partial(self.solver.compare, position, guess, rival, as_candidate=passes)
        shortfall = Shortfall.between(*compare(familiar_only=False))
        if self._is_certain or grade(shortfall) in PRAISE:
            return shortfall
        among_familiar = Shortfall.between(*compare(familiar_only=True))
        return min(shortfall, max(among_familiar, Shortfall(JUST_GOOD, risk=0)))

    def _judge(
        self, position: Position, guess: str, played: Forecast, rival: str, shortfall: Shortfall
    ) -> Verdict:
        if self._is_in_the_dark(position):
            return _by_clues_alone(position, guess)
        if guess == rival:
            return Verdict.OWN_PICK
        if position.guesses_left == 1:
            return _by_clues_alone(position, guess)
        passes = _passes_for_candidate(position, guess, played)
        if played.expected == played.before:
            if passes or not self._is_certain:
                # New letters are no merit in a guess that could tell nothing.
                return Verdict.FITTED if position.fits(guess) else Verdict.DID_NOT_FIT
            return Verdict.MISSED if played.before == 1 else Verdict.WASTED
        verdict = grade(shortfall)
        # However well it splits the words, a player who overlooked a hint should not be cheered.
        if verdict in PRAISE and not position.keeps_shown(guess):
            return _by_clues_alone(position, guess)
        is_sound_probe = not (played.could_win or passes) and played.expected == 1
        if verdict not in PRAISE and is_sound_probe and played.before <= VERY_FEW:
            return Verdict.CAUTIOUS
        return verdict


def _passes_for_candidate(position: Position, guess: str, played: Forecast) -> bool:
    """Whether the guess was a probe that the player will have hoped to win with."""
    is_late = bool(position.rows) and (played.before <= FEW or position.guesses_left == 1)
    return is_late and not played.could_win and position.fits(guess)


def _by_clues_alone(position: Position, guess: str) -> Verdict:
    fits = position.fits(guess)
    if position.guesses_left == 1:
        return Verdict.LAST_GUESS_FITTED if fits else Verdict.LAST_GUESS_DID_NOT_FIT
    if fits:
        return Verdict.FITTED
    untried = set(guess).difference(*(row.guess for row in position.rows))
    return Verdict.TRIED_NEW_LETTERS if untried else Verdict.DID_NOT_FIT
