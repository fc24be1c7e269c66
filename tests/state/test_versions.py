"""A rolling deploy or a rollback: what a newer release wrote is carried along untouched."""

import json

import pytest

from wordle_web.state.sealing import Purpose

pytestmark = pytest.mark.usefixtures("clock")


def stored(player, key, new_value=None):
    with player.client.session_transaction() as session:
        if new_value:
            session[key] = new_value
        return session.get(key)


@pytest.fixture
def sealer(app):
    return app.extensions["wordle_web"].sealer


@pytest.mark.parametrize("key", ["stats", "journal", "settings", "games", "medals"])
def test_a_newer_record_is_kept_while_the_player_goes_on(player, sealer, key):
    newer = json.dumps([9, "what the future holds"])
    if key == "games":
        newer = sealer.seal(Purpose.COOKIE, newer.encode())
    player.open()
    stored(player, key, newer)
    player.set(theme="dark")
    assert player.open("/daily").guess("crane", "float").html.html["data-theme"] == "dark"
    assert player.stats("daily") == (1, 1, 1, 1)
    assert stored(player, key) == newer


@pytest.mark.parametrize(
    "entry",
    [
        ["marathon", 7, "crane moist", 0, 0, 0, "normal", "free", 0],
        ["archive", 7, "crane moist", 0, 0, 0, "fiendish", "free", 0],
        ["duel", {"with": "a friend"}],
    ],
    ids=["kind", "level", "shape"],
)
def test_a_game_that_this_release_does_not_know_stays_beside_the_others(player, sealer, entry):
    def shelf():
        return json.loads(sealer.unseal(Purpose.COOKIE, stored(player, "games")))

    player.open().guess("crane")
    version, games, *rest = shelf()
    newer = json.dumps([version, [entry, *games], *rest])
    stored(player, "games", sealer.seal(Purpose.COOKIE, newer.encode()))
    assert len(player.open().guess("moist").rows) == 2
    assert entry in shelf()[1]


def test_new_facts_leave_the_old_records_as_version_1_had_them(player, sealer):
    player.set(theme="dark", interface="de")
    player.open("/daily").submit(action="suggest").guess("float")
    games = json.loads(sealer.unseal(Purpose.COOKIE, stored(player, "games")))
    assert games == [1, [["daily", 61, "float float", 0, 1, 0, "normal", "free", 0]], "", 0]
    assert json.loads(stored(player, "settings")) == [1, "dark", False, "", False, "free", ""]
    assert stored(player, "stats").startswith("[1,")


@pytest.mark.parametrize(("options", "version"), [({}, 1), ({"language": "es"}, 2)])
def test_a_token_is_written_in_the_oldest_version_that_holds_it(
    bundled_app, sealer, options, version
):
    token = bundled_app.test_client().post("/api/games", json=options).json["token"]
    assert json.loads(sealer.unseal(Purpose.API, token))[0] == version
