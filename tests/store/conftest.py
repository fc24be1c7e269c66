import os

import pytest

from tests.store.pgbouncer import find_pgbouncer, pooling
from wordle_web.connections.databases import make_engine, parse_url

SERVERS = [
    pytest.param(name, marks=pytest.mark.slow) for name in ("postgresql", "pgbouncer", "mariadb")
]
on_servers = pytest.mark.parametrize("database", SERVERS, indirect=True)


@pytest.fixture(scope="session")
def pgbouncer(postgresql):
    if not find_pgbouncer():
        pytest.skip("install PgBouncer, as in: apt-get install pgbouncer")
    with pooling(postgresql) as server:
        yield server


@pytest.fixture(params=["sqlite", *SERVERS])
def database(request, tmp_path):
    """The URL of an empty database."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/store.db"
        return
    if request.param != "mariadb":
        url = request.getfixturevalue(request.param).url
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


@pytest.fixture
def start(site, database):
    """Starts another server on the one database, and gives its app."""
    apps = []

    def start_server(**config):
        apps.append(site("float", **{"DATABASE": database} | config))
        return apps[-1]

    yield start_server
    for app in apps:
        app.extensions["wordle_web"].store.database.close()


@pytest.fixture
def new_store(start):
    """Starts another server on the one database, and gives its store."""
    return lambda **config: start(**config).extensions["wordle_web"].store
