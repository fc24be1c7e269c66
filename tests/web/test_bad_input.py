"""Bad values at every way in: no 500, no traceback, and nothing saved is lost."""

import json
from urllib.parse import quote

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from itsdangerous import URLSafeTimedSerializer

from tests.player import Player

odd_text = st.text(max_size=30) | st.sampled_from(
    ["", " ", "\x00", "-1", "9" * 5000, "%s{0}", "../..", "<b>", "İİİİİ", "ß", "any", "delete"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | odd_text | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(odd_text, inner, max_size=3),
    max_leaves=12,
)
BOARD_FIELDS = ["csrf_token", "puzzle", "turn", "rules", "guess", "tile0", "tile4"]
BOARD_FIELDS += ["key", "action", "level", "clue_rule", "returned"]
FORMS = ["/", "/daily", "/daily/2026-01-01", "/new", "/challenge", "/transfer"]
FORMS += ["/sets", "/stats/bring"]


@pytest.fixture(scope="module")
def saved(app):
    """The cookies of a player with something to lose."""
    player = Player(app)
    player.open().guess("float").press("New game")
    player.open("/daily/2026-01-01").guess("crane")
    return player.cookies


def returning(app, cookies):
    player = Player(app)
    for name, value in cookies.items():
        player.client.set_cookie(name, value)
    return player


def assert_nothing_lost(player):
    assert player.stats("practice") == (1, 1, 1, 1)
    assert player.open("/daily/2026-01-01").rows == ["crane --Y--"]


@st.composite
def damaged(draw, text):
    # A token's length varies from run to run, and what is drawn must not.
    start, last = sorted(draw(st.integers(-500, 500)) % len(text) for _ in range(2))
    stop = last + 1
    other = text[:start] + draw(st.text("AB_-.=é", max_size=3)) + text[stop:]
    # A full stop after a whole link is forgiven.
    return other if other.rstrip(".") != text else ""


@settings(max_examples=200)
@given(data=st.data())
def test_any_request_to_any_route(app, saved, data):
    rule = data.draw(st.sampled_from(list(app.url_map.iter_rules())))
    path = rule.rule.replace("path:", "").replace("<any('en'):language>", "en")
    for name in sorted(rule.arguments):
        path = path.replace(f"<{name}>", quote(data.draw(odd_text), safe=""))
    player = returning(app, saved)
    response = player.client.open(
        path,
        method=data.draw(st.sampled_from(["GET", "GET", "POST", "HEAD", "PUT", "OPTIONS"])),
        query_string=data.draw(
            st.dictionaries(
                st.sampled_from(["notice", "game", "at", "month", "word", "v"]), odd_text
            )
        ),
        data=data.draw(st.binary(max_size=20)),
        content_type=data.draw(st.sampled_from(["multipart/form-data; boundary=x", "text/plain"])),
    )
    assert response.status_code < 500
    # /transfer adds a cookie of its own, for the link that it offers.
    assert player.cookies.items() >= saved.items()


@pytest.mark.parametrize("path", [*FORMS, "/settings"])
@pytest.mark.slow
@settings(max_examples=30)
@given(data=st.data())
def test_any_value_in_any_field(app, saved, path, data):
    player = returning(app, saved)
    page = player.open(path)
    is_board = page.html.select("#board")
    names = (
        BOARD_FIELDS if is_board else sorted({f["name"] for f in page.html.select("form [name]")})
    )
    changes = data.draw(st.dictionaries(st.sampled_from(names), odd_text | st.none(), max_size=3))
    assert page.submit(**changes).response.status_code == 200
    assert_nothing_lost(player)


@pytest.mark.slow
@given(data=st.data())
def test_any_damage_to_a_cookie(app, saved, data):
    page = returning(app, {name: data.draw(damaged(text)) for name, text in saved.items()}).open()
    assert page.guess("float").status == "won"


@settings(max_examples=60)
@given(
    key=st.sampled_from(
        ["games", "stats", "journal", "settings", "csrf_token", "player", "language", "site"]
    ),
    value=json_values,
)
def test_any_value_in_a_correctly_signed_cookie(app, saved, key, value):
    # Only Flask-WTF writes its token, and it cannot sign half of a surrogate pair.
    assume(key != "csrf_token" or "\\ud800" not in json.dumps(value))
    options = {"serializer": json, "signer_kwargs": {"key_derivation": "hmac"}}
    signer = URLSafeTimedSerializer(app.secret_key, "cookie-session", **options)
    for stored in (value, json.dumps(value), json.dumps([1, *[value] * 6]), json.dumps([2])):
        player = Player(app, signer.dumps(signer.loads(saved["wordle"]) | {key: stored}))
        assert {player.open(path).response.status_code for path in ("/", "/stats")} == {200}


@pytest.mark.slow
@settings(max_examples=40)
@given(data=st.data())
def test_any_damage_to_a_link_a_code_or_a_token(app_with_no_store, saved, data):
    # A short link forgives stray marks, so these are the sealed ones.
    app = app_with_no_store
    player = returning(app, saved)
    link = data.draw(damaged(player.challenge("float").rpartition("/")[2]))
    assert player.open(f"/c/{link}").response.status_code == 404
    link = data.draw(damaged(Player(app).word_set("float").rpartition("/")[2]))
    assert player.open(f"/s/{link}").response.status_code == 404
    code = data.draw(damaged(player.transfer_code()))
    assert player.open("/transfer").submit(code=code, confirmed="y").alert
    token = data.draw(damaged(player.client.post("/api/games").json["token"]))
    assert player.client.get(f"/api/games/{token}").status_code == 404
    assert player.cookies == saved


@given(
    name=st.sampled_from(["guess", "level", "length", "clue_rule", "any_letters", "language"]),
    value=json_values,
)
def test_any_json_for_the_api(app, name, value):
    client = app.test_client()
    token = client.post("/api/games").json["token"]
    for path in ("/api/games", f"/api/games/{token}/guesses"):
        for body in (value, {name: value}):
            response = client.post(path, data=json.dumps(body))
            assert response.status_code in {200, 201, 400, 413, 422}
            assert ("error" in response.json) == (response.status_code >= 400)
