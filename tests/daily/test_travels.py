"""The streak's rule as a property: whoever wins on every local day never loses their streak."""

import random
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.player import Player

ZONES = [
    *("UTC", "Europe/Berlin", "America/New_York", "America/Los_Angeles", "Asia/Kolkata"),
    *("Australia/Sydney", "Pacific/Kiritimati", "Pacific/Pago_Pago"),
]


class Traveller:
    """Knows only their own calendar, and what the pages say."""

    def __init__(self, app, clock, chance):
        self.app, self.clock, self.chance = app, clock, chance
        self.player = Player(app)
        self.now, self.day = datetime(2026, 3, 1, tzinfo=UTC), date(2026, 3, 2)
        self.zone = chance.choice(ZONES)
        self.tells_zone = chance.choice(["never", "always", "sometimes"])
        self.wins, self.has_chosen = 0, False

    def live_a_day(self):
        if self.chance.random() < 0.3:
            self.zone = self.chance.choice(ZONES)
        midnight = datetime.combine(self.day, time(), ZoneInfo(self.zone)).astimezone(UTC)
        minute = self.chance.choice([0, 22 * 60 + 59, self.chance.randrange(23 * 60)])
        self.now = max(self.now, midnight + timedelta(minutes=minute))
        self.clock(f"{self.now:%Y-%m-%d %H:%M}")
        self.mind_the_zone()
        self.play(self.player.open("/daily"))
        self.day += timedelta(days=1)

    def mind_the_zone(self):
        sometimes = self.chance.choice(["script", "choice", "lapse", "new browser"])
        way = {"never": "lapse", "always": "script"}.get(self.tells_zone, sometimes)
        if way == "script":
            self.player.client.set_cookie("wordle-zone", self.zone)
        elif way == "lapse":
            self.player.client.delete_cookie("wordle-zone")
        elif way == "new browser":
            code, self.player = self.player.transfer_code(), Player(self.app)
            self.player.transfer(code)
        # A chosen zone is offered no later day, so whoever chose one keeps it true.
        self.has_chosen |= way == "choice"
        if self.has_chosen:
            self.player.set(timezone=self.zone)

    def play(self, page):
        if page.status == "playing":
            page = page.guess("float")
            self.wins += 1
        for link in page.html.select("main a[href^='/daily/']"):
            day = date.fromisoformat(link["href"][7:17])
            if "review" not in link["href"] and day <= self.day:
                self.play(self.player.open(link["href"]))
                return


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 120))]
)
def test_the_streak_equals_the_wins(app, clock, seed):
    traveller = Traveller(app, clock, random.Random(seed))
    for _ in range(12):
        traveller.live_a_day()
        assert traveller.player.stats("daily") == (traveller.wins,) * 4
    assert traveller.wins >= 11
