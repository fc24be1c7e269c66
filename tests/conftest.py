import gc
import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib import import_module
from pkgutil import walk_packages

import pytest
import time_machine
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

import wordle_web
from tests.keys import KEY
from tests.player import Player
from tests.processes import needs
from tools.trial.postgres import find_postgres, postgres
from wordle_web import create_app

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# Hypothesis also draws on the constants in imported modules. Were some imported late, the examples
# would depend on which tests had run before.
for module in walk_packages(wordle_web.__path__, "wordle_web."):
    # That one builds a site, and would leave a key in the home folder.
    if module.name != "wordle_web.wsgi":
        import_module(module.name)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow") and not config.getoption("-m"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    # Otherwise every full collection of garbage walks all the modules and tests again.
    gc.freeze()


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and session.config.getoption("--fail-on-skip"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("WORDLE_", "PORT"))]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session", autouse=True)
def _patience():
    """A busy machine must not look like a database that hangs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wordle_web.store.database.MOST_SECONDS", 30)
        patch.setattr("wordle_web.figures.scoreboard.PATIENCE_SECONDS", 30)
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Makes apps: `site("crane slate", TITLE="Ours")`. No words means the bundled lists.

    As on a site with nothing set up, each has a store of its own, unless given `DATABASE="none"`.
    """
    compiled_templates = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))

    def make(words="", **config):
        if words:
            config["WORDS"] = tmp_path_factory.mktemp("site") / "words.txt"
            config["WORDS"].write_text("\n".join(words.split()), encoding="utf-8")
        if "DATA" not in config and "DATABASE" not in config:
            config["DATA"] = tmp_path_factory.mktemp("data")
        app = create_app({"SECRET_KEY": KEY, "TESTING": True, **config})
        app.jinja_env.bytecode_cache = compiled_templates
        return app

    return make


@pytest.fixture(scope="session")
def bundled_app(site):
    return site()


@pytest.fixture(scope="session")
def app(site):
    """A site whose only answer is FLOAT."""
    return site("float")


@pytest.fixture(scope="session")
def app_with_no_store(site):
    return site("float", DATABASE="none")


@pytest.fixture(scope="session")
def postgresql():
    needs("psycopg")
    if not find_postgres():
        pytest.skip("install PostgreSQL, as in: apt-get install postgresql")
    with postgres() as server:
        yield server


@pytest.fixture
def app_folder(tmp_path, monkeypatch):
    """The data folder of a site that is given no settings."""
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / name))
    return tmp_path / "wordle-web"


@pytest.fixture
def sql(tmp_path):
    """Runs a statement on the store of a site that was given `DATA=tmp_path`."""

    def run(statement):
        with closing(sqlite3.connect(tmp_path / "store.sqlite")) as database, database:
            return database.execute(statement).fetchall()

    return run


@pytest.fixture
def stored_kinds(sql):
    """Lists the kind of each record in that store. A deleted topic leaves one, "deleted"."""
    return lambda: sorted(text.split(".")[1] for (text,) in sql("SELECT record FROM wordle_store"))


@pytest.fixture
def outage(sql):
    """`with outage():` makes that store fail."""

    @contextmanager
    def fail():
        sql("ALTER TABLE wordle_store RENAME TO away")
        yield
        sql("ALTER TABLE away RENAME TO wordle_store")

    return fail


@pytest.fixture
def player(app):
    return Player(app)


@pytest.fixture
def clock():
    """`clock("2026-03-02 23:59")` sets the time, in UTC. It starts on Monday, puzzle 61."""
    with time_machine.travel(datetime(2026, 3, 2, 12, tzinfo=UTC), tick=False) as traveller:
        yield lambda text: traveller.move_to(datetime.fromisoformat(text).replace(tzinfo=UTC))
