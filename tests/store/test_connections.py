"""Databases that fail, connections that are dropped, and processes that fork."""

import multiprocessing
import os
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.store.conftest import on_servers
from tests.store.relay import Relay
from tests.store.texts import TEXT, day, read, run_sql, write
from wordle_web import StartupError
from wordle_web.store import StoreDownError

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
DEADLINE, REST = (f"wordle_web.store.database.{each}_SECONDS" for each in ("MOST", "REST"))


@pytest.fixture
def relay(database):
    with closing(Relay(database)) as relay:
        yield relay


@on_servers
@pytest.mark.parametrize("how", ["refuse", "hang"])
def test_a_database_that_fails_is_given_up_on_and_then_found_again(
    new_store, relay, monkeypatch, caplog, how
):
    store = new_store(DATABASE=relay.url)
    write(store, "t", "a", "kept")
    relay.set(how)
    with monkeypatch.context() as patch:
        patch.setattr(DEADLINE, 0.05)
        patch.setattr(REST, 0)
        # More than the pool has connections.
        for _ in range(20):
            with pytest.raises(StoreDownError):
                read(store, "t")
    relay.set("up")
    assert read(store, "t") == {"a": "kept"}
    assert (caplog.text.count("cannot be read,"), caplog.text.count("be read again")) == (1, 1)
    assert "chalk-dust" not in caplog.text


@on_servers
def test_after_a_time_out_nobody_else_waits(new_store, relay, monkeypatch):
    store = new_store(DATABASE=relay.url)
    monkeypatch.setattr(DEADLINE, 0.05)
    monkeypatch.setattr(REST, 600)
    relay.set("hang")
    with pytest.raises(StoreDownError, match="no answer"):
        read(store, "t")
    monkeypatch.setattr("wordle_web.store.server.in_time", lambda *_: pytest.fail("it asked again"))
    with pytest.raises(StoreDownError):
        write(store, "t", "a", "text")


@on_servers
@pytest.mark.parametrize("how", ["close", "silence"])
def test_a_connection_that_was_dropped_while_idle_costs_no_visitor_her_page(
    new_store, relay, monkeypatch, caplog, how
):
    store = new_store(DATABASE=relay.url)
    write(store, "t", "a", "kept")
    relay.drop_connections(is_silent=how == "silence")
    monkeypatch.setattr(DEADLINE, 8)
    assert read(store, "t") == {"a": "kept"}
    assert "cannot be" not in caplog.text


@on_servers
def test_a_server_that_vanishes_in_a_transaction_does_not_keep_its_lock(
    new_store, relay, monkeypatch
):
    def vanish(records):
        records["a"] = "never committed"
        relay.drop_connections(is_silent=True)

    store, other = new_store(DATABASE=relay.url), new_store()
    with monkeypatch.context() as patch:
        patch.setattr(DEADLINE, 3)
        with pytest.raises(StoreDownError):
            store.change(TEXT.topic("t"), vanish)
    write(other, "t", "b", "text")
    assert read(other, "t") == {"b": "text"}


@on_servers
@pytest.mark.parametrize("how", ["refuse", "hang", "wrong password"])
def test_a_database_that_cannot_be_reached_stops_start_up(start, relay, monkeypatch, how):
    monkeypatch.setattr("wordle_web.store.opening.MOST_SECONDS", 2)
    relay.set("up" if how == "wrong password" else how)
    with pytest.raises(StartupError, match=r"^WORDLE_DATABASE: \w+://\*\*\*@[^\n]+$") as refusal:
        start(DATABASE=relay.url.replace("dust", "dusty") if how == "wrong password" else relay.url)
    assert "chalk" not in str(refusal.value)


def test_calls_start_no_thread_of_their_own(new_store, monkeypatch):
    store, started, start = new_store(), [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda one: (started.append(one), start(one)))
    for number in range(100):
        write(store, "t", "a", number)
    assert len(started) < 10


def count_in_a_child(store, name):
    for count in range(60):
        write(store, name, "a", [name, count])
        assert read(store, name) == {"a": [name, count]}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("is_python_told", [True, False])
def test_no_connection_crosses_a_fork(new_store, monkeypatch, is_python_told):
    store = new_store()
    write(store, "parent", "a", "before")
    if not is_python_told:
        monkeypatch.setattr("wordle_web.store.database._every_database", [])
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=count_in_a_child, args=(store, name)) for name in "abc"]
    for child in children:
        child.start()
    count_in_a_child(store, "parent")
    for child in children:
        child.join(60)
    assert [child.exitcode for child in children] == [0, 0, 0]
    assert [read(store, name) for name in "abc"] == [{"a": [name, 59]} for name in "abc"]


@on_sqlite
@pytest.mark.skipif(os.name == "nt", reason="Windows deletes no open file")
@pytest.mark.parametrize("name", ["store.db", "store.db-wal"])
def test_a_file_that_is_taken_from_under_the_site_is_an_outage(new_store, tmp_path, caplog, name):
    store, path = new_store(), tmp_path / name
    write(store, "t", "a", "kept")
    moved = path.rename(tmp_path / "elsewhere")
    for _ in range(2):
        with pytest.raises(StoreDownError):
            write(store, "t", "b", "would be lost")
        path.touch()
    assert caplog.text.count(f"{name} has been deleted or replaced") == 1
    moved.replace(path)
    assert read(store, "t") == {"a": "kept"}


@on_sqlite
def test_a_store_that_cannot_be_written_is_still_read_on_later_days(
    new_store, database, clock, caplog
):
    store = new_store()
    write(store, "t", "a", "kept")
    clock(day(1))
    read(store, "another")
    for number, event in enumerate(["UPDATE ON wordle_store", "INSERT ON wordle_days"]):
        failure = "SELECT raise(FAIL, 'database or disk is full')"
        run_sql(database, f"CREATE TRIGGER full{number} BEFORE {event} BEGIN {failure}; END")
    for number in (1, 2, 3):
        clock(day(number))
        assert read(store, "t") == {"a": "kept"}
    assert caplog.text.count("disk is full") == 1


@on_sqlite
def test_a_file_that_another_program_keeps_locked_is_given_up_on(new_store, tmp_path, monkeypatch):
    monkeypatch.setattr(DEADLINE, 0.05)
    monkeypatch.setattr(REST, 0)
    store = new_store()
    with closing(sqlite3.connect(tmp_path / "store.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreDownError, match="no answer"):
            write(store, "t", "a", "first")
    write(store, "t", "a", "second")
    assert read(store, "t") == {"a": "second"}
