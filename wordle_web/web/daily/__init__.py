"""The daily: one word a day for everyone, its streak, and the archive of past days."""

from wordle_web.web.daily import archive, editor
from wordle_web.web.daily.views import blueprint

blueprint.add_url_rule("/archive", view_func=archive.archive)
blueprint.add_url_rule("/e/<token>", view_func=editor.editor)

__all__ = ["blueprint"]
