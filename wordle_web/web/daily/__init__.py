"""The daily: one word a day for everyone, its streak, and the archive of past days."""

from wordle_web.web.daily import archive, editor
from wordle_web.web.daily.views import blueprint

__all__ = ["archive", "blueprint", "editor"]
