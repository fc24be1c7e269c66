"""The kinds of puzzle, one class each. They share one play flow, in views/play.py."""

from wordle_web.web.puzzles.base import Choice, Puzzle
from wordle_web.web.puzzles.challenge import ChallengePuzzle
from wordle_web.web.puzzles.daily import dated_puzzle
from wordle_web.web.puzzles.practice import PracticePuzzle
from wordle_web.web.puzzles.word_set import SetPuzzle, SetRun

__all__ = [
    "ChallengePuzzle",
    "Choice",
    "PracticePuzzle",
    "Puzzle",
    "SetPuzzle",
    "SetRun",
    "dated_puzzle",
]
