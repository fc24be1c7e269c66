"""The JSON API. It has no cookie: each call carries a sealed game, and stands alone.

What a player might read (refusals, reasons and verdicts) is in the language of the game.
"""

from wordle_web.api import days
from wordle_web.api.requests import render_error
from wordle_web.api.views import blueprint

__all__ = ["blueprint", "days", "render_error"]
