"""The day's figures: how many played each daily here, and how they did.

`Figures` are the counts, `FigureRepository` keeps them in the store, and a `Scoreboard` stands
between that and a game, so that a game waits for the store only a moment.
"""

from wordle_web.figures.records import FEWEST_SHOWN, Event, Figures
from wordle_web.figures.repository import FigureRepository
from wordle_web.figures.scoreboard import Scoreboard

__all__ = ["FEWEST_SHOWN", "Event", "FigureRepository", "Figures", "Scoreboard"]
