"""The rules of the game, as pure values and facts: no sentences, Flask, clock, file or randomness.

A *clue* is the colour of a tile. The text that a setter gives with a word is a *riddle*.
"""

from wordle_web.game.base import Base
from wordle_web.game.clues import Clue, Row, best_clues, score
from wordle_web.game.game import Fault, Game, GuessError, HintStep, Reveal, Status, check_shape
from wordle_web.game.history import Day, History, Scores
from wordle_web.game.knowledge import Knowledge, LetterCount
from wordle_web.game.rules import ClueRule, Level, Rules
from wordle_web.game.stats import Practice, Stats
from wordle_web.game.tally import Outcome, Tally

__all__ = [
    "Base",
    "Clue",
    "ClueRule",
    "Day",
    "Fault",
    "Game",
    "GuessError",
    "HintStep",
    "History",
    "Knowledge",
    "LetterCount",
    "Level",
    "Outcome",
    "Practice",
    "Reveal",
    "Row",
    "Rules",
    "Scores",
    "Stats",
    "Status",
    "Tally",
    "best_clues",
    "check_shape",
    "score",
]
