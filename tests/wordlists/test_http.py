"""Word lists from a loopback HTTP server."""

import gzip
import shutil
import socket
import subprocess
import time
from threading import Thread

import pytest
from flask import Flask, Response, redirect, request
from werkzeug.serving import make_server

from tests.processes import needs, serving
from tests.wordlists.reading import UKRAINIAN, failure, fetched
from wordle_web.wordlists import fetching

PASSWORD = "s3cr@t/wörd€"
ENCODED = "s3cr%40t%2Fwörd€"


@pytest.fixture(scope="module")
def lists():
    app = Flask("lists")
    app.seen = []

    @app.get("/<name>")
    def serve(name):
        login = request.authorization and (
            request.authorization.username,
            request.authorization.password,
        )
        app.seen.append(login)
        return {
            "open": lambda: "Float\r\n".encode("utf-16"),
            "private": lambda: "float" if login == ("kim", PASSWORD) else ("", 401),
            "moved": lambda: redirect(request.args["to"]),
            "zipped": lambda: (gzip.compress(b"float"), {"Content-Encoding": "gzip"}),
            "zipped-short": lambda: Response(
                iter([gzip.compress(b"float\ncrane\n" * 50, 0)[:300]]),
                headers={"Content-Encoding": "gzip"},
            ),
            "bomb": lambda: (gzip.compress(b"a" * 40_000_000, 1), {"Content-Encoding": "gzip"}),
            "declared": lambda: Response(
                "кіт".encode(request.args["in"]),
                content_type=f"text/plain; charset={request.args['as']}",
            ),
            "gate": lambda: (
                "float"
                if request.cookies
                else ("", 302, {"Location": "/gate", "Set-Cookie": "a=b"})
            ),
            "loop": lambda: redirect("/loop"),
            "host": lambda: "float" if request.host == "xn--bcher-kva.test" else ("", 404),
            "page": lambda: "<!doctype html><p>Sign in",
            "short": lambda: Response(iter(["float"]), headers={"Content-Length": "99"}),
            "slow": lambda: Response(time.sleep(0.1) or "a" for _ in range(30)),
            "huge": lambda: Response("float\n" * 100_000 for _ in range(60)),
        }.get(name, lambda: ("", 404))()

    with serving(app) as app.url:
        app.login_url = app.url.replace("//", f"//kim:{ENCODED}@")
        yield app


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def test_a_url_is_read_once(lists):
    lists.seen.clear()
    assert fetched(f"{lists.url}/open") == ["float"]
    assert len(lists.seen) == 1


def test_a_password_follows_a_redirect_on_its_own_server_only(lists, caplog):
    assert fetched(f"{lists.login_url}/moved?to=/private") == ["float"]
    assert "s3cr" not in caplog.text
    with serving(lists) as elsewhere:
        assert "401 UNAUTHORIZED after a redirect" in failure(
            f"{lists.login_url}/moved?to={elsewhere}/private"
        )
    assert lists.seen[-1] is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone", "404"),
        ("page", "HTML"),
        ("short", "cut short"),
        ("zipped-short", "cut short"),
        ("huge", "32 MB"),
        ("bomb", "32 MB"),
        ("loop", "loop"),
    ],
)
def test_a_bad_reply_names_its_cause(lists, name, cause):
    assert cause in failure(f"{lists.login_url}/{name}?token=s3cret")


@pytest.mark.parametrize("name", ["zipped", "gate"])
def test_a_compressed_reply_and_a_redirect_that_sets_a_cookie(lists, name):
    assert fetched(f"{lists.url}/{name}") == ["float"]


@pytest.mark.parametrize(
    ("actual", "declared"),
    [
        ("koi8-u", "KOI8-U"),
        ("utf-8", "windows-1251"),
        ("utf-8", "iso-8859-1"),
        ("cp1251", "iso-8859-1"),
        ("cp1251", "what"),
    ],
)
def test_a_declared_charset_counts_unless_it_is_a_servers_default(lists, actual, declared):
    assert fetched(f"{lists.url}/declared?in={actual}&as={declared}", UKRAINIAN) == ["кіт"]


def test_a_host_name_is_idna_encoded(lists, monkeypatch):
    monkeypatch.setenv("http_proxy", lists.url)
    assert fetched("http://bücher.test/host") == ["float"]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_password_follows_a_redirect_up_to_https_that_the_system_trusts(
    lists, tmp_path, monkeypatch
):
    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    options = "-x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", "req", *options.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    server = make_server("127.0.0.1", 0, lists, ssl_context=(certificate, key))
    Thread(target=server.serve_forever, daemon=True).start()
    source = f"{lists.login_url}/moved?to=https://127.0.0.1:{server.port}/private"
    try:
        assert "certificate verify failed" in failure(source)
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
        assert fetched(source) == ["float"]
    finally:
        server.shutdown()


def test_a_socks_proxy_is_named(lists, monkeypatch, closed_port):
    monkeypatch.setenv("no_proxy", "none.invalid")
    monkeypatch.setenv("http_proxy", f"socks5://127.0.0.1:{closed_port}")
    assert "PySocks" in failure(f"{lists.url}/open")


def test_a_wrong_password(lists):
    assert "password" in failure(lists.url.replace("//", "//kim:s3cret@") + "/private")


def test_a_server_that_drips_times_out(lists, monkeypatch):
    monkeypatch.setattr(fetching, "MOST_SECONDS", 0.3)
    assert "timed out" in failure(f"{lists.login_url}/slow")


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("http://kim:s3cret@127.0.0.1:{}/words", "cannot reach"),
        ("http://kim:s3cr/et@127.0.0.1:{}/words", "percent-encode"),
        ("http://127.0.0.1:{}/words?email=kim@school.test&token=s3cret", "cannot reach"),
        ("mysql://127.0.0.1:{}/db?user=kim@school&password=s3cret&table=t", "percent-encode"),
        ("http:/kim:s3cret@127.0.0.1:{}/words", "no such file"),
        ("mysql://kim:s3cret@127.0.0.1:{}/db?table=words", "Can't connect"),
        ("mysql://kim:x@s3cret@127.0.0.1:{}/db?table=words", "percent-encode"),
        ("mysql://kim:s3cret@127.0.0.1:{}/db", "?table=NAME"),
        ("mysql+cymysql://kim:s3cret@127.0.0.1:{}/db?table=words", "driver is not installed"),
        ("postgres+pygresql://kim:s3cret@127.0.0.1:{}/db?table=words", "postgresql.pygresql"),
        ("mysql://kim:s3cret@127.0.0.1:{}/db?table=words&ssl-mode=REQUIRED", "Can't connect"),
        ("mysql://kim:s3cret@127.0.0.1:{}/db?table=words&ssl-mode=yes", "VERIFY_CA"),
        ("gopher://kim:s3cret@127.0.0.1:{}/db?table=words", "gopher"),
    ],
)
def test_a_dead_or_misspelt_address_never_shows_the_password(closed_port, template, cause):
    if not template.startswith("http"):
        needs("sqlalchemy"), needs("pymysql")
    assert cause in failure(template.format(closed_port))
