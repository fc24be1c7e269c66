"""The store's operations, on each database."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import sqlalchemy

from tests.keys import KEY, NEW, OTHER
from tests.store.conftest import SERVERS
from tests.store.relay import Relay
from wordle_web import StartupError
from wordle_web.connections.databases import parse_url
from wordle_web.state.codec import Codec
from wordle_web.state.sealing import Purpose
from wordle_web.store import Limit, StoreDownError, StoreFullError

TEXT = Codec(lambda text: [text], lambda fields: fields[0], purpose=Purpose.STORE)
on_servers = pytest.mark.parametrize("database", SERVERS, indirect=True)


@pytest.fixture
def start(site, database):
    """Starts another server on the one database, and gives its store."""
    return lambda **config: (
        site("float", **{"DATABASE": database} | config).extensions["wordle_web"].store
    )


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """A busy machine must not look like a database that hangs."""
    monkeypatch.setattr("wordle_web.store.store.MOST_SECONDS", 30)


def everything_in(database):
    engine = sqlalchemy.create_engine(parse_url(database), poolclass=sqlalchemy.NullPool)
    with engine.connect() as connection:
        return connection.exec_driver_sql("SELECT * FROM wordle_store").all()


def test_each_author_has_one_row_which_every_server_reads(start):
    one, other = start(), start()
    for author, text in [
        ("b", "first"),
        ("a", "x"),
        ("A", "Zoë 🎉'; --"),
        ("a", "last"),
        ("a", "last"),
    ]:
        one.write("class", author, TEXT, text)
    other.write("Class", "b", TEXT, "apart")
    assert list(other.read("class", TEXT).items()) == [
        ("b", "first"),
        ("A", "Zoë 🎉'; --"),
        ("a", "last"),
    ]
    other.delete("class", "a")
    assert list(one.read("class", TEXT)) == ["b", "A"]
    other.delete("class")
    assert (one.read("class", TEXT), one.read("Class", TEXT)) == ({}, {"b": "apart"})


def test_servers_that_start_and_write_together_lose_nothing(start):
    with ThreadPoolExecutor(8) as pool:
        stores = list(pool.map(lambda _: start(), range(4)))
        list(pool.map(lambda n: stores[n % 4].write("t", str(n // 2), TEXT, n // 2), range(200)))
    assert stores[0].read("t", TEXT) == {str(n): n for n in range(100)}


def test_a_copy_shows_no_topic_or_record_and_only_the_sites_keys_open_it(start, database):
    start().write("a secret link", "a", TEXT, "Siobhan")
    [row] = everything_in(database)
    assert [text for text in ("secret", "Siobhan") if text in str(row)] == []
    assert start(SECRET_KEY=OTHER).read("a secret link", TEXT) == {}
    rotated = start(SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=KEY)
    assert rotated.read("a secret link", TEXT) == {"a": "Siobhan"}


def test_a_topic_goes_whole_400_days_after_its_last_use(start, database, clock):
    store = start()
    for topic in ("read", "written", "unused"):
        store.write(topic, "a", TEXT, topic)
    clock("2027-04-06 12:00")
    store.read("read", TEXT)
    store.write("written", "b", TEXT, "later")
    assert len(everything_in(database)) == 4
    clock("2027-04-07 12:00")
    assert [len(store.read(topic, TEXT)) for topic in ("unused", "read", "written")] == [0, 1, 2]
    assert len(everything_in(database)) == 3


def test_the_limit_on_a_record(start):
    store, text = start(), Random(1).randbytes(12_000).hex()
    store.write("t", "a", TEXT, text[:23_000])
    with pytest.raises(StoreFullError) as refusal:
        store.write("t", "a", TEXT, text)
    assert (refusal.value.limit, store.read("t", TEXT)) == (Limit.RECORD_SIZE, {"a": text[:23_000]})


@pytest.mark.parametrize(("limit", "most"), [(Limit.ROWS_OF_A_TOPIC, 3), (Limit.TOTAL_SIZE, 1300)])
def test_past_a_limit_no_row_is_added_and_old_ones_can_still_change(
    start, monkeypatch, limit, most
):
    monkeypatch.setattr(limit, "_value_", most)
    store = start()
    for author in "abc":
        store.write("t", author, TEXT, "old")
    for server in (store, start()):
        with pytest.raises(StoreFullError) as refusal:
            server.write("t", "d", TEXT, "new")
        assert refusal.value.limit is limit
    store.write("t", "a", TEXT, "new")
    assert store.read("t", TEXT) == {"a": "new", "b": "old", "c": "old"}


@on_servers
@pytest.mark.parametrize("how", ["refuse", "hang"])
def test_a_database_that_fails_is_given_up_on_and_then_found_again(
    start, database, request, monkeypatch, caplog, how
):
    relay = Relay(database)
    request.addfinalizer(relay.close)
    store = start(DATABASE=relay.url)
    store.write("t", "a", TEXT, "kept")
    relay.set(how)
    with monkeypatch.context() as patch:
        patch.setattr("wordle_web.store.store.MOST_SECONDS", 0.05)
        patch.setattr("wordle_web.store.store.REST_SECONDS", 0)
        # More than the pool has connections.
        for _ in range(20):
            with pytest.raises(StoreDownError):
                store.read("t", TEXT)
    relay.set("up")
    assert store.read("t", TEXT) == {"a": "kept"}
    assert (caplog.text.count("is down"), caplog.text.count("is back")) == (1, 1)
    assert "chalk-dust" not in caplog.text


@on_servers
def test_after_a_time_out_nobody_else_waits(start, database, request, monkeypatch):
    relay = Relay(database)
    request.addfinalizer(relay.close)
    store = start(DATABASE=relay.url)
    monkeypatch.setattr("wordle_web.store.store.MOST_SECONDS", 0.05)
    monkeypatch.setattr("wordle_web.store.store.REST_SECONDS", 600)
    relay.set("hang")
    with pytest.raises(StoreDownError, match="no answer"):
        store.read("t", TEXT)
    monkeypatch.setattr("wordle_web.store.store.in_time", lambda *_: pytest.fail("it asked again"))
    with pytest.raises(StoreDownError):
        store.write("t", "a", TEXT, "text")


@on_servers
@pytest.mark.parametrize("how", ["refuse", "hang", "wrong password"])
def test_a_database_that_cannot_be_reached_stops_start_up(
    start, database, request, monkeypatch, how
):
    monkeypatch.setattr("wordle_web.store.opening.MOST_SECONDS", 2)
    relay = Relay(database)
    request.addfinalizer(relay.close)
    relay.set("up" if how == "wrong password" else how)
    with pytest.raises(StartupError, match=r"^WORDLE_DATABASE: \w+://\*\*\*@[^\n]+$") as refusal:
        start(DATABASE=relay.url.replace("dust", "dusty") if how == "wrong password" else relay.url)
    assert "chalk" not in str(refusal.value)
