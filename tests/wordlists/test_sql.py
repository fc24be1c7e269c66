"""Word lists from SQLite and MariaDB."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest
import sqlalchemy
from requests.utils import DEFAULT_CA_BUNDLE_PATH

from tests.wordlists.reading import failure, fetched, reader
from wordle_web.wordlists.sources import read_words


@pytest.fixture(params=["sqlite", pytest.param("mariadb", marks=pytest.mark.slow)])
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
            "CREATE TABLE five_letters (id INT, spare TEXT, word VARCHAR(9))",
            "INSERT INTO five_letters VALUES (1, 'crane', 'Flöat '), (2, NULL, NULL)",
        ):
            connection.exec_driver_sql(statement)
    engine.dispose()
    return url


def test_a_table_gives_its_word_column_or_the_named_one(database):
    assert fetched(f"{database}?table=five_letters") == ["float"]
    assert fetched(f"{database}?table=five_letters&column=spare") == ["crane"]


def test_a_missing_table_or_column_is_named(database):
    assert "no table named 'six'" in failure(f"{database}?table=six")
    assert "id, spare, word" in failure(f"{database}?table=five_letters&column=x")
    assert "no table" in failure(f"{database}?table=x;DROP TABLE five_letters")
    assert fetched(f"{database}?table=five_letters") == ["float"]


@pytest.mark.slow
@pytest.mark.parametrize("database", ["mariadb"], indirect=True)
def test_a_wrong_database_password(database):
    url = sqlalchemy.make_url(database).set(password="s3cret").render_as_string(False)
    assert "Access denied" in failure(f"{url}?table=five_letters")


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    assert "no such database" in failure(f"sqlite:///{tmp_path}/no.db?table=words")
    assert "cannot be read" in failure(f"sqlite:///{tmp_path}/{'n' * 300}.db?table=words")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("scheme", "extra"), [("postgres", "postgresql"), ("mysql", "mariadb")])
def test_a_missing_extra_is_named(monkeypatch, scheme, extra):
    monkeypatch.setattr("wordle_web.connections.databases.find_spec", lambda name: None)
    for driver in ("psycopg", "pymysql"):
        monkeypatch.setitem(sys.modules, driver, None)
    assert f"pip install '.[{extra}]'" in failure(f"{scheme}://127.0.0.1/words?table=words")


def test_a_table_can_be_named_with_its_schema(database):
    schema = "main" if database.startswith("sqlite") else sqlalchemy.make_url(database).database
    assert fetched(f"{database}?table={schema}.five_letters") == ["float"]
    assert "no table named" in failure(f"{database}?table=nowhere.five_letters")


@pytest.mark.slow
@pytest.mark.parametrize("database", ["mariadb"], indirect=True)
def test_ssl_mode_is_obeyed(database):
    source = f"{database}?table=five_letters&ssl-mode="
    assert fetched(source + "DISABLED") == fetched(source + "PREFERRED") == ["float"]
    # The scratch server has no TLS, or a certificate that nobody has signed.
    assert "SSL" in failure(source + "VERIFY_IDENTITY")
    assert "SSL" in failure(f"{database}?table=five_letters&ssl-ca={DEFAULT_CA_BUNDLE_PATH}")


@pytest.mark.parametrize(
    ("columns", "values", "riddle"),
    [
        ("word STRING", "'float'", ""),
        ("word BOOLEAN", "'float'", ""),
        ("word BLOB", "x'666c6f6174'", ""),
        ("added DATE, text STRING, more TEXT", "'2026-01-01', 'float', 'crane'", ""),
        ("at DATETIME, id UUID, w TEXT", "'2026-01-01T08:00Z', '7f3e-9a', 'float'", ""),
        ("english TEXT, mot TEXT", "'float', 'flotter'", ""),
        ("Definition TEXT, Word TEXT", "'stay up', 'float'", "stay up"),
    ],
)
def test_values_are_read_as_they_are_stored(tmp_path, columns, values, riddle):
    with closing(sqlite3.connect(tmp_path / "words.db")) as connection:
        connection.executescript(f"CREATE TABLE t ({columns}); INSERT INTO t VALUES ({values})")
    found = read_words(f"sqlite:///{tmp_path}/words.db?table=t", reader())
    assert found.entries == [("float", "float", riddle, "", 1, "")]
