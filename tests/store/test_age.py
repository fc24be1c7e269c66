"""Old topics are deleted, and nothing else is, whatever the clock says."""

from datetime import date

import pytest

from tests.store.texts import day, every_row, read, write


def pass_days(clock, stores, days):
    for number in days:
        clock(day(number))
        for store in stores:
            read(store, "another")


def test_a_topic_goes_whole_soon_after_400_days_unused(new_store, database, clock, caplog):
    store = new_store()
    for topic in ("read", "written", "unused"):
        write(store, topic, "a", topic)
    pass_days(clock, [store], range(0, 401, 5))
    read(store, "read")
    write(store, "written", "b", "later")
    assert len(every_row(database)) == 4
    pass_days(clock, [store], range(405, 421, 5))
    assert [len(read(store, topic)) for topic in ("unused", "read", "written")] == [0, 1, 2]
    assert len(every_row(database)) == 3
    assert "unused for 400 days: 1" in caplog.text


@pytest.mark.parametrize("error", [30, 430, 30_000, -430, -20_000])
def test_a_clock_that_is_wrong_for_a_week_deletes_nothing_and_stops_no_deletion(
    new_store, database, clock, error
):
    store = new_store()
    write(store, "nearly too old", "a", "text")
    pass_days(clock, [store], range(0, 393, 7))
    pass_days(clock, [store], range(392 + error, 400 + error))
    write(store, "written meanwhile", "a", "text")
    assert store.past_date() <= date(2027, 3, 29)
    pass_days(clock, [store], [399, 400])
    assert len(every_row(database)) == 2
    pass_days(clock, [store], range(407, 450, 7))
    assert [len(read(store, topic)) for topic in ("nearly too old", "written meanwhile")] == [0, 1]


def test_two_servers_whose_clocks_differ_count_each_date_once(new_store, clock):
    one, other = new_store(), new_store()
    write(one, "t", "a", "text")
    for _ in range(70):
        pass_days(clock, [one], [0])
        pass_days(clock, [other], [7])
    assert read(one, "t") == {"a": "text"}


def test_a_backup_of_any_age_opens_whole(new_store, clock):
    write(new_store(), "t", "a", "text")
    clock(day(1000))
    restored = new_store()
    pass_days(clock, [restored], range(1000, 1060, 3))
    assert read(restored, "t") == {"a": "text"}
