"""Reading a teacher's list. Its layout is guessed once, and she can overrule the guess.

A list is read into `SetLine`s, and written back in the *plain form*: one entry a line, with any
riddle after a dash. That form is then read with no guessing.
"""

from wordle_web.wordlists.sets.entries import FEWEST_LETTERS, MOST_LETTERS, SetLine, SetList
from wordle_web.wordlists.sets.reader import LIMITS, Source, all_text, guess, open_file, read_plain
from wordle_web.wordlists.sets.tables import Choices, Table

__all__ = [
    "FEWEST_LETTERS",
    "LIMITS",
    "MOST_LETTERS",
    "Choices",
    "SetLine",
    "SetList",
    "Source",
    "Table",
    "all_text",
    "guess",
    "open_file",
    "read_plain",
]
