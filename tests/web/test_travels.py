"""A player who wins every daily that they are shown, through random zones, keys and browsers."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.player import Player

ZONES = ["UTC", "America/New_York", "Australia/Sydney", "Pacific/Kiritimati", "Pacific/Pago_Pago"]


class Traveller:
    """The model is two sets of puzzle numbers: those won, and those begun."""

    def __init__(self, site, clock, chance):
        self.site, self.clock, self.chance = site, clock, chance
        self.now, self.zone, self.keys = datetime(2026, 3, 2, 12, tzinfo=UTC), "UTC", ["first"]
        self.player = Player(self.app())
        self.won, self.tabs = set(), {}

    def app(self, key=None):
        fallbacks = [] if key else self.keys[:-1]
        return self.site("float", SECRET_KEY=key or self.keys[-1], SECRET_KEY_FALLBACKS=fallbacks)

    def begin(self):
        page = self.player.open("/daily")
        title, number, *_ = page.text("h1").split()
        # Only a day that was excused or has lost its rows is offered again, and it does not count.
        if title == "Daily" and page.status == "playing" and not page.rows:
            self.tabs[int(number)] = page.guess("crane")

    def finish(self):
        for number in self.chance.sample(sorted(self.tabs), len(self.tabs)):
            tab = self.tabs.pop(number)
            page = self.player.open(tab.html.form["action"])
            assert page.rows == tab.rows
            assert page.guess("float").status == "won"
            self.won.add(number)

    def sleep(self):
        """Win today's puzzle, and wake at any hour of tomorrow."""
        self.begin()
        self.finish()
        here = self.now.astimezone(ZoneInfo(self.zone)) + timedelta(days=1)
        self.now = here.replace(hour=self.chance.randrange(24)).astimezone(UTC)
        self.clock(f"{self.now:%Y-%m-%d %H:%M}")

    def travel(self):
        self.zone = self.chance.choice(ZONES)
        self.player.set(timezone=self.zone)

    def rotate_key(self):
        self.keys.append(f"key {len(self.keys)}")
        self.player = self.player.at(self.app())

    def mistype_key(self):
        stranger = self.player.at(self.app("mistyped"))
        stranger.client.post("/new", data=stranger.open("/new").fields())

    def change_browser(self):
        code, self.player = self.player.transfer_code(), Player(self.app())
        self.player.transfer(code)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_every_win_counts_once_and_the_streak_never_breaks(site, clock, seed):
    chance = random.Random(seed)
    traveller = Traveller(site, clock, chance)
    weights = {"sleep": 8, "travel": 8, "begin": 4, "finish": 2, "change_browser": 2}
    weights |= {"rotate_key": 1, "mistype_key": 1}
    for step in chance.choices(list(weights), list(weights.values()), k=70):
        getattr(traveller, step)()
        played, wins, streak, best = traveller.player.stats("daily")
        assert played == wins == len(traveller.won), step
        assert traveller.tabs or streak == best == wins, step
