"""Reviewing a game that was played elsewhere."""

from wordle_web.web.analysis.views import blueprint

__all__ = ["blueprint"]
