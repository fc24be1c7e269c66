"""The questions that the coach answers."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordle_web.coach.hints import Count, Hint, Style
from wordle_web.coach.memo import memoised
from wordle_web.coach.position import Position, Scorer, wins
from wordle_web.coach.reviewer import Reviewer
from wordle_web.coach.reviews import Ending, Listing, Review
from wordle_web.game import ClueRule, Row
from wordle_web.languages import Lexicon

if TYPE_CHECKING:
    from wordle_web.coach.solver import Solver

HINTS_KEPT = 512


class Coach:
    """Gives hints and reviews. Threads can share it, and a position always gets the same hint."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._solver = memoised(partial(_load_solver, lexicon))
        self._hint = memoised(self._explain_pick, HINTS_KEPT)

    def remaining(self, position: Position) -> int:
        """How many candidates there are."""
        return self.count(position).remaining

    def count(self, position: Position) -> Count:
        sieve = self._solver().sieve(position)
        return Count(sieve.remaining, is_certain=sieve.pool_fits)

    def hint(self, position: Position) -> Hint:
        """The strongest word, however rare."""
        return self._hint(position, Style.STRONGEST)

    def suggest(self, position: Position) -> Hint:
        """A familiar word, unless it takes a rare one to win."""
        return self._hint(position, Style.FAMILIAR)

    def play(
        self,
        position: Position,
        scorer: Scorer,
        opener: str | None = None,
        *,
        familiar: bool = False,
    ) -> tuple[Row, ...]:
        """All the rows after following hints, or suggestions. `opener` replaces the first."""
        if opener and not position.is_over:
            position = position.after(Row(opener, scorer(opener)))
        while pick := self._solver().pick(position, _style(familiar)):
            position = position.after(Row(pick.word, scorer(pick.word)))
        return position.rows

    def review(
        self, position: Position, scorer: Scorer, *, gave_up: bool = False, familiar: bool = True
    ) -> Review:
        """Judge each row of a finished game, and play the same word from the start."""
        coach_rows = self.play(replace(position, rows=(), shown=()), scorer, familiar=familiar)
        listing = self._locate(replace(position, rows=position.rows + coach_rows), scorer)
        # Counting one list from the first row on keeps the counts from rising halfway down.
        position = replace(position, whole_dictionary=listing is not Listing.ANSWER_LIST)
        reviewer = Reviewer(self._solver(), _style(familiar), listing)
        turns = enumerate(position.rows)
        rows = tuple(reviewer.review(position.rewound(turn), row) for turn, row in turns)
        return Review(rows, coach_rows, _ending(position, gave_up), listing)

    def _locate(self, position: Position, scorer: Scorer) -> Listing:
        """Which list has the game's word. The more rows there are, the fewer words need trying."""
        for whole_dictionary in (position.whole_dictionary, True):
            sieve = self._solver().sieve(replace(position, whole_dictionary=whole_dictionary))
            if any(wins(Row(word, scorer(word))) for word in sieve.listed()):
                return Listing.ANSWER_LIST if sieve.pool_fits else Listing.DICTIONARY
        return Listing.UNLISTED

    def _explain_pick(self, position: Position, style: Style) -> Hint:
        solver = self._solver()
        sieve, pick = solver.sieve(position), solver.pick(position, style)
        guesses_left = 0 if position.is_over else position.guesses_left
        hint = Hint(sieve.remaining, sieve.pool_fits, style=style, guesses_left=guesses_left)
        if pick is None:
            return hint
        forecast = sieve.forecast(pick.word)
        hint = replace(hint, guess=pick.word, expected=forecast.expected, rarity=pick.rarity)
        if forecast.could_win:
            return replace(hint, could_win=True)
        # Before the first row every word fits, but only the strict rule makes a point of that.
        minds_clues = bool(position.rows) or position.rules.clue_rule is ClueRule.STRICT
        return replace(
            hint,
            is_off_list=minds_clues and position.fits(pick.word),
            possible_answer=solver.best_candidate(position, style),
        )


def _load_solver(lexicon: Lexicon) -> "Solver":
    # Imported here so that a site whose players never ask never loads NumPy.
    from wordle_web.coach.solver import Solver

    return Solver(lexicon)


def _style(familiar: bool) -> Style:
    return Style.FAMILIAR if familiar else Style.STRONGEST


def _ending(position: Position, gave_up: bool) -> Ending:
    if position.is_won:
        return Ending.WON
    return Ending.GAVE_UP if gave_up or not position.is_over else Ending.LOST
