"""A list of pupils, as a school exports it or a teacher types it."""

import io
import json

import pytest

from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import LIST, href, listed, report, upload
from tests.wordlists.test_workbooks import workbook
from wordle_web.classroom.roster import read_roster

CASES = json.loads((FIXTURES / "rosters/expected.json").read_text())
TABLE = "Zoë\tMüller\tParis\nAli\tKhan\tLondon"


@pytest.fixture
def form(player):
    return player.open("/classes")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", CASES)
def test_an_export_gives_its_pupils_and_nothing_else(app, form, name, encoding):
    text, case = (FIXTURES / "rosters" / name).read_text("utf-8"), CASES[name]
    page = upload(form, text.replace("\n", "\r\n").encode(encoding))
    assert (len(listed(page)), bool(page.text("#roster-doubts"))) == (
        case["pupils"],
        "or_names" in case,
    )
    assert case.get("or_names", "") in (page.text("#roster-doubts") or "")
    kept = str(read_roster(text).pupils)
    assert not [each for each in case.get("never_stored", []) if each in kept]
    door = Player(app).open(href(page, "#class-link"))
    assert [door.submit(name=typed).alert for typed in case["typed"]] == [None] * case["pupils"]


@pytest.mark.parametrize(
    "roster",
    [
        "1. Zoë Müller\r\n2. Ali Khan\r\n\r\n",
        "Surname\tFirst name\tClass\nMüller\tZoë\t5B\nKhan\tAli\t5B",
        "\ufeffName\n- Müller, Zoë\n- Khan, Ali",
        "Zoë Müller, Ali Khan",
        "Müller, Zoë; Khan, Ali",
        "Pupil name\tParent name\nZoë Müller\tJo Müller\nAli Khan\tSam Khan",
        "Last\tFirst\nMüller\tZoë\nKhan\tAli",
        "Class 7A register\nName\tGender\tForm\nZoë Müller\tF\t7A\nAli Khan\tM\t7A",
        "N°;Nom;Prénom\n1;Müller;Zoë\n2;Khan;Ali",
        "Прізвище\tІм’я\tКлас\nMüller\tZoë\t7\nKhan\tAli\t7",  # noqa: RUF001
        "Apellidos y nombre\nMüller, Zoë zm@example.org\nKhan, Al\u0131",
        "•\tZøë Müłler\n•\tAli Khan",
        "Zoë Müller <zm@example.org>; Ali Khan <ak@example.org>",
        'id,name\n101,"Zoë Müller"\n102,"Ali Khan"',
        "Forename,Legal Forename,Surname,Legal Surname\nZoë,Zoë,Müller,Müller\nAli,Ali,Khan,Khan",
        "Student,Full name\nzm1,Zoë Müller\nak2,Ali Khan",
        "ID,Name\n#N/A,Zoë Müller\n2,Ali Khan",
        "First Name [Required],Last Name [Required],Password\nZoë,Müller,Frog\nAli,Khan,Kite",
        "Student name,First name,Student ID\nZoë Müller,Zoë,7\nAli Khan,Ali,8",
    ],
)
def test_a_list_that_leaves_no_doubt(form, roster):
    page = form.submit(roster=roster)
    assert [each.id for each in read_roster(roster).pupils] == [
        each.id for each in read_roster("Zoe Muller\nAli Khan").pupils
    ]
    assert (len(listed(page)), page.text("#roster-doubts")) == (2, None)


@pytest.mark.parametrize(
    ("roster", "pupils", "doubt"),
    [
        (
            "zm,bluefrog,Zoë,Müller\nak,redkite,Ali,Khan",
            ["Zoë Müller", "Ali Khan"],
            "Other columns",
        ),
        ("Zoë Müller\tDyslexia\nAli Khan\tNone", ["Zoë Müller", "Ali Khan"], "Other columns"),
        (
            "Zoë Müller, Dyslexia\nAli Khan\nIvy Li",
            ["Zoë Müller", "Ali Khan", "Ivy Li"],
            "Other columns",
        ),
        ("Zoë\tMüller\t2014-03-21\tdyslexia", ["Zoë Müller"], "Other columns"),
        ("Zoë Müller (dyslexia)\nAli Khan - asthma", ["Zoë Müller", "Ali Khan"], "Only the name"),
        ("Ana Li F 21/03/2014 Tiger\nBen Roy 7A", ["Ana Li F", "Ben Roy"], "Only the name"),
        ("Ana Li asthma\nBen van Roy", ["Ana Li", "Ben van Roy"], "Only the name"),
        ("Ana Li EAL\nBen Roy\nCy Wu", ["Ana Li EAL", "Ben Roy", "Cy Wu"], "Line 1"),
        ("Li,Ana\nLast,First\nRoy,Ben", ["Ben Roy"], "Line 1: Li,Ana"),
        ("Ana Li / tiger\nBen Roy", ["Ana Li", "Ben Roy"], "Only the name"),
        ("Name\tName\nAna Li\tBen Roy", ["Ana Li"], "Other columns"),
        ("First,Last,Contact,First,Last\nAna,Li,mum,Jo,Bell", ["Ana Li"], "Other columns"),
        ("Ana Li\tStudent\nBen Roy\tStudent", ["Ana Li", "Ben Roy"], "Other columns"),
        ("Ana Li\tabsent\nBen Roy\t12\nCy Wu\t14", ["Ben Roy", "Cy Wu"], "Line 1: Ana Li"),
        ("Pérez Ruiz, Ana\nDíaz Gil, Juan", ["Pérez Ruiz, Ana", "Díaz Gil, Juan"], "Other columns"),
        ("Ana Li\nBen Roy\nPage 1 of 2", ["Ana Li", "Ben Roy"], "Line 3"),
        ("Ana Li\nBen, Cy\nDi Fox", ["Ana Li", "Ben, Cy", "Di Fox"], "Line 2"),
        ("Müller, Zoë", ["Müller", "Zoë"], "read as two"),
        ("Zoë Müller\nReds\nAli Khan", ["Zoë Müller", "Reds", "Ali Khan"], "Line 2: Reds"),
    ],
)
def test_a_doubt_is_shown_and_no_remark_is_kept(form, roster, pupils, doubt):
    page = form.submit(roster=roster)
    assert (listed(page), doubt in page.text("#roster-doubts")) == (pupils, True)


