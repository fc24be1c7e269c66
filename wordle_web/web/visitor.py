"""Who is asking, and in which language."""

from datetime import UTC, datetime

from flask import Request, request

from wordle_web.site import site
from wordle_web.state import Cookie

_KEY = "wordle_web.visitor"


class Visitor:
    def __init__(self, current: Request) -> None:
        #: The request itself, which is quicker to reach than through Flask's proxy.
        self.request = current
        self.site = site()
        # From the path, since an address that matches no route has a language too.
        first = current.path[1:].partition("/")[0]
        #: The language code at the start of the address, if there is one.
        self.prefix = first if first in self.site.editions else None
        self.edition = self.site.editions[self.prefix] if self.prefix else self.site.own
        self.language = self.edition.language
        self.cookie = Cookie(self.site.sealer, self.edition.code, self.site.own.code)
        #: Read once, so that midnight cannot fall between two parts of a page.
        self.now = datetime.now(UTC)

    def prefix_for(self, code: str) -> str | None:
        """The prefix under which this browser sends its records for a language."""
        return None if code == self.site.own.code == self.cookie.home else code


def visitor() -> Visitor:
    """Not kept in `g`, which outlives a request when a caller pushes its own app context."""
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    found: Visitor | None = current.environ.get(_KEY)
    if found is None:
        found = current.environ[_KEY] = Visitor(current)
    return found


def cookie() -> Cookie:
    return visitor().cookie
