"""The pages of groups. Their rules are in `wordle_web.groups`."""

from wordle_web.web.groups import joining, page, posting, settings
from wordle_web.web.groups.links import blueprint

__all__ = ["blueprint", "joining", "page", "posting", "settings"]
