"""The recipes of docs/hosting.md, run as they are written there."""

import gzip
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPSConnection
from http.cookiejar import Cookie

import pytest

from tests.keys import KEY
from tests.player import Player
from tests.processes import ROOT, needs
from tests.records import fullest_records, longest_set, saved_cookies
from tools.trial.servers import find_nginx, free_port, recipe, start_line, start_nginx, start_recipe
from tools.trial.visitor import Visitor
from wordle_web.languages import BUNDLED_CODES, bundled

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="these servers are run as process groups"),
]
needs_nginx = pytest.mark.skipif(
    not find_nginx(), reason="install nginx, as in: apt-get install nginx-light"
)


def unit_recipe(folder):
    unit = (ROOT / "docs" / "recipes" / "wordle-web.service").read_text()
    settings = dict(re.findall(r"^(\w+)=(.*)", unit, re.M))
    name, state = settings["Environment"].split("=")
    return (
        settings["ExecStart"],
        {name: f"{folder}{state}"},
        f"/var/lib/{settings['StateDirectory']}",
    )


def docker_recipe(folder):
    steps = dict(
        re.findall(r"^([A-Z]+) (.*)", (ROOT / "docs/recipes/Dockerfile").read_text(), re.M)
    )
    name, volume = steps["ENV"].split("=")
    return shlex.join(json.loads(steps["CMD"])), {name: f"{folder}{volume}"}, steps["VOLUME"]


def platform_recipe(_folder):
    line, environment = recipe("A platform that sets `$PORT`")
    # The platform would speak HTTPS for us.
    return line, environment | {"WORDLE_HTTPS": "false"}, None


@pytest.mark.parametrize("read", [unit_recipe, docker_recipe, platform_recipe])
def test_a_game_survives_a_restart_that_wipes_all_but_what_the_recipe_keeps(tmp_path, read):
    port = free_port()
    line, environment, kept = read(tmp_path)
    if not kept:
        environment["PORT"] = str(port)
    pupil = Visitor(f"http://127.0.0.1:{port}/")
    for turn, word in enumerate(["fjord", "glyph"], 1):
        home = tmp_path / f"home{turn}"
        home.mkdir()
        server = start_line(line, port, home, {}, **environment)
        try:
            page = pupil.submit(pupil.open("daily/2026-01-01"), guess=word)
        finally:
            server.kill()
        assert len(page.guesses) == turn
    for name in ("secret-key", "store.sqlite"):
        files = tmp_path.rglob(name)
        assert [each.is_relative_to(f"{tmp_path}{kept}") for each in files] == [True] * bool(kept)


def start_behind_nginx(request, folder, program, prefix="", plain_port=None):
    if program == "gunicorn":
        needs("gunicorn")
        server = start_recipe("The internet", free_port(), folder)
    else:
        server = start_line("wordle-web serve", free_port(), folder, recipe("The internet")[1])
    request.addfinalizer(server.kill)
    nginx, tls = start_nginx([server.port], folder, prefix, plain_port)
    request.addfinalizer(nginx.kill)
    return nginx.port, tls


