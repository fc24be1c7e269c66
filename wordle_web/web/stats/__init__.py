"""A player's stats: showing them, and taking them in from another Wordle."""

from wordle_web.web.stats import bring
from wordle_web.web.stats.views import blueprint

__all__ = ["blueprint", "bring"]
