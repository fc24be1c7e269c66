"""Several sites, wrong keys and many languages in one browser: no cookie harms another."""

import pytest

from tests.keys import KEY, NEW, OLD, OTHER
from tests.player import Player
from tests.records import fullest_records, longest_set, plant
from wordle_web.languages import BUNDLED_CODES, bundled

pytestmark = pytest.mark.usefixtures("clock")

ONE_WIN = (1, 1, 1, 1)
NOTHING = (0, 0, 0, 0)


@pytest.mark.parametrize("key", [KEY, OTHER])
@pytest.mark.parametrize("first", ["http://localhost/", "http://localhost:8001/"])
@pytest.mark.parametrize("second", ["http://localhost:8002/", "http://localhost/class5/"])
def test_two_sites_on_one_host_keep_apart(app, site, key, first, second):
    here = Player(app, base_url=first)
    there = here.at(site("crane", SECRET_KEY=key), base_url=second)
    here.open("/daily").guess("float")
    assert there.open("/daily").rows == []
    assert there.open("/daily").guess("float", "crane").status == "won"
    assert here.stats("daily") == there.stats("daily") == ONE_WIN
    there.open("/forget").press("Yes")
    assert (here.stats("daily"), there.stats("daily")) == (ONE_WIN, NOTHING)


def test_stats_come_back_with_their_key_after_games_under_wrong_ones(app, site, player):
    player.open("/daily").guess("float")
    for key in (KEY[::-1], KEY.upper(), KEY + "!"):
        stranger = player.at(site("float", SECRET_KEY=key))
        assert stranger.stats("daily") == NOTHING
        stranger.open().guess("float")
        assert stranger.stats("practice") == ONE_WIN
    assert (player.stats("daily"), player.stats("practice")) == (ONE_WIN, NOTHING)


def test_forget_me_also_clears_what_waits_for_another_key(site, player):
    player.open("/daily").guess("float")
    player.at(site("float", SECRET_KEY=OTHER)).open("/forget").press("Yes")
    assert player.stats("daily") == NOTHING


def test_a_junk_cookie_of_the_same_name_is_passed_over(app, player):
    player.open().guess("float")
    client = app.test_client(use_cookies=False)
    reply = client.get("/stats", headers={"Cookie": f"wordle=junk; wordle={player.cookie}"})
    assert 'data-stat="played">1<' in reply.text
    assert "Set-Cookie" not in reply.headers


def test_playing_in_another_language_renews_the_main_cookie(site, clock):
    player = Player(site(SECRET_KEY=OLD))
    player.set(theme="dark")
    player.at(site(SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=OLD)).open("/es/").submit(level="hard")
    player = player.at(site(SECRET_KEY=NEW))
    assert player.open("/es/").html.html["data-theme"] == "dark"
    before = player.cookie
    clock("2026-09-01")
    player.open("/es/").submit(level="easy")
    assert player.cookie != before


def test_the_fullest_player_of_every_language_stays_within_every_limit(site, clock):
    clock("2036-01-05")
    # With no store, a set's link is at its longest.
    bundled_app = site(DATABASE="none")
    player = Player(bundled_app)
    for code in reversed(BUNDLED_CODES):
        plant(player, code, **fullest_records(bundled(code).language.letters, code == "en"))
    assert len(player.cookies) == 3 * len(BUNDLED_CODES) + 1

    def check(path, **fields):
        page = player.open(path)
        most = 10_500 if "/uk/s/" in path else 8500
        assert len(page.response.request.headers["Cookie"]) < most
        reply = player.client.post(page.html.form["action"], data=page.fields() | fields)
        assert (reply.status_code, "Set-Cookie" in reply.headers) == (303, True)
        assert len(str(reply.headers)) < 4096
        assert all(len(header) < 4096 for header in reply.headers.getlist("Set-Cookie"))

    for code, prefix in [("en", ""), ("uk", "/uk")]:
        letters = bundled(code).language.letters
        assert player.stats("daily", prefix)[0] == 1500
        check(f"{prefix}/", action="give_up")
        check(player.challenge(letters[:12], prefix, clue="ж" * 100), guess=letters[1:13])
        link = longest_set(Player(bundled_app), letters, prefix)
        assert 1950 < len(link) <= 2000
        board = player.begin(link, "Kim")
        check(board.response.request.full_path, guess=letters[:12])
    check("/uk/forget")
    assert player.cookies == {}


def test_a_preference_rewrites_only_the_main_cookie(bundled_app):
    player = Player(bundled_app)
    page = player.open("/es/").submit(level="hard")
    reply = player.client.post("/es/", data=page.fields() | {"action": "own_keyboard"})
    assert [each.partition("=")[0] for each in reply.headers.getlist("Set-Cookie")] == ["wordle"]


def test_a_languages_cookie_also_waits_for_its_key(site):
    player = Player(site(SECRET_KEY=OLD))
    player.open("/es/daily").submit(action="give_up")
    rotated = site(SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=OLD)
    player.at(rotated).open().submit(level="hard")
    player.at(site(SECRET_KEY=NEW, SECRET_KEY_FALLBACKS="odl")).open("/es/").submit(level="hard")
    assert player.at(rotated).stats("daily", "/es") == (1, 0, 0, 0)


@pytest.mark.parametrize("address", ["/es", "/es/"])
def test_a_languages_cookie_reaches_its_board_whatever_the_main_cookies_path(site, address):
    player = Player(site(SESSION_COOKIE_PATH="/"), base_url="http://localhost/class5/")
    player.open("/es/").submit(level="hard")
    assert player.open(address).size == (4, 5)
