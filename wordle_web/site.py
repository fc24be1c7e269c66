"""What start-up builds and every request shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property
from typing import cast

from flask import current_app, request

from wordle_web.classroom.recent import RecentCopies
from wordle_web.config import Feature, Settings
from wordle_web.daily import Clock
from wordle_web.dealing import Calendar, Dealer
from wordle_web.edition import Edition
from wordle_web.figures import FigureRepository, Scoreboard
from wordle_web.languages import BUNDLED_CODES, Language, bundled
from wordle_web.languages.daily import FIRST_DAY, puzzle_number
from wordle_web.messages.i18n import Interface, bundled_interface
from wordle_web.state import Sealer
from wordle_web.store import Store

EXTENSION = "wordle_web"
NEED_A_STORE = ("groups", "figures")


@dataclass(frozen=True)
class Site:
    settings: Settings
    sealer: Sealer
    #: By code, the site's own language first.
    editions: Mapping[str, Edition]
    #: Every game plays without it.
    store: Store | None
    #: For the site's own language.
    calendar: Calendar | None
    daily_secret: str = field(repr=False)
    recent_copies: RecentCopies = field(default_factory=RecentCopies)

    @cached_property
    def first_number(self) -> int:
        """The stored number of the puzzle that the site calls its first."""
        return puzzle_number(self.settings.first_day)

    @cached_property
    def own(self) -> Edition:
        return next(iter(self.editions.values()))

    @cached_property
    def dealers(self) -> dict[str, Dealer]:
        return {
            code: Dealer(
                each, self.daily_secret, self.store, self.calendar if each is self.own else None
            )
            for code, each in self.editions.items()
        }

    def __post_init__(self) -> None:
        # Two first requests must not each make their own, or one's queue would be lost.
        self.scoreboards  # noqa: B018

    @cached_property
    def scoreboards(self) -> dict[str, Scoreboard]:
        """By language. A site that keeps no figures has none."""
        if not (self.store and self.offers("figures")):
            return {}
        dealers = self.dealers.items()
        return {code: Scoreboard(FigureRepository(self.store, d.series)) for code, d in dealers}

    def offers(self, feature: Feature) -> bool:
        has_what_it_needs = bool(self.store) or feature not in NEED_A_STORE
        return has_what_it_needs and feature not in self.settings.disable

    def clock(self, now: datetime, player_zone: tzinfo | None = None) -> Clock:
        past_date = self.store.past_date() if self.store else FIRST_DAY
        return Clock(now, self.first_number, self.settings.named_zone, player_zone, past_date)

    def edition_of(self, code: str) -> Edition | None:
        """The edition for a stored record, where no code means the site's own."""
        return self.editions.get(code or self.own.code)

    def interface(self, code: str) -> Interface:
        return self.editions[code].interface if code in self.editions else bundled_interface(code)

    @cached_property
    def interface_languages(self) -> list[Language]:
        """The languages that menus come in: ours, and those that the host has translated."""
        hosts = (e.interface.language for e in self.editions.values() if not e.folder.is_bundled)
        every = [*(bundled(code).language for code in BUNDLED_CODES), *hosts]
        return list({language.code: language for language in every}.values())

    def shown_number(self, number: int) -> int:
        return number - self.first_number + 1

    def shared_name(self, name: str, edition: Edition) -> str:
        """What other people are told that a game is, as in "Wordle Web 61 (Español)"."""
        name = f"{self.settings.title} {name}"
        return name if edition is self.own else f"{name} ({edition.language.name})"


def site() -> Site:
    return cast(Site, current_app.extensions[EXTENSION])


def absolute(path: str) -> str:
    """Make a path into an address for other people."""
    scheme = "https" if site().settings.https else request.scheme
    # Werkzeug has no host for a name with an underscore, which school networks do have.
    return f"{scheme}://{request.host or request.headers.get('Host', 'localhost')}{path}"
