"""What every kind of game shares: taking a move, showing the board, and reviewing it.

A kind is a `Puzzle`, a route that hands it to `play`, and a template that extends the board's.
"""

from wordle_web.web.board.puzzle import Puzzle
from wordle_web.web.board.views import accepted, play, render_board, review

__all__ = ["Puzzle", "accepted", "play", "render_board", "review"]
