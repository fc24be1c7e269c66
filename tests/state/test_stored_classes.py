"""Classes from earlier releases open whole. Never edit or regenerate these samples."""

import shutil

import pytest

from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import href, table, term
from tests.state.samples import player_of, with_cookies


class TestSetsLeftOutOfTheirClass:
    """Three sets were added to a class at once, and release 1.3 listed only the first."""

    @pytest.fixture
    def teacher(self, site, clock, tmp_path):
        shutil.copy(FIXTURES / "store-v1-unlisted.sqlite", tmp_path / "store.sqlite")
        teacher, self.samples = player_of("stored-v6-unlisted.json", site, clock, DATA=tmp_path)
        self.other = Player(teacher.client.application)
        return teacher

    def listed(self):
        term = self.other.open(self.samples["class_link"])
        return [link.get_text() for link in term.html.select("#class-term thead a")]

    def results(self, title):
        return table(self.other.open(self.samples["sets"][title]["teacher_link"] + "/report"))

    def test_each_rejoins_when_its_teacher_or_a_pupil_opens_it(self, teacher):
        assert self.listed() == ["Week 1"]
        teacher.open(self.samples["sets"]["Week 2"]["teacher_link"])
        self.other.open(self.samples["sets"]["Week 3"]["set_link"])
        assert self.listed() == ["Week 3", "Week 2", "Week 1"]
        assert self.results("Week 3") == [("Ali Khan", {"cat": "1", "hen": None})]

    def test_deleting_the_class_deletes_the_results_of_those_that_she_has_bookmarked(
        self, teacher, sql
    ):
        teacher.open(self.samples["class_link"]).press("Yes, delete the class")
        # Each set and its corrections, and the marks of the class and its address.
        assert sql("SELECT count(*) FROM wordle_store") == [(8,)]

    @pytest.mark.usefixtures("teacher")
    def test_and_those_of_any_other_when_it_is_next_opened(self):
        self.other.open(self.samples["class_link"]).press("Yes, delete the class")
        assert [self.results(title) for title in self.samples["sets"]] == [[], [], []]


class TestATermFromRelease13:
    """Second goes, a given name, a newcomer, a copy of a set, and goes under way on a tablet."""

    @pytest.fixture(autouse=True)
    def _open(self, site, clock, tmp_path):
        shutil.copy(FIXTURES / "store-v1-term.sqlite", tmp_path / "store.sqlite")
        self.teacher, self.samples = player_of("stored-v6-term.json", site, clock, DATA=tmp_path)
        self.app = self.teacher.client.application
        self.tablet = with_cookies(Player(self.app), self.samples["tablet_cookies"])

    def marks(self):
        return {
            n: each[1] for n, each in term(self.teacher.open(self.samples["class_link"])).items()
        }

    def test_its_table_has_the_same_marks_and_its_report_agrees(self):
        before = {name: cells[1].split()[0] for name, cells in self.samples["term"].items()}
        assert list(self.marks().items()) == list(before.items())
        report = self.teacher.open(self.samples["teacher_link"]).follow("Class results")
        found = {r["data-pupil"]: f"{r.td.text}/3" for r in report.html.select("[data-pupil]")}
        assert found.items() <= before.items()
        assert [row["data-go"] for row in report.html.select("[data-go]")] == [
            "Ali Khan",
            "Ivy Lee",
        ]

    def test_the_one_of_two_like_words_that_was_played_keeps_its_mark(self):
        page = self.teacher.open(self.samples["spanish_link"]).follow("Class results")
        rows = [" ".join(row.get_text(" ").split()[:4]) for row in page.html.select("#hardest tr")]
        assert rows[1:3] == ["papá 0 of 1", "papa 0 of 0"]

    def test_it_gains_an_address(self):
        address = href(self.teacher.open(self.samples["class_link"]), "#class-link")
        sets = Player(self.app).open(address).submit(name="kim")
        assert sets.press("Animals").text("h1").startswith("Word 2 of 3")

    @pytest.mark.parametrize(
        ("typed", "pupil", "row", "word", "mark"),
        [
            ("Kimmy", "Kim Ode", None, "", "1/3"),
            ("Kim", "Kim Ode", "aaa", "hen", "2/3"),
            ("Zoe", "Zoë Müller", "bbb", "hen", "2/3"),
            ("Max", "Max Roy", "ccc", "cat", "1/3"),
        ],
    )
    def test_a_go_under_way_goes_on_as_its_pupils(self, typed, pupil, row, word, mark):
        board = self.tablet.begin(self.samples["set_link"], typed)
        assert [each[:3] for each in board.rows] == ([row] if row else [])
        board.guess(word)
        assert self.marks()[pupil] == mark

    def test_a_board_that_was_left_open_takes_its_guess(self):
        action, fields = self.samples["open_board"].values()
        assert self.tablet.request("POST", action, data=fields | {"guess": "cat"}).status == "won"
        assert self.marks()["Max Roy"] == "1/3"

    def test_a_second_go_can_be_moved_to_whose_it_was(self):
        report = self.teacher.open(self.samples["teacher_link"]).follow("Class results")
        page = self.teacher.open(href(report, "[data-go='Ivy Lee'] a"))
        page.submit(pupil=page.html.find("option", string="Max Roy")["value"])
        assert (self.marks()["Ivy Lee"], self.marks()["Max Roy"]) == ("1/3", "3/3")

    def test_a_copy_stays_a_set_of_its_own(self):
        self.teacher.open(self.samples["teacher_link"]).press("Update", title="Pets")
        assert self.teacher.open(self.samples["copy_link"]).text("h1") == "Animals"

    def test_work_with_no_name_waits_for_its_pupil(self):
        browser = with_cookies(Player(self.app), self.samples["nameless_cookies"])
        link = self.samples["sealed_set_link"]
        assert browser.open(link).submit(name="Ben", unnamed="other").rows == []
        summary = browser.begin(link, "Ana").guess("hen").follow("Hand in")
        report = self.teacher.open(self.samples["sealed_teacher_link"]).follow("Class results")
        page = report.submit(codes=summary.text("#hand-in-code"))
        assert table(page) == [("Ana", {"hen": "2", "cat": "1", "fox": None})]


def test_version_8_with_pupils_an_address_a_shared_set_and_its_options(site, clock, tmp_path):
    shutil.copy(FIXTURES / "store-v2-classes.sqlite", tmp_path / "store.sqlite")
    tablet, samples = player_of("stored-v8.json", site, clock, DATA=tmp_path)
    teacher = Player(tablet.client.application)
    marks = term(teacher.open(samples["class_link"]))
    assert marks == {"Ali Khan": ["1/4"], "Zoë Müller": ["0/4"], "Ivy Lee": ["\u2013"]}
    page = teacher.open(samples["teacher_link"])
    assert dict.fromkeys(["accents", "hear", "test"], "y").items() <= page.fields().items()
    assert (page.text("#set-doubts"), page.text("#other-classes a")) == (None, "5C")
    door = tablet.open(samples["class_address"])
    assert door.text("#names-to-tap") == "AliIvyZoë"
    assert door.submit(name="Aly").press("Semana").rows == ["papa GGG-"]
    assert "has closed" in tablet.open(samples["closed_link"]).text()
    assert tablet.begin(samples["sealed_set_link"]).guess("arbol").rows == ["arbol -GGGG"]
