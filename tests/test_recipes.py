"""The recipes of docs/hosting.md, run as they are written there."""

import gzip
import os

import pytest

from servers import find_nginx, free_port, start_nginx, start_recipe
from visitor import Visitor

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these servers are run as process groups")


def test_a_classroom_on_waitress(tmp_path, request):
    (tmp_path / "words.txt").write_text("float")
    server = start_recipe("waitress-serve", free_port(), tmp_path)
    request.addfinalizer(server.kill)
    pupil = Visitor(f"http://127.0.0.1:{server.port}/")
    assert pupil.submit(pupil.open(), guess="float").find_all('data-status="won"')


@pytest.mark.skipif(not find_nginx(), reason="install nginx, as in: apt-get install nginx-light")
@pytest.mark.parametrize("prefix", ["", "/wordle"])
def test_gunicorn_behind_nginx(tmp_path, request, prefix):
    gunicorn = start_recipe("gunicorn", free_port(), tmp_path)
    request.addfinalizer(gunicorn.kill)
    nginx, tls = start_nginx([gunicorn.port], tmp_path, prefix)
    request.addfinalizer(nginx.kill)
    site = f"https://127.0.0.1:{nginx.port}{prefix}/"
    player = Visitor(site, tls)

    first = player.open(site.rstrip("/"))
    assert "Secure" in first.headers["Set-Cookie"]
    board = player.submit(first, guess="fjord")
    assert (board.url, board.guesses) == (site, ["fjord"])
    for url in [site, *board.find_all(r'stylesheet" href="([^"]+)')]:
        assert gzip.decompress(player.open(url, **{"Accept-Encoding": "gzip"}).body)

    made = player.submit(player.open("challenge"), word="Zoe")
    [link] = made.find_all(r'id="challenge-link"[^>]*href="([^"]+)"')
    assert link.startswith(f"{site}c/")
    result = player.submit(player.open(link), guess="zoe")
    [review] = result.find_all(r'href="([^"]+/review)"')
    assert player.open(review).url == f"{link}/review"
