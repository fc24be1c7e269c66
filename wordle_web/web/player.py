"""Who is asking, in which language, and when."""

from datetime import UTC, datetime
from typing import cast

from flask import g, request
from werkzeug.local import LocalProxy

from wordle_web.site import site
from wordle_web.state import Cookie
from wordle_web.store import Store


class Player:
    def __init__(self) -> None:
        self.site = site()
        # From the path, since an address that matches no route has a language too.
        first = request.path[1:].partition("/")[0]
        #: The language code at the start of the address, if there is one.
        self.prefix = first if first in self.site.editions else None
        self.edition = self.site.editions[self.prefix] if self.prefix else self.site.own
        self.language = self.edition.language
        self.dealer = self.site.dealers[self.edition.code]
        self.cookie = Cookie(self.site.sealer, self.edition.code, self.site.own.code)
        #: Read once, so that midnight cannot fall between two parts of a page.
        self.now = datetime.now(UTC)

    @property
    def store(self) -> Store:
        """For the pages that a site with no store does not offer."""
        return cast(Store, self.site.store)

    def prefix_for(self, code: str) -> str | None:
        """The prefix under which this browser sends its records for a language."""
        return None if code == self.site.own.code == self.cookie.main_language else code


#: The player of the current request, like Flask-Login's `current_user`.
player = cast(Player, LocalProxy(lambda: g.player))
