"""A host's own look, and the sites that may frame it."""

import os
import re

import pytest

from tests.player import Player
from tests.processes import ROOT
from wordle_web import StartupError

CSS = '@font-face { src: url("Open Sans.woff2"); } nav :is(a) { --correct: #a00; }'


@pytest.fixture
def branded(site, tmp_path):
    files = {"Logo.svg": "<svg/>", "game.css": CSS, "notes.txt": "ours"}
    for name, text in (files | {"icon-192.png": "png", "preview.jpg": "jpg"}).items():
        (tmp_path / name).write_text(text)
    return Player(site("float", BRAND=tmp_path, TITLE="Herald"))


def fetch(player, url):
    with player.client.get(url) as reply:
        return reply.status_code, reply.text, reply.headers["Cache-Control"]


def test_a_brands_files_take_the_place_of_ours_and_the_rest_stay(branded):
    html = branded.open().follow("How to play").html
    logo = html.select_one(".brand img")
    assert (logo["alt"], fetch(branded, logo["src"])[:2]) == ("Herald", (200, "<svg/>"))
    *ours, theirs = (link["href"] for link in html.select("[rel=stylesheet]"))
    assert len(ours) == 2
    assert fetch(branded, theirs)[1:] == (
        CSS,
        "public, max-age=31536000, immutable",
    )
    assert fetch(branded, html.select_one("[rel=apple-touch-icon]")["href"])[1] == "png"
    assert fetch(branded, html.select_one('[property="og:image"]')["content"])[1] == "jpg"
    assert html.select_one("[rel=icon]")["href"].startswith("/static/favicon.svg")
    icons = branded.client.get("/manifest.webmanifest").json["icons"]
    assert ["brand/" in icon["src"] for icon in icons] == [True, False]


def test_nothing_else_in_the_folder_is_served(branded):
    assert fetch(branded, "/static/brand/notes.txt")[0] == 404


def test_every_documented_colour_is_one_that_the_game_uses():
    documented = re.findall(r"`(--[\w-]+)`", (ROOT / "docs" / "own-daily.md").read_text())
    css = (ROOT / "static" / "game.css").read_text()
    assert len(documented) > 5
    assert [name for name in documented if f"var({name})" not in css] == []


def test_only_named_origins_may_frame_the_game(site):
    app = site("float", FRAME_ANCESTORS="https://www.example.org/, http://*.example.org:8080")
    headers = Player(app).open().response.headers
    assert "X-Frame-Options" not in headers
    assert headers["Content-Security-Policy"].endswith(
        "frame-ancestors https://www.example.org http://*.example.org:8080"
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("BRAND", "nowhere"), ("HOME", "stats"), ("FIRST_DAY", "1/2/2027")),
        *(
            ("FRAME_ANCESTORS", each)
            for each in ("*", "example.org", "https://a.org/b", "https://a;b")
        ),
    ],
)
def test_a_bad_setting_stops_start_up(site, name, value):
    with pytest.raises(StartupError, match=f"WORDLE_{name}"):
        site(**{name: value})


def test_a_file_whose_name_is_not_utf_8_stops_start_up(site, tmp_path):
    (tmp_path / os.fsdecode("thème.css".encode("latin-1"))).touch()
    with pytest.raises(StartupError, match=r"WORDLE_BRAND: .*th\?me\.css: its name"):
        site("float", BRAND=tmp_path)


def test_a_hosts_links_are_on_a_result_and_in_the_menu(site):
    links = (
        "Subscribe=https://example.org/s?a=1&b=3, Q&A <new> = /faq,Contact=mailto:a@example.org,"
    )
    result = Player(site("float", LINKS=links)).open().guess("float")
    for place in ("#hosts-links a", "#more .links:last-child a"):
        assert [(a.get_text(), a["href"]) for a in result.html.select(place)] == [
            ("Subscribe", "https://example.org/s?a=1&b=3"),
            ("Q&A <new>", "/faq"),
            ("Contact", "mailto:a@example.org"),
        ]


@pytest.mark.parametrize(
    "links",
    [
        *("https://example.org", "Home=example.org", "Go=javascript:alert(1)", "A=/a, B=b.org"),
        *("A=/a,B=b.org", "A=/a B=/b", "A=/a," * 7),
    ],
)
def test_links_that_cannot_be_read_stop_start_up(site, links):
    with pytest.raises(StartupError, match="WORDLE_LINKS: use up to 6 links"):
        site(LINKS=links)
