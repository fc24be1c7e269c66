"""Headers, caching, proxies and the weight of the first board."""

import gzip
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from werkzeug import Response
from werkzeug.test import create_environ

from tests.player import Page, Player
from tests.processes import ROOT

PAGES = ["/", "/new", "/daily", "/archive", "/challenge", "/stats", "/settings", "/transfer"]
PAGES += ["/forget", "/help", "/credits", "/sets", "/stats/bring", "/nowhere"]


@pytest.mark.parametrize("path", [*PAGES, "/healthz", "/static/game.css", "/api/x", "/favicon.ico"])
def test_security_headers_are_on_every_reply(player, path):
    player.open()
    with player.client.get(path) as response:
        headers = response.headers
    assert set(headers["Content-Security-Policy"].split("; ")) == {
        *("default-src 'none'", "script-src 'self'", "style-src 'self'", "img-src 'self'"),
        "connect-src 'self'",
        *("manifest-src 'self'", "form-action 'self'", "base-uri 'none'", "frame-ancestors 'none'"),
    }
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in headers


@pytest.mark.parametrize("path", PAGES)
def test_pages_have_only_the_one_script_and_every_link_works(player, path):
    player.open()
    html = player.open(path).html
    [script] = html.select("script, style, [style], [src]")
    assert (script["src"].partition("?")[0], script.get_text()) == ("/static/comfort.js", "")
    for link in {tag["href"] for tag in html.select("[href]:not([href^=mailto])")} - {"#main"}:
        assert link.startswith(("/", "http://localhost/"))
        with player.client.get(link) as response:
            assert response.status_code == 200


def test_a_host_can_leave_the_script_out(site):
    page = Player(site("float", SCRIPT="false")).open("/daily").guess("float")
    assert "script-src 'none'" in page.response.headers["Content-Security-Policy"]
    assert not page.html.select("script, [data-copy], button[data-share]")


def test_the_scripts_are_small():
    sizes = [len(gzip.compress(each.read_bytes())) for each in (ROOT / "static").glob("*.js")]
    assert sum(sizes) <= 6000


@pytest.mark.parametrize("path", sorted((ROOT / "static").iterdir()), ids=lambda path: path.name)
def test_a_wrong_type_in_the_windows_registry_changes_nothing(player, monkeypatch, path):
    right = {".css": "text/css", ".js": "text/javascript", ".png": "image/png"}
    monkeypatch.setattr("mimetypes.guess_type", lambda name: ("text/plain", None))
    with player.client.get(f"/static/{path.name}") as response:
        assert response.mimetype == right.get(path.suffix, "image/svg+xml")


def test_the_health_check_sets_no_cookie(player):
    response = player.client.get("/healthz")
    assert (response.text, response.headers.get("Set-Cookie")) == ("ok\n", None)


def test_only_the_current_fingerprint_is_cached_for_good(player):
    url = player.open().again().html.select_one("[rel=stylesheet]")["href"]
    with player.client.get(url) as current, player.client.get(url + "0") as other:
        assert current.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert "Cookie" not in current.vary
        assert other.headers["Cache-Control"] == "no-cache"


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("encoding", ["gzip", "br"])
@pytest.mark.parametrize("path", ["/", "/daily", "/uk/daily"])
def test_the_first_board_is_one_request_of_under_19_kb(bundled_app, path, encoding):
    assert not Player(bundled_app).open(path).html.select("[rel=stylesheet], [src]")
    reply = bundled_app.test_client().get(path, headers={"Accept-Encoding": encoding})
    assert reply.content_encoding == encoding
    assert len(str(reply.headers)) + len(reply.data) < 19_000
    assert not re.search(r"url\(|@import", (ROOT / "static" / "game.css").read_text())


@pytest.mark.parametrize("path", PAGES)
def test_a_first_page_holds_the_files_that_the_next_links_to_and_allows_only_those(player, path):
    first = player.open(path)
    policy = first.response.headers["Content-Security-Policy"]
    assert "unsafe" not in policy
    player.open()
    linked = player.open(path).html.select("[rel=stylesheet], script")
    urls = [tag.get("href") or tag["src"] for tag in linked]
    assert [tag["href"] for tag in first.html.select("[rel=preload]")] == urls
    for tag, url in zip(first.html.select("style, script"), urls, strict=True):
        with player.client.get(url) as file:
            assert tag.string == file.text
            assert f"'sha256-{b64encode(sha256(file.data).digest()).decode()}'" in policy


def test_each_reply_is_compressed_from_its_own_content(player):
    def fetch(url, **headers):
        with player.client.get(url, headers={"Accept-Encoding": "gzip", **headers}) as reply:
            assert "Accept-Encoding" in reply.vary or reply.status_code == 206
            return gzip.decompress(reply.data) if reply.content_encoding else reply.data

    page = player.open().follow("How to play")
    for link in page.html.select("[rel=stylesheet]") * 2:
        content = (ROOT / link["href"][1:].partition("?")[0]).read_bytes()
        assert fetch(link["href"]) == content
    script = page.html.script["src"]
    content = (ROOT / "static" / "comfort.js").read_bytes()
    assert (fetch(script, Range="bytes=0-999"), fetch(script)) == (content[:1000], content)
    sheet = page.html.select_one("[rel=stylesheet]")["href"]
    assert fetch(sheet, Range="bytes=0-999") == fetch(sheet)[:1000]
    assert b"Guess 1: crane" not in fetch("/")
    player.open().guess("crane")
    assert b"Guess 1: crane" in fetch("/")


