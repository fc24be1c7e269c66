"""With a store, no edit to a list moves a word that has been dealt."""

import sqlite3
from contextlib import closing
from datetime import date
from itertools import pairwise

import pytest

from tests.daily.test_schedule import ENGLISH, answer_on, days
from tests.player import Player

FEBRUARY = date(2027, 2, 20)


@pytest.fixture
def start(site, tmp_path, clock):
    """Starts a site with these words in its list, and always the same data folder."""
    clock("2027-03-01 12:00")

    def start_site(words, name="words.txt", **settings):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(words))
        return site(WORDS=tmp_path / name, **{"DATA": tmp_path / "data", **settings})

    return start_site


def ten_days(app):
    return days(app, 10, FEBRUARY)


def test_adding_words_moves_no_dealt_day(start):
    dealt = ten_days(start(ENGLISH[:200]))
    assert ten_days(start(ENGLISH[:230])) == dealt
    assert ten_days(start(ENGLISH[:230], DATABASE="none")) != dealt


@pytest.mark.parametrize("how", ["removed", "blocked"])
def test_a_word_that_is_taken_away_gives_up_only_its_own_day(start, tmp_path, how):
    words = ENGLISH[:200]
    dealt = ten_days(start(words))
    (tmp_path / "blocked.txt").write_text(dealt[4])
    if how == "blocked":
        now = ten_days(start(words, BLOCKLIST=tmp_path / "blocked.txt"))
    else:
        now = ten_days(start([word for word in words if word != dealt[4]]))
    assert [a == b for a, b in zip(dealt, now, strict=True)] == [n != 4 for n in range(10)]
    assert now[4] not in (dealt[3], dealt[5])


@pytest.mark.parametrize("name", ["theirs.txt", "theirs/words.txt"])
def test_two_sites_with_different_lists_share_a_folder(start, name):
    lists = {"words.txt": ENGLISH[:50], name: ENGLISH[50:100]}
    dealt = {each: ten_days(start(words, each)) for each, words in lists.items()}
    for each, words in lists.items():
        assert set(dealt[each]) <= set(words)
        assert ten_days(start([*words, *ENGLISH[100:110]], each)) == dealt[each]


def test_lists_of_one_name_with_words_in_common_deal_none_two_days_running(start):
    ours, theirs = start(ENGLISH[:6]), start(ENGLISH[3:9], "theirs/words.txt")
    for app in (ours, theirs):
        assert all(a != b for a, b in pairwise(days(app, 40, date(2027, 1, 1))))


def test_a_list_that_moves_to_another_folder_keeps_its_days(start):
    assert ten_days(start(ENGLISH[:200])) == ten_days(start(ENGLISH[:230], "new/words.txt"))


def test_two_servers_deal_one_word_although_one_has_a_newer_list(start):
    older, newer = start(ENGLISH[:200]), start(ENGLISH[:230])
    assert ten_days(older) == ten_days(newer)


def test_a_calendar_gives_a_dealt_date_another_word_which_outlasts_its_row(start, tmp_path):
    calendar = {"CALENDAR": tmp_path / "days.csv", "TIMEZONE": "UTC"}
    assert answer_on(start(["float"]), FEBRUARY) == "float"
    for rows, word in [("02-20,holly", "holly"), ("02-20,robin", "robin"), ("04-01,ivy", "robin")]:
        calendar["CALENDAR"].write_text(f"2027-{rows}")
        assert answer_on(start(["float"], **calendar), FEBRUARY) == word


def test_a_player_leaves_no_row_and_plays_on_when_the_store_breaks(start, tmp_path, clock):
    app = start(["float"])
    for _ in range(5):
        Player(app).open("/daily").guess("crane", "float")
    with closing(sqlite3.connect(tmp_path / "data/store.sqlite")) as database:
        # The day's word, its counts and its stamps.
        assert database.execute("SELECT count(*) FROM wordle_store").fetchone() == (3,)
        database.execute("DROP TABLE wordle_store")
    clock("2027-03-02 12:00")
    assert Player(app).open("/daily").guess("float").status == "won"
