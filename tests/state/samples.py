"""Opening the samples of what earlier releases stored."""

import json

from tests.player import Player
from tests.processes import FIXTURES


def player_of(name, site, clock, **settings):
    samples = json.loads((FIXTURES / name).read_text())
    clock(samples["made_at"])
    player = Player(site("other", SECRET_KEY=samples["key"], **{"LANGUAGES": "es", **settings}))
    return with_cookies(player, samples["cookies"]), samples


def with_cookies(player, cookies):
    for cookie in cookies:
        player.client.set_cookie(cookie["name"], cookie["value"], path=cookie["path"])
    return player
