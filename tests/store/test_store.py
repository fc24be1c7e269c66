"""The store's operations, on each database."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.keys import KEY, NEW, OTHER
from tests.store.texts import TEXT, every_row, read, run_sql, write
from wordle_web.config import Settings
from wordle_web.state import Sealer
from wordle_web.store import (
    DeletedTopicError,
    Priority,
    Records,
    RecordTooLargeError,
    StoreFullError,
)
from wordle_web.store.opening import open_store


def test_each_author_has_one_record_which_every_server_reads(new_store):
    one, other = new_store(), new_store()
    for author, text in [("b", "first"), ("a", "x"), ("A", "Zoë 🎉'; --"), ("a", "last")]:
        write(one, "class", author, text)
    write(other, "Class", "b", "apart")
    assert list(read(other, "class").items()) == [
        ("b", "first"),
        ("a", "last"),
        ("A", "Zoë 🎉'; --"),
    ]
    assert other.change(TEXT.topic("class"), lambda records: records.pop("a")) == "last"
    topics = [TEXT.topic(name) for name in ("Class", "none", "class", "Class")]
    assert [list(each) for each in one.read_many(topics)] == [["b"], [], ["b", "A"], ["b"]]


def test_servers_that_start_and_count_together_miss_no_count(database):
    def start_server(_number):
        # Python 3.11 cannot compile two apps' routes at once.
        settings = Settings.read({"DATABASE": database})
        return open_store(settings, Sealer([KEY]), print)

    def count(records):
        records["count"] = records.get("count", 0) + 1
        return records["count"]

    with ThreadPoolExecutor(8) as pool:
        stores = list(pool.map(start_server, range(4)))
        # Each topic starts empty, with no row to lock.
        counts = pool.map(lambda n: stores[n % 4].change(TEXT.topic(n // 20), count), range(200))
        assert sorted(counts) == sorted([*range(1, 21)] * 10)
    assert [read(stores[0], topic) for topic in range(10)] == [{"count": 20}] * 10


def test_topics_that_are_changed_together_in_any_order_stay_in_step(new_store):
    def move_one(source, sink):
        source["n"], sink["n"] = source.get("n", 0) - 1, sink.get("n", 0) + 1

    stores, topics = [new_store() for _ in range(3)], [TEXT.topic("a"), TEXT.topic("b")]

    def move_and_add_up(n):
        stores[n % 3].change_many(topics[:: 1 if n % 4 else -1], move_one)
        return sum(each["n"] for each in stores[n % 3].read_many(topics))

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(move_and_add_up, range(80))) == {0}
    assert stores[0].read_many(topics) == [{"n": -40}, {"n": 40}]


def test_an_edit_that_raises_writes_nothing_and_keeps_no_lock(new_store):
    def fail(records):
        records["a"] = "new"
        raise ValueError("its own")

    store = new_store()
    write(store, "t", "a", "old")
    with pytest.raises(ValueError, match="its own"):
        store.change(TEXT.topic("t"), fail)
    write(new_store(), "t", "b", "other")
    assert read(store, "t") == {"a": "old", "b": "other"}


def test_a_change_to_one_author_leaves_the_others_and_knows_their_number(new_store):
    def replace(records):
        seen = dict(records), records.total
        records["b"] = "new"
        return seen

    store = new_store()
    for author in "abc":
        write(store, "t", author, "old")
    assert store.change(TEXT.topic("t").only("b"), replace) == ({"b": "old"}, 3)
    assert read(store, "t") == {"a": "old", "b": "new", "c": "old"}


def test_a_read_can_be_narrowed_to_each_topics_own_authors(new_store):
    store = new_store()
    for topic in "tuv":
        for author in "abc":
            write(store, topic, author, topic)
    topics = TEXT.topic("t").only("a", "c"), TEXT.topic("u").only("b", "z"), TEXT.topic("v")
    assert ["".join(sorted(each)) for each in store.read_many(topics)] == ["ac", "b", "abc"]


def test_a_deleted_topic_says_so_and_takes_no_record_and_a_missing_one_does_not(new_store):
    store = new_store()
    write(store, "t", "a", "text")
    for topic in ("t", "t", "never there"):
        store.change(TEXT.topic(topic), Records.delete_topic)
    assert (read(store, "t"), read(store, "t").is_deleted) == ({}, True)
    assert not read(store, "never there").is_deleted
    with pytest.raises(DeletedTopicError):
        write(store, "t", "b", "again")


def test_a_copy_shows_no_topic_or_record_and_only_the_sites_keys_open_it(
    new_store, database, caplog
):
    write(new_store(), "a secret link", "a", "Siobhan")
    [row] = every_row(database)
    assert [text for text in ("secret", "Siobhan") if text in str(row)] == []
    rotated = new_store(SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=KEY)
    assert read(rotated, "a secret link") == {"a": "Siobhan"}
    assert "The key does not open" not in caplog.text
    assert read(new_store(SECRET_KEY=OTHER), "a secret link") == {}
    assert caplog.text.count("The key does not open") == 1


@pytest.mark.parametrize("move", ["author = 'b'", f"topic = '{TEXT.topic('other').digest}'"])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_row_opens_only_under_its_own_topic_and_author(new_store, database, move, is_deleted):
    store = new_store()
    write(store, "t", "a", "Siobhan")
    if is_deleted:
        store.change(TEXT.topic("t"), Records.delete_topic)
    run_sql(database, f"UPDATE wordle_store SET {move}")
    found = [read(store, topic) for topic in ("t", "other")]
    assert [(each, each.is_deleted) for each in found] == [({}, False)] * 2


def test_the_limit_on_a_record(new_store):
    store, text = new_store(), Random(1).randbytes(12_000).hex()
    write(store, "t", "a", text[:23_000])
    with pytest.raises(RecordTooLargeError):
        write(store, "t", "a", text)
    assert read(store, "t") == {"a": text[:23_000]}


def test_a_store_that_fills_refuses_new_things_first_and_deletions_never(new_store, monkeypatch):
    def fill(store, priority):
        count = 0
        with pytest.raises(StoreFullError):  # noqa: PT012
            for count in range(50):
                write(store, priority.name, str(count), "x" * 640, priority)
        return count

    # Each record takes about 1,200 bytes.
    monkeypatch.setattr("wordle_web.store.upkeep.LARGEST_STORE", 24_000)
    store = new_store()
    assert [fill(store, each) for each in list(Priority)[:3]] == [16, 2, 2]
    assert fill(new_store(), Priority.ESSENTIAL) == 2, "those two are there, and add nothing"
    write(store, "NEW", "0", "shorter", Priority.NEW)
    write(store, "notes", "a", "x" * 5000, Priority.ALWAYS)
    store.change(TEXT.topic("NEW"), Records.delete_topic, Priority.ALWAYS)
    write(store, "room", "a", "again", Priority.NEW)
    assert [len(read(store, topic)) for topic in ("NEW", "notes", "room")] == [0, 1, 1]
