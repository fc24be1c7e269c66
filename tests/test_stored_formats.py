"""What people stored with a release must always open. Never edit or regenerate these samples."""

import json
from pathlib import Path

import pytest

from tests.player import Player

SAMPLES = json.loads((Path(__file__).parent / "fixtures" / "stored-v1.json").read_text())


@pytest.fixture
def app(site, clock):
    """The day that the samples were made, on a site whose list has changed since."""
    clock(SAMPLES["made_at"])
    return site("other", SECRET_KEY=SAMPLES["key"])


def assert_has_the_stats_settings_and_daily(player):
    assert player.stats("daily") == (2, 2, 2, 2)
    assert player.stats("practice") == (2, 1, 0, 1)
    assert player.open("/daily").share == "Wordle Web 62 2/6* 💡 1 hint\n\n⬛⬛🟦⬛⬛\n🟧🟧🟧🟧🟧"
    assert "puzzle 61, won in 1 guess" in player.open("/archive").text()
    assert {
        "theme": "dark",
        "high_contrast": "y",
        "keyboard": "azerty",
        "own_keyboard": "y",
        "daily_clue_rule": "reuse",
        "timezone": "Europe/Paris",
    }.items() <= player.open("/settings").fields().items()


def test_a_cookie(app):
    player = Player(app, SAMPLES["cookie"])
    assert_has_the_stats_settings_and_daily(player)
    assert player.open().text("h1") == "Practice Easy · strict · any letters"
    assert player.open().rows == ["aaaaa ---G-"]
    assert player.open(SAMPLES["challenge_link"]).rows == ["abandon YY---YG"]
    assert player.open("/daily/2026-01-01").guess("float").rows == ["moist -Y--G", "float GGGGG"]


def test_a_form_left_open(app):
    player = Player(app, SAMPLES["cookie"])
    player.client.post("/", data=SAMPLES["open_form"] | {"guess": "float"})
    assert player.open().status == "won"


def test_a_challenge_link(player):
    page = player.open(SAMPLES["challenge_link"])
    assert (page.text("h1"), page.text("#clue")) == ("Challenge Hard · reuse", "Clue: Irish ☘")
    assert page.guess("siobhan").status == "won"


def test_a_transfer_code(player):
    player.transfer(SAMPLES["transfer_code"])
    assert_has_the_stats_settings_and_daily(player)


def test_an_api_token(player):
    path = f"/api/games/{SAMPLES['api_token']}/guesses"
    game = player.client.post(path, json={"guess": "float"}).json
    assert (game["status"], game["guesses_left"], game["clue_rule"]) == ("won", 6, "reuse")
