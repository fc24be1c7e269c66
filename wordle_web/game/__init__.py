"""The rules of the game, as pure values and facts: no sentences, Flask, clock, file or randomness.

A *clue* is the colour of a tile. The text that a setter gives with a word is a *riddle*.
"""

from wordle_web.game.clues import Clue, Row, best_clues, score
from wordle_web.game.game import Fault, Game, GuessError, HintStep, Reveal, Status, check_shape
from wordle_web.game.knowledge import Knowledge, LetterCount
from wordle_web.game.rules import ClueRule, Level, Rules
from wordle_web.game.stats import Outcome, Stats, Tally

__all__ = [
    "Clue",
    "ClueRule",
    "Fault",
    "Game",
    "GuessError",
    "HintStep",
    "Knowledge",
    "LetterCount",
    "Level",
    "Outcome",
    "Reveal",
    "Row",
    "Rules",
    "Stats",
    "Status",
    "Tally",
    "best_clues",
    "check_shape",
    "score",
]
