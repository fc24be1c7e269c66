"""The rules of the game, as pure values: no Flask, clock, file or randomness."""

from wordle_web.game.clues import Clue, Row, best_clues, score
from wordle_web.game.game import Game, GuessError, HintStep, Status, check_shape
from wordle_web.game.knowledge import Knowledge
from wordle_web.game.rules import ClueRule, Level, Rules
from wordle_web.game.stats import Stats, Tally

__all__ = [
    "Clue",
    "ClueRule",
    "Game",
    "GuessError",
    "HintStep",
    "Knowledge",
    "Level",
    "Row",
    "Rules",
    "Stats",
    "Status",
    "Tally",
    "best_clues",
    "check_shape",
    "score",
]
