"""Headers, caching, proxies and the weight of the first board."""

import gzip

import pytest

from tests.player import Page, Player
from tests.processes import ROOT

PAGES = ["/", "/new", "/daily", "/archive", "/challenge", "/stats", "/settings", "/transfer"]
PAGES += ["/forget", "/help", "/credits", "/nowhere"]


@pytest.mark.parametrize("path", [*PAGES, "/healthz", "/static/game.css", "/api/x", "/favicon.ico"])
def test_security_headers_are_on_every_reply(player, path):
    with player.client.get(path) as response:
        headers = response.headers
    assert "default-src 'none'; script-src 'none'" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in headers


@pytest.mark.parametrize("path", PAGES)
def test_pages_have_no_script_and_every_link_works(player, path):
    html = player.open(path).html
    assert not html.select("script, style, [style], [src]")
    for link in {tag["href"] for tag in html.select("[href]")} - {"#main"}:
        assert link.startswith("/")
        with player.client.get(link) as response:
            assert response.status_code == 200


def test_the_health_check_sets_no_cookie(player):
    response = player.client.get("/healthz")
    assert (response.text, response.headers.get("Set-Cookie")) == ("ok\n", None)


def test_only_the_current_fingerprint_is_cached_for_good(player):
    url = player.open().html.select_one("[rel=stylesheet]")["href"]
    with player.client.get(url) as current, player.client.get(url + "0") as other:
        assert current.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert "Vary" not in current.headers
        assert other.headers["Cache-Control"] == "no-cache"


def test_the_first_board_is_two_requests_and_under_10_kb(bundled_app):
    page = Player(bundled_app).open()
    [sheet] = page.html.select("[rel=stylesheet]")
    css = (ROOT / sheet["href"].lstrip("/").partition("?")[0]).read_bytes()
    assert b"url(" not in css
    assert b"@import" not in css
    assert len(gzip.compress(page.response.data)) + len(gzip.compress(css)) < 10_000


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


def test_errors_are_styled_and_keep_the_cookie(site):
    app = site("float", TESTING=False)
    app.add_url_rule("/broken", "broken", lambda: 1 / 0)
    player = Player(app)
    for status, method, path in [(404, "GET", "/x"), (405, "PUT", "/"), (500, "GET", "/broken")]:
        response = player.client.open(path, method=method)
        assert response.status_code == status
        assert "Back to the game" in Page(player, response).text()
        assert "Set-Cookie" not in response.headers
