"""The classroom's rules and its repository, with no request."""

import pytest

from tests.models import store_in
from wordle_web.classroom import (
    Attempt,
    ClassFullError,
    ClassroomRepository,
    FirstTries,
    LoadedSet,
    Pupil,
    Result,
    SchoolClass,
    SetWord,
    WordSet,
)
from wordle_web.classroom.bookmarks import Bookmark, with_bookmark
from wordle_web.classroom.topics import CLASS, CLASS_AUTHOR
from wordle_web.game import Rules
from wordle_web.languages import bundled
from wordle_web.store import AbsentError

ALI = Pupil.named("Ali")
WORD_SET = WordSet("en", "Pets", Rules(), True, False, (SetWord("cat"), SetWord("hen")))


@pytest.fixture
def store(tmp_path):
    return store_in(tmp_path)


@pytest.fixture
def classroom(store):
    classroom = ClassroomRepository(store)
    for id_ in ("5B", "5C"):
        classroom.classes.add(id_, SchoolClass(id_, (ALI,)))
    return classroom


@pytest.fixture
def stored(classroom):
    return classroom.sets.read(classroom.sets.add(WORD_SET, "5B", origin="a form").code)


def save(classroom, stored, name, *outcomes):
    """0 is a word that is not played yet. Her name is her result's id."""
    attempts = tuple(Attempt(outcome or None, 0, min(outcome, 1)) for outcome in outcomes)
    return classroom.results.save(
        stored.code, name, Result(Pupil.named(name).id, name, FirstTries.of(attempts))
    )


def marks(classroom, stored):
    stored = classroom.sets.read(stored.code)
    loaded = LoadedSet(stored.word_set, bundled("en").language, stored=stored)
    [report] = classroom.results.read([loaded])
    return {
        line.pupil.name: [e.outcome for e in line.tries.attempts if e.round]
        for line in report.lines
    }


def test_a_result_that_comes_late_or_again_takes_nothing_back(classroom, stored):
    for outcomes in [(3, 0), (3, 2), (3, 0), (1, 1)]:
        save(classroom, stored, "Ali", *outcomes)
    assert marks(classroom, stored) == {"Ali": [3, 2]}


def test_moves_and_removals_outlast_each_other_and_an_update(classroom, stored):
    for name in ("Ali", "Zoey", "Kimberly"):
        save(classroom, stored, name, 1, 0)
    classroom.results.move(stored.code, ["Zoey"], Pupil.named("Zoë"))
    classroom.results.move(stored.code, ["Ali"], Pupil.named("Ali Khan"))
    classroom.results.clear(stored.code, ["Ali"])
    classroom.results.move(stored.code, ["Kimberly", "Ali"], Pupil.named("Kim"))
    classroom.sets.update(stored, stored.word_set._replace(title="Animals"))
    assert not save(classroom, stored, "Ali", 1, 0)
    assert marks(classroom, stored) == {"Kim": [1], "Zoë": [1]}
    assert "Ali Khan" not in str(classroom.sets.read(stored.code))


def test_an_update_reaches_a_class_that_was_given_the_set_meanwhile(classroom, stored):
    given = classroom.sets.give(stored.code, "5C")
    classroom.sets.update(stored, stored.word_set._replace(title="Animals"))
    assert classroom.sets.read(given.code).word_set.title == "Animals"


def test_a_class_that_still_lists_anothers_set_neither_shows_nor_empties_it(
    store, classroom, stored
):
    """Release 1.3 left a set in the list of the class that it had moved from."""
    stale = SchoolClass("5C", (ALI,), (stored.code,))
    store.change(CLASS.topic("5C"), lambda records: records.update({CLASS_AUTHOR: stale}))
    save(classroom, stored, "Ali", 1, 0)
    assert classroom.sets.of_class("5C", stale.sets) == []
    classroom.classes.delete("5C")
    assert (marks(classroom, stored), classroom.sets.read(stored.code)) == ({"Ali": [1]}, stored)


def test_a_set_outlives_its_class_and_keeps_the_results_that_come_later(classroom, stored):
    classroom.classes.delete("5B")
    save(classroom, stored, "Ali", 1, 0)
    assert classroom.sets.mend(classroom.sets.read(stored.code)).class_id == ""
    assert marks(classroom, stored) == {"Ali": [1]}


def test_a_deleted_sets_code_takes_no_result_and_is_not_given_out_again(classroom, stored):
    assert classroom.sets.add(WORD_SET, "5B", origin="a form") == stored
    classroom.sets.delete(stored)
    again = classroom.sets.add(WORD_SET, "5B", origin="a form")
    assert classroom.classes.read("5B").sets == (again.code,) != (stored.code,)
    with pytest.raises(AbsentError):
        save(classroom, stored, "Ali", 1, 0)


def test_a_class_takes_200_sets(classroom):
    for number in range(200):
        classroom.sets.add(WORD_SET, "5B", origin=str(number))
    with pytest.raises(ClassFullError):
        classroom.sets.add(WORD_SET, "5B", origin="one more")


def test_old_sets_make_way_among_bookmarks_and_no_class_does():
    bookmarks = [Bookmark(is_class=True, id="5B", label="5B")]
    for week in range(100):
        bookmarks = with_bookmark(bookmarks, Bookmark(False, f"set {week}", "A week's words"))
    assert [each.id for each in bookmarks[:3]] == ["5B", "set 99", "set 98"]
    assert len(bookmarks) < 100
