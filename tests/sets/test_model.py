"""The classroom's rules and its repository, with no request."""

import pytest

from tests.models import store_in
from wordle_web.classroom import (
    Attempt,
    ClassFullError,
    ClassroomRepository,
    HandIn,
    LoadedSet,
    SchoolClass,
    SetHasResultsError,
    SetWord,
    WordSet,
)
from wordle_web.classroom.bookmarks import Bookmark, with_bookmark
from wordle_web.classroom.topics import CLASS, CLASS_AUTHOR
from wordle_web.game import Rules
from wordle_web.languages import bundled
from wordle_web.store import AbsentError

WORD_SET = WordSet("en", "Pets", Rules(), True, False, (SetWord("cat"), SetWord("hen")))


@pytest.fixture
def store(tmp_path):
    return store_in(tmp_path)


@pytest.fixture
def classroom(store):
    classroom = ClassroomRepository(store)
    for id_ in ("5B", "5C"):
        classroom.add_class(id_, SchoolClass(id_, ["Ali"]))
    return classroom


@pytest.fixture
def stored(classroom):
    return classroom.add_set(WORD_SET, "5B", origin="a form")


def hand_in(name, *outcomes):
    """0 is a word that is not played yet."""
    attempts = tuple(Attempt(outcome or None, 0, min(outcome, 1)) for outcome in outcomes)
    return HandIn(name, 0, seed=len(name), attempts=attempts)


def marks(classroom, stored):
    stored = classroom.read_set(stored.code)
    loaded = LoadedSet(stored.word_set, bundled("en").language, stored=stored)
    [results] = classroom.results.read([loaded])
    return {row.name: [each.outcome for each in row.attempts.values()] for row in results.rows}


def test_a_result_that_comes_late_or_again_takes_nothing_back(classroom, stored):
    for outcomes in [(3, 0), (3, 2), (3, 0), (1, 1)]:
        classroom.results.save(stored.code, hand_in("Ali", *outcomes))
    assert marks(classroom, stored) == {"Ali": [3, 2]}


def test_names_and_removals_outlast_each_other_and_an_update(classroom, stored):
    ali, zoey, kimberly = (hand_in(name, 1, 0) for name in ("Ali", "Zoey", "Kimberly"))
    for each in (ali, zoey, kimberly):
        classroom.results.save(stored.code, each)
    classroom.results.rename(stored.code, {zoey.id: "Zoë", ali.id: "Ali Khan"})
    classroom.results.remove(stored.code, [ali.id])
    assert classroom.read_set(stored.code).corrections.names == {zoey.id: "Zoë"}
    classroom.results.rename(stored.code, {kimberly.id: "Kim", ali.id: "Ali Khan"})
    classroom.update_set(stored, stored.word_set._replace(title="Animals"), "5B")
    assert not classroom.results.save(stored.code, ali)
    assert marks(classroom, stored) == {"Kim": [1], "Zoë": [1]}
    assert "Ali Khan" not in str(classroom.read_set(stored.code))


def test_a_set_moves_between_classes_only_while_it_has_no_results(classroom, stored):
    moved = classroom.update_set(stored, stored.word_set, "5C")
    assert [classroom.read_class(id_).sets for id_ in ("5B", "5C")] == [[], [stored.code]]
    classroom.results.save(stored.code, hand_in("Ali", 1, 0))
    with pytest.raises(SetHasResultsError):
        classroom.update_set(moved, moved.word_set, "5B")


def test_a_class_that_still_lists_anothers_set_neither_shows_nor_empties_it(
    store, classroom, stored
):
    """Release 1.3 left a set in the list of the class that it had moved from."""
    stale = SchoolClass("5C", ["Ali"], [stored.code])
    store.change(CLASS.topic("5C"), lambda records: records.update({CLASS_AUTHOR: stale}))
    classroom.results.save(stored.code, hand_in("Ali", 1, 0))
    assert classroom.sets_of("5C", stale.sets) == []
    classroom.delete_class("5C")
    assert (marks(classroom, stored), classroom.read_set(stored.code)) == ({"Ali": [1]}, stored)


def test_a_set_outlives_its_class_and_keeps_the_results_that_come_later(classroom, stored):
    classroom.delete_class("5B")
    classroom.results.save(stored.code, hand_in("Ali", 1, 0))
    assert classroom.mend(classroom.read_set(stored.code)).class_id == ""
    assert marks(classroom, stored) == {"Ali": [1]}


def test_a_deleted_sets_code_takes_no_result_and_is_not_given_out_again(classroom, stored):
    assert classroom.add_set(WORD_SET, "5B", origin="a form") == stored
    classroom.delete_set(stored)
    again = classroom.add_set(WORD_SET, "5B", origin="a form")
    assert classroom.read_class("5B").sets == [again.code] != [stored.code]
    with pytest.raises(AbsentError):
        classroom.results.save(stored.code, hand_in("Ali", 1, 0))


def test_a_class_takes_200_sets(classroom):
    for number in range(200):
        classroom.add_set(WORD_SET, "5B", origin=str(number))
    with pytest.raises(ClassFullError):
        classroom.add_set(WORD_SET, "5B", origin="one more")


def test_old_sets_make_way_among_bookmarks_and_no_class_does():
    bookmarks = [Bookmark(is_class=True, id="5B", label="5B")]
    for week in range(100):
        bookmarks = with_bookmark(bookmarks, Bookmark(False, f"set {week}", "A week's words"))
    assert [each.id for each in bookmarks[:3]] == ["5B", "set 99", "set 98"]
    assert len(bookmarks) < 100
