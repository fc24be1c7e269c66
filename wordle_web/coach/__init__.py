"""Hints and reviews. The coach sees clues, never the answer, and loads NumPy only when asked."""

from wordle_web.coach.coach import Coach
from wordle_web.coach.values import Hint, Position, Review, RowReview, Scorer

__all__ = ["Coach", "Hint", "Position", "Review", "RowReview", "Scorer"]
