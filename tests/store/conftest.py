import os

import pytest

from tests.processes import needs
from tools.trial.postgres import find_postgres, postgres
from wordle_web.connections.databases import make_engine, parse_url

SERVERS = [pytest.param(name, marks=pytest.mark.slow) for name in ("postgresql", "mariadb")]


@pytest.fixture(scope="session")
def postgresql():
    needs("psycopg")
    if not find_postgres():
        pytest.skip("install PostgreSQL, as in: apt-get install postgresql")
    with postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", *SERVERS])
def database(request, tmp_path):
    """The URL of an empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/store.db"
        return
    if request.param == "postgresql":
        url = request.getfixturevalue("postgresql").url
    else:
        url = os.environ.get("TEST_MARIADB_URL") or pytest.skip(
            "set TEST_MARIADB_URL to a scratch MariaDB database, as .ci/run does"
        )
    name = f"words_{os.urandom(6).hex()}"
    engine = make_engine(parse_url(url), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()
    yield f"{url.rpartition('/')[0]}/{name}"