@pytest.mark.parametrize(
    "names",
    [
        "Pupil 1\nPupil 2",
        "Ana Li 1\nAna Li 2",
        "Pupil A\nPupil D\nPupil E",
        "Christian Long\nKim Long",
        "Ana Li\nBen Page\nCy Wu",
        "Bell, Ben\nChild, Cara\nLast, Dan",
    ],
)
def test_names_that_are_like_headings_or_counts_are_pupils(form, names):
    assert listed(form.submit(roster=names)) == names.splitlines()


@pytest.mark.parametrize("path", ["/classes", "/sets"])
def test_other_columns_replace_the_pupils_that_were_read(player, path):
    page = player.open(path).submit(roster=TABLE, words=LIST)
    assert listed(page) == ["Zoë Müller", "Ali Khan"]
    page = page.submit(roster_columns=["0", "2"])
    assert (listed(page), page.text("#roster-doubts")) == (["Zoë Paris", "Ali London"], None)
    assert listed(page.submit(roster_header="y", roster_columns=["0"])) == ["Ali"]


def test_a_mended_list_replaces_what_it_added_and_another_list_does_not(form):
    page = form.submit(roster="Reds\nZoë Müller\nAli Khan").submit(
        roster="Zoë Müller\nAli Khan\nCy"
    )
    assert listed(page) == ["Zoë Müller", "Ali Khan", "Cy"]
    assert listed(page.submit(roster="Ivy Li")) == ["Zoë Müller", "Ali Khan", "Cy", "Ivy Li"]


def test_a_workbook_goes_with_a_set_and_its_sheet_is_named(player):
    rows = [["Surname", "Forename", "Notes"], ["Khan", "Ali", "asthma"]]
    file = io.BytesIO(workbook(blue=rows, red=rows)), "classes.xlsx"
    made = player.open("/sets").submit(words=LIST, roster_file=file)
    assert (listed(made), "from the sheet" in made.text()) == (["Ali Khan"], True)
    assert report(made).text("#not-handed-in") == "Not started: Ali Khan"


def test_a_later_export_adds_only_the_new_pupils(form):
    page = form.submit(roster="Zoë Müller\nAli Khan").follow("Ali Khan").submit(name="Aly Khan")
    page = page.submit(roster="Khan, Ali\nLi, Ivy\nMuller, Zoe")
    assert listed(page) == ["Zoë Müller", "Aly Khan", "Li, Ivy"]
    assert page.text("#known-pupils") == "On the list already: Aly Khan · Zoë Müller"


def test_a_class_takes_500_pupils_in_all(form):
    page = form.submit(roster="\n".join(f"Pupil {n}" for n in range(499)))
    refused = page.submit(roster="Ali\nIvy")
    assert ("500 pupils" in refused.alert, refused.fields()["roster"]) == (True, "Ali\nIvy")


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Sam\nAli\nsam", "Two pupils are called sam"),
        ("Ali\n" + "x" * 41, "40 characters"),
        ("\n".join(f"Pupil {n}" for n in range(501)), "500 pupils"),
        (" ", "Paste the pupils"),
        ("First name,Last name,Password", "Paste the pupils"),
        ("<html><body>Ali", "HTML"),
    ],
    ids=["twice", "long", "many", "none", "header", "page"],
)
def test_a_bad_list_is_named_and_nothing_is_lost(player, roster, cause):
    page = player.open("/sets").submit(words=LIST, roster=roster, class_name="5B")
    assert cause in page.alert
    assert (page.fields()["words"], page.fields()["roster"]) == (LIST, roster)
