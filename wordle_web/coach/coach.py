"""The questions that the coach answers."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from wordle_web.coach import wording
from wordle_web.coach.values import Hint, Position, Review, RowReview, Scorer
from wordle_web.game import Row
from wordle_web.words import Lexicon

if TYPE_CHECKING:
    from wordle_web.coach.adviser import Adviser

MOST_LISTED = 10


class Coach:
    """Safe to share between threads. A position always gets the same hint."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _adviser(self) -> "Adviser":
        # Imported here so that a site whose players never ask never loads NumPy.
        from wordle_web.coach.adviser import Adviser

        return Adviser(self._lexicon)

    def remaining(self, position: Position) -> int:
        """How many answers are still possible. If none is, how many dictionary words are."""
        return self._adviser.situation(position).remaining

    def hint(self, position: Position) -> Hint:
        return self._adviser.hint(position)

    def play(
        self, position: Position, scorer: Scorer, opener: str | None = None
    ) -> tuple[Row, ...]:
        """All the rows after following hints to the end. `opener` replaces the first hint."""
        while not position.is_over and (guess := opener or self.hint(position).guess):
            position, opener = position.after(Row(guess, scorer(guess))), None
        return position.rows

    def review(self, position: Position, scorer: Scorer) -> Review:
        """Judge each row of a finished game, then play the same word from the start."""
        coach_rows = self.play(position.rewound(0), scorer)
        if not self._adviser.situation(position).pool_fits:
            # Falling back from the first row on keeps the counts from rising halfway down.
            position = replace(position, whole_dictionary=True)
        turns = enumerate(position.rows)
        rows = tuple(self._review_row(position.rewound(turn), row) for turn, row in turns)
        return Review(rows, coach_rows)

    def _review_row(self, position: Position, row: Row) -> RowReview:
        pick = self._adviser.pick(position)
        if pick is None:
            return RowReview(row, 0, 0, None, None, None, wording.unlisted_verdict(row), ())
        before = self._adviser.situation(position)
        after = self._adviser.situation(position.after(row))
        played, picked = before.forecast(row.guess), before.forecast(pick)
        return RowReview(
            row=row,
            before=before.remaining,
            after=after.remaining,
            expected=played.expected,
            coach_guess=pick,
            coach_expected=picked.expected,
            verdict=wording.verdict(row, played, picked, after.remaining, position.guesses_left),
            candidates=after.listed() if after.remaining <= MOST_LISTED else (),
        )