@pytest.mark.usefixtures("clock")
def test_prefer_gets_the_page_that_the_redirect_would_lead_to(player):
    def move(path, **fields):
        page = player.open(path)
        data, headers = page.fields() | fields, {"Prefer": "return=representation"}
        reply = player.client.post(page.html.form["action"], data=data, headers=headers)
        assert (reply.status_code, reply.headers["Preference-Applied"]) == (200, headers["Prefer"])
        assert (
            reply.text == player.client.get(reply.headers["Content-Location"], headers=headers).text
        )
        assert 'type="radio"' not in reply.text

    board = player.begin(player.word_set("cat\ndog"))
    for path in ("/", "/daily", "/daily/2026-01-01", player.challenge("float")):
        for fields in [{"level": "hard"}, {"clue_rule": "reuse"}, {"action": "count"}]:
            move(path, **fields)
        move(path, guess="about")
        move(path, guess="float")
    move("/new")
    for fields in [{"guess": "cat"}, {"next": "y"}, {"action": "give_up"}, {"next": "y"}]:
        move(board.response.request.full_path, **fields)


def test_https_secures_the_cookie_and_the_links(site):
    player = Player(site("float", HTTPS="true"))
    headers = player.client.get("/").headers
    assert "Secure" in headers["Set-Cookie"]
    assert headers["Strict-Transport-Security"] == "max-age=31536000"
    assert player.challenge("float").startswith("https://localhost/c/")


@pytest.mark.parametrize(("count", "root"), [(0, ""), (1, "/wordle")])
def test_forwarded_headers_count_only_when_a_proxy_is_declared(site, count, root):
    player = Player(site("float", PROXY_COUNT=count))
    player.open()
    player.client.delete_cookie("wordle")
    response = player.client.get("/", headers={"X-Forwarded-Prefix": "/wordle"})
    html = Page(player, response).html
    assert html.form["action"] == f"{root}/"
    assert html.select_one("nav a")["href"] == f"{root}/"
    assert html.link["href"].startswith(f"{root}/static/")
    assert f"Path={root or '/'};" in response.headers["Set-Cookie"]


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/game.css"])
def test_an_untrusted_host_gets_plain_text(site, path):
    client = site("float", TRUSTED_HOSTS="example.org, .school.test").test_client()
    assert client.get("/", headers={"Host": "www.school.test:8000"}).status_code == 200
    for method in (client.get, client.post):
        response = method(path, headers={"Host": "other.test"})
        assert (response.status_code, response.mimetype) == (400, "text/plain")


@pytest.mark.parametrize("host", ["a..b", "", "a b", "x" * 64, "[::1", "a:b", "é.test", "a/b"])
def test_a_malformed_host_is_refused_plainly(app, host):
    # The test client would stumble on the host itself.
    response = Response.from_app(app, create_environ() | {"HTTP_HOST": host})
    assert (response.status_code, response.mimetype) == (400, "text/plain")


@pytest.mark.parametrize("is_listed", [False, True])
@pytest.mark.parametrize("host", ["[::1]:8000", "my_pc:8000", "10.0.0.5", "xn--cole-9oa.test"])
def test_any_real_host_name_plays_and_makes_links(site, host, is_listed):
    app = site("float", TRUSTED_HOSTS="[::1], MY_PC:80, 10.0.0.5, école.test" if is_listed else "")
    client = app.test_client(use_cookies=False)
    made = client.post("/sets", data={"words": "float"}, environ_overrides={"HTTP_HOST": host})
    reply = client.get(made.location, environ_overrides={"HTTP_HOST": host})
    assert f'href="http://{host}/j/' in reply.text
    doubled = client.get("/static//game.css?v=1", environ_overrides={"HTTP_HOST": host})
    assert doubled.location == "/static/game.css?v=1"


def test_errors_are_styled_and_keep_the_cookie(site):
    app = site("float", TESTING=False)
    app.add_url_rule("/broken", "broken", lambda: 1 / 0)
    player = Player(app)
    for status, method, path in [(404, "GET", "/x"), (405, "PUT", "/"), (500, "GET", "/broken")]:
        response = player.client.open(path, method=method)
        assert response.status_code == status
        assert "Back to the game" in Page(player, response).text()
        assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize("path", ["/analyse", "/challenge", "/groups", "/stats/bring", "/transfer"])
def test_back_can_find_a_form_that_was_refused(player, path):
    page = player.open(path).submit()
    assert (bool(page.alert), page.response.headers["Cache-Control"]) == (True, "private, no-cache")
