"""Word lists from a loopback HTTP server, SQLite and MariaDB."""

import os
import socket
import sys
import time

import pytest
import sqlalchemy
from flask import Flask, Response, redirect, request

from tests.player import Player
from tests.processes import serving
from wordle_web import StartupError
from wordle_web.words import sources

PASSWORD = "s3cr@t/word"
ENCODED = "s3cr%40t%2Fword"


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
            "page": lambda: "<!doctype html><p>Sign in",
            "short": lambda: Response(iter(["float"]), headers={"Content-Length": "99"}),
            "slow": lambda: Response(time.sleep(0.1) or "a" for _ in range(30)),
            "huge": lambda: Response("float\n" * 100_000 for _ in range(60)),
        }.get(name, lambda: ("", 404))()

    with serving(app) as app.url:
        app.login_url = app.url.replace("//", f"//kim:{ENCODED}@")
        yield app


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


def answer_from(site, source):
    return Player(site(WORDS=source)).open().press("Give up").text("#answer")


def failure(site, source):
    with pytest.raises(StartupError) as caught:
        site(WORDS=source)
    message = str(caught.value)
    assert message.startswith("WORDLE_WORDS: ")
    assert "\n" not in message
    assert "s3cr" not in message
    return message


def test_a_url_is_read_once(site, lists):
    lists.seen.clear()
    assert answer_from(site, f"{lists.url}/open") == "FLOAT"
    assert len(lists.seen) == 1


def test_a_password_follows_a_redirect_on_its_own_server_only(site, lists, caplog):
    assert answer_from(site, f"{lists.login_url}/moved?to=/private") == "FLOAT"
    assert "s3cr" not in caplog.text
    with serving(lists) as elsewhere:
        assert "401" in failure(site, f"{lists.login_url}/moved?to={elsewhere}/private")
    assert lists.seen[-1] is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone", "404"), ("page", "HTML"), ("short", "cut short"), ("huge", "32 MB")],
)
def test_a_bad_reply_names_its_cause(site, lists, name, cause):
    assert cause in failure(site, f"{lists.login_url}/{name}?token=s3cret")


def test_a_wrong_password(site, lists):
    assert "password" in failure(site, lists.url.replace("//", "//kim:s3cret@") + "/private")


def test_a_server_that_drips_times_out(site, lists, monkeypatch):
    monkeypatch.setattr(sources, "MOST_SECONDS", 0.3)
    assert "timed out" in failure(site, f"{lists.login_url}/slow")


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
        ("gopher://kim:s3cret@127.0.0.1:{}/db?table=words", "gopher"),
    ],
)
def test_a_dead_or_misspelt_address_never_shows_the_password(site, closed_port, template, cause):
    assert cause in failure(site, template.format(closed_port))


@pytest.fixture(params=["sqlite", "mariadb"])
def database(request, tmp_path):
    url = f"sqlite:///{tmp_path}/words.db"
    if request.param == "mariadb":
        url = os.environ.get("TEST_MARIADB_URL") or pytest.skip(
            "set TEST_MARIADB_URL to a scratch MariaDB database, as .ci/run does"
        )
    engine = sqlalchemy.create_engine(url.replace("mysql:", "mysql+pymysql:"))
    with engine.begin() as connection:
        for statement in (
            "DROP TABLE IF EXISTS five_letters",
            "CREATE TABLE five_letters (id INT, word VARCHAR(9), spare TEXT)",
            "INSERT INTO five_letters VALUES (1, 'Flöat ', 'crane'), (2, NULL, NULL)",
        ):
            connection.exec_driver_sql(statement)
    engine.dispose()
    return url


def test_a_table_gives_its_first_text_column_or_the_named_one(site, database):
    assert answer_from(site, f"{database}?table=five_letters") == "FLOAT"
    assert answer_from(site, f"{database}?table=five_letters&column=spare") == "CRANE"


def test_a_missing_table_or_column_is_named(site, database):
    assert "no table named 'six'" in failure(site, f"{database}?table=six")
    assert "id, word, spare" in failure(site, f"{database}?table=five_letters&column=x")
    assert "no table" in failure(site, f"{database}?table=x;DROP TABLE five_letters")
    assert answer_from(site, f"{database}?table=five_letters") == "FLOAT"


@pytest.mark.parametrize("database", ["mariadb"], indirect=True)
def test_a_wrong_database_password(site, database):
    url = sqlalchemy.make_url(database).set(password="s3cret").render_as_string(False)
    assert "Access denied" in failure(site, f"{url}?table=five_letters")


def test_a_missing_sqlite_file_is_not_created(site, tmp_path):
    assert "no such database" in failure(site, f"sqlite:///{tmp_path}/no.db?table=words")
    assert not list(tmp_path.iterdir())


def test_a_missing_extra_is_named(site, monkeypatch):
    monkeypatch.setitem(sys.modules, "sqlalchemy.exc", None)
    assert "'sql' extra" in failure(site, "sqlite:///words.db?table=words")
