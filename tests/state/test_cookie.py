"""The cookie, and the places where Flask's defaults would hurt a player."""

import base64
import zlib

import pytest

from tests.keys import NEW, OLD
from tests.player import Page, Player


def readable_part(cookie):
    payload = cookie.lstrip(".").split(".")[0]
    data = base64.urlsafe_b64decode(payload + "==")
    return (zlib.decompress(data) if cookie.startswith(".") else data).decode()


def test_the_answer_cannot_be_read_while_the_game_runs(site):
    player = Player(site("quixotic"))
    for path in ("/", "/daily"):
        page = player.open(path).guess("absolute").press("Hint")
        assert "quixotic" not in (page.response.text + page.response.request.url).lower()
    for text in map(readable_part, player.cookies.values()):
        assert ("games" in text, "quixotic" in text.lower()) == (True, False)


def test_each_visitor_has_their_own_game(app):
    Player(app).open().guess("crane")
    assert Player(app).open().rows == []


def test_the_cookie_lasts_and_has_its_own_name(player, clock):
    header = player.client.get("/").headers["Set-Cookie"]
    assert header.startswith("wordle=")
    for attribute in ("Max-Age=34560000", "HttpOnly", "SameSite=Lax"):
        assert attribute in header
    assert "Secure" not in header


@pytest.mark.parametrize("when", ["2026-03-09", "2027-03-30", "2026-03-02 11:59"])
def test_an_open_tab_still_works_much_later_or_on_a_slower_clock(player, clock, when):
    tab = player.open().guess("crane")
    clock(when)
    assert len(tab.guess("moist").rows) == 2


@pytest.mark.parametrize(
    "path", ["/", "/daily", "/new", "/stats", "/archive", "/settings?notice=saved"]
)
def test_a_get_never_writes_the_cookie_back(player, path):
    player.open().guess("crane")
    response = player.client.get(path)
    assert "Set-Cookie" not in response.headers
    assert response.headers["Cache-Control"] == "no-store"


def test_an_accepted_guess_redirects(player):
    response = player.client.post("/", data=player.open().fields() | {"guess": "crane"})
    assert (response.status_code, response.location) == (303, "/")


def test_a_double_submit_plays_once_and_says_nothing(player):
    tab = player.open()
    tab.guess("crane")
    again = tab.guess("crane")
    assert (again.rows, again.alert) == (["crane --Y--"], None)


def test_a_stale_tab_spends_no_turn(player):
    one, other = player.open(), player.open()
    one.guess("crane")
    page = other.guess("moist")
    assert "out of date, so “MOIST” was not played" in page.alert
    assert page.rows == ["crane --Y--"]
    assert len(page.guess("moist").rows) == 2


def test_a_tab_from_an_earlier_game_cannot_touch_the_next(player):
    old = player.open()
    player.new_game()
    for page in (old.guess("crane"), old.press("Give up")):
        assert "out of date" in page.alert
        assert (page.status, page.rows) == ("playing", [])


def test_a_game_survives_a_restart_with_another_list(site):
    before = Player(site("zorbl"))
    before.open().guess("crane")
    after = Player(site("float"), before.cookie)
    assert after.open().guess("zorbl").status == "won"


def test_key_rotation_keeps_games_and_open_forms_and_seals_again(site):
    player = Player(site("float", SECRET_KEY=OLD))
    player.open("/daily").guess("moist")
    tab = player.open().guess("crane")
    tab.player = player.at(site("float", SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=f"x, {OLD}"))
    assert len(tab.guess("bulky").rows) == 2
    retired = player.at(site("float", SECRET_KEY=NEW))
    assert len(retired.open("/daily").rows) == 1


@pytest.mark.parametrize("damage", [lambda c: c[:-9], lambda c: c[9:], lambda c: "x", str.upper])
def test_a_damaged_cookie_gives_a_fresh_game(app, player, damage):
    player.open().guess("crane")
    page = Player(app, damage(player.cookie)).open()
    assert page.rows == []
    assert page.guess("float").status == "won"


def test_an_unreadable_seal_loses_the_games_but_not_the_stats(player):
    player.open().guess("float").press("New game").guess("crane")
    with player.client.session_transaction() as session:
        session["games"] = session["games"][:-5]
    assert player.open().rows == []
    assert player.stats("practice") == (1, 1, 1, 1)


@pytest.mark.parametrize("path", ["/", "/new", "/forget", "/settings", "/daily/2026-01-05"])
def test_a_post_from_another_site_cannot_replace_the_cookie(app, path):
    response = app.test_client().post(path, data={"guess": "crane"})
    assert (response.status_code, response.location) == (303, f"{path}?notice=expired")
    assert "Set-Cookie" not in response.headers


def test_a_wrong_csrf_token_changes_nothing(player):
    page = player.open().guess("crane").submit(guess="moist", csrf_token="wrong")
    assert "out of date" in page.alert
    assert len(page.rows) == 1


def test_blocked_cookies_are_named_as_the_cause(app):
    player = Player(app)
    player.client = app.test_client(use_cookies=False)
    assert "Cookies are blocked" in player.open().guess("crane").alert


def test_a_huge_form_is_refused(player):
    page = player.open().guess("crane").guess("x" * 5_000_000)
    assert page.response.status_code == 413
    assert "64 KB" in page.text()
    assert len(player.open().rows) == 1


@pytest.mark.parametrize("path", ["/", "/new", "/challenge", "/settings", "/transfer"])
@pytest.mark.parametrize("body", ['{"guess": 5, "word": [1], "code": {}}', "[" * 5000], ids=len)
def test_pages_do_not_read_json(player, path, body):
    headers = {"X-CSRFToken": player.open().fields()["csrf_token"]}
    response = player.client.post(
        path, data=body, content_type="application/json", headers=headers, follow_redirects=True
    )
    assert Page(player, response).response.status_code == 200
    assert player.open().rows == []