@needs_nginx
@pytest.mark.parametrize("program", ["gunicorn", "waitress"])
@pytest.mark.parametrize("prefix", ["", "/wordle"])
def test_behind_nginx(tmp_path, request, program, prefix):
    port, tls = start_behind_nginx(request, tmp_path, program, prefix)
    site = f"https://127.0.0.1:{port}{prefix}/"
    player = Visitor(site, tls)

    first = player.open(site.rstrip("/"))
    assert "Secure" in first.headers["Set-Cookie"]
    board = player.submit(first, guess="fjord")
    assert (board.url, board.guesses) == (site, ["fjord"])
    for url in [site, *board.find_all(r'(?:stylesheet" href|script src)="([^"]+)')]:
        assert gzip.decompress(player.open(url, **{"Accept-Encoding": "gzip"}).body)

    cdn = {"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "cdn"}
    assert player.open("es/", **cdn).find_all(r' action="([^"]+)"') == [f"{prefix}/es/"]

    made = player.submit(player.open("challenge"), word="Zoe")
    [link] = made.find_all(r'id="challenge-link"[^>]*href="([^"]+)"')
    assert link.startswith(f"{site}c/")
    result = player.submit(player.open(link), guess="zoe")
    [review] = result.find_all(r'href="([^"]+/review)"')
    assert player.open(review).url == f"{link}/review"


@needs_nginx
def test_no_log_of_the_recipe_has_a_private_link(tmp_path, request):
    plain_port = free_port()
    port, tls = start_behind_nginx(request, tmp_path, "gunicorn", plain_port=plain_port)
    link = f"/t/{'private' * 9}"
    for connection, host in [
        (HTTPConnection("127.0.0.1", plain_port), "example.org"),
        (HTTPConnection("127.0.0.1", plain_port), "www.example.org"),
        (HTTPSConnection("127.0.0.1", port, context=tls), "127.0.0.1"),
    ]:
        connection.request("GET", link, headers={"Host": host, "Referer": link})
        assert connection.getresponse().status in {301, 404}
    assert upload(HTTPSConnection("127.0.0.1", port, context=tls), f"{link}/report", 5)[0] == 413
    assert " GET 404 " in (tmp_path / "wordle.log").read_text()
    assert [log.name for log in tmp_path.glob("*.log") if "private" in log.read_text()] == []


def upload(connection, path, megabytes):
    """As a browser does, read the reply even if the server has stopped reading."""
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    with suppress(OSError):
        connection.request("POST", path, b"x" * megabytes * 2**20, headers)
    reply = connection.getresponse()
    return reply.status, reply.read().decode()


@needs_nginx
@pytest.mark.parametrize("prefix", ["", "/wordle"])
def test_behind_nginx_a_large_upload_and_many_cookies_get_our_pages(tmp_path, request, prefix):
    port, tls = start_behind_nginx(request, tmp_path, "gunicorn", prefix)
    status, text = upload(HTTPSConnection("127.0.0.1", port, context=tls), f"{prefix}/sets", 5)
    assert (status, "That file is too large" in text) == (413, True)
    others = "; ".join(f"wordle-{port}={'x' * 3900}" for port in range(8001, 8008))
    connection = HTTPSConnection("127.0.0.1", port, context=tls)
    connection.request("GET", f"{prefix}/", headers={"Cookie": others})
    assert connection.getresponse().status == 200


def test_serve_has_our_page_for_a_large_upload_and_ends_cleanly_when_told():
    port = free_port()
    command = [sys.executable, "-m", "wordle_web", "serve", "--port", str(port)]
    environment = {**os.environ, "WORDLE_SECRET_KEY": KEY}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        try:
            status, text = upload(HTTPConnection("127.0.0.1", port), "/de/sets", 9)
        finally:
            server.terminate()
        assert (status, '<html lang="de"' in text) == (413, True)
        assert server.wait(10) == 0, "a signal that is not handled would give -15"


@needs_nginx
def test_nginx_sends_plain_http_and_www_to_the_one_address(tmp_path, request):
    plain_port = free_port()
    port, tls = start_behind_nginx(request, tmp_path, "gunicorn", plain_port=plain_port)
    for connection, host in [
        (HTTPConnection("127.0.0.1", plain_port), "example.org"),
        (HTTPConnection("127.0.0.1", plain_port), "www.example.org"),
        (HTTPSConnection("127.0.0.1", port, context=tls), "www.example.org"),
    ]:
        connection.request("GET", "/daily?a=1", headers={"Host": host})
        reply = connection.getresponse()
        assert (reply.status, reply.headers["Location"]) == (301, "https://example.org/daily?a=1")


@needs_nginx
@pytest.mark.parametrize(("code", "prefix"), [("en", ""), ("uk", "/uk")])
def test_the_fullest_cookies_with_the_longest_link(site, tmp_path, request, code, prefix):
    port, tls = start_behind_nginx(request, tmp_path, "gunicorn")
    address = f"https://127.0.0.1:{port}/"
    app = site(SECRET_KEY=recipe("The internet")[1]["WORDLE_SECRET_KEY"], DATABASE="none")
    pupil = Visitor(address, tls)
    for each in reversed(BUNDLED_CODES):
        records = fullest_records(bundled(each).language.letters, each == "en")
        for name, value, path in saved_cookies(app, each, base_url=address, **records):
            where = None, False, "127.0.0.1", False, False, path, True
            pupil.cookies.set_cookie(Cookie(0, name, value, *where, True, None, False, "", "", {}))
    letters = bundled(code).language.letters
    link = longest_set(Player(app, base_url=address), letters, prefix)
    page = pupil.submit(pupil.open(link, Referer=link), name="Kim")
    page = pupil.submit(page, guess=letters[:12])
    page = pupil.submit(page, action="own_keyboard", guess=letters[:11])
    assert (page.guesses, page.find_all("inputmode")) == ([letters[:12]], [])
    assert not list(tmp_path.glob(".gunicorn*")), "its home folder may be read-only"
    assert "1500" in pupil.open(f"{prefix}/stats").find_all(r'data-stat="played">(\d+)')


def test_a_clone_installs_only_what_playing_needs_and_repairs_itself_when_moved(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__")
    clone = shutil.copytree(ROOT, tmp_path / "first", ignore=ignored)
    subprocess.run([clone / "scripts" / "setup"], check=True)
    files = [path for path in (clone / ".venv").rglob("*") if not path.is_symlink()]
    assert sum(path.stat().st_blocks * 512 for path in files) < 210_000_000
    assert not list(clone.glob(".venv/lib/*/site-packages/pytest"))
    moved = clone.rename(tmp_path / "my games")
    subprocess.run([moved / "scripts" / "serve", "--help"], check=True, capture_output=True)
    version = subprocess.check_output([moved / ".venv/bin/wordle-web", "--version"], cwd=tmp_path)
    assert version.startswith(b"wordle-web 1.")


def test_workers_forked_after_a_calendar_was_stored_show_each_teacher_her_own_class(
    postgresql, tmp_path, request
):
    needs("gunicorn")
    (tmp_path / "days.csv").write_text("2999-01-01,holly")
    settings = {"DATABASE": postgresql.url, "CALENDAR": "days.csv", "TIMEZONE": "UTC", "HTTPS": "0"}
    environment = {f"WORDLE_{name}": value for name, value in settings.items()}
    server = start_recipe("The internet", free_port(), tmp_path, **environment)
    request.addfinalizer(server.kill)

    def pupils_seen(number):
        teacher = Visitor(f"http://127.0.0.1:{server.port}/")
        page = teacher.submit(teacher.open("classes"), roster=f"Pupil {number}")
        return {name for _ in range(15) for name in teacher.open(page.url).find_all(r"Pupil \d")}

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(pupils_seen, range(8))) == [{f"Pupil {n}"} for n in range(8)]
    assert "ERROR" not in server.log.read_text()


def test_serve_sends_a_reply_whole_to_a_client_that_is_slow_to_take_it(tmp_path, request):
    server = start_line("wordle-web serve", free_port(), tmp_path, {})
    request.addfinalizer(server.kill)
    picture, count = (ROOT / "static" / "icon-512.png").read_bytes(), 300
    asking = b"GET /static/icon-512.png HTTP/1.1\r\nHost: 127.0.0.1\r\n%s\r\n"
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        client.settimeout(60)
        client.connect(("127.0.0.1", server.port))
        client.sendall(asking % b"" * (count - 1) + asking % b"Connection: close\r\n")
        assert client.makefile("rb").read().count(picture) == count
