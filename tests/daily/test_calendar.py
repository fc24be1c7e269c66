"""Reading an editor's calendar, however she wrote and saved it."""

import re
import sqlite3
from contextlib import closing
from datetime import date
from io import BytesIO

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from tests.player import Player
from tests.wordlists.test_workbooks import workbook
from wordle_web import StartupError
from wordle_web.cli import main

CSV = "date,word,clue\n2026-03-01,Holly,It has berries\n2026-03-02,mistletoe,\n2026-03-09,,\n"
READ = "2026-03-01\tholly\tIt has berries\n2026-03-02\tmistletoe\n"

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "calendar"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return save


def words(*arguments, **settings):
    environment = {f"WORDLE_{name}": value for name, value in settings.items()}
    return CliRunner().invoke(main, ["words", *arguments], env=environment, catch_exceptions=False)


def test_chosen_days_have_their_words_and_other_days_keep_theirs(site, saved):
    player = Player(site("float", CALENDAR=saved(CSV), TIMEZONE="UTC"))
    today = player.open("/daily")
    assert (today.size, today.text("#clue")) == ((6, 9), None)
    assert today.guess("mistletoe").status == "won"
    assert player.stats("daily") == (1, 1, 1, 1)
    yesterday = player.open("/daily/2026-03-01")
    assert yesterday.text("#clue") == "Clue: It has berries"
    assert "holly" not in yesterday.response.text.lower()
    assert yesterday.guess("holly").follow("Review").text("#summary")
    assert player.open("/daily/2026-02-28").guess("float").status == "won"


@pytest.mark.parametrize("answers", ["float", "float holly"])
def test_practice_never_deals_from_the_calendar(site, saved, answers):
    player = Player(site(answers, CALENDAR=saved(CSV), TIMEZONE="UTC"))
    assert {player.new_game().press("Give up").text("#answer") for _ in range(6)} == {"FLOAT"}


def test_a_game_that_was_begun_keeps_its_word_and_gets_no_other_words_clue(site, saved, player):
    player.open("/daily/2026-03-01").guess("crane")
    page = player.at(site("float", CALENDAR=saved(CSV), TIMEZONE="UTC")).open("/daily/2026-03-01")
    assert (page.text("#clue"), page.guess("float").status) == (None, "won")


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace(",", ";").replace("\n", "\r\n").encode("utf-16"),
        CSV.partition("\n")[2],
        "Word\tHint\tNotes\tDate\nholly\tIt has berries\tok\t1 Mar 2026\n"
        "mistletoe\t\t\tMonday, 2 March 2026",
        '# Spring\n"March 1, 2026",holly,"It has berries"\n\n2026/3/2 00:00:00,MISTLETOE',
        "2026-03-01 holly - It has berries\n2 March 2026: mistletoe",
        "| Day | Answer | Clue |\n|---|---|---|\n| 2026-03-01 | holly | It has berries |\n"
        "| 2026-03-02 | mistletoe | |",
        "Herald words,,,,\nIssue,Publish date,Word,Author,Clue\n"
        "1,1 Mar 2026,holly,Bo,It has berries\n2,2 Mar 2026,mistletoe,Al,",
        "Spring 2026\n\nDate, Word (3-12 letters), Clue\n2026-03-01, holly, It has berries\n"
        "2026-03-02, mistletoe",
        '{"2026-03-01": {"word": "holly", "clue": "It has berries"},'
        '"2026-03-02": {"word": "mistletoe"}}',
        "Data;Parola;Clue\n2026-03-01;holly;It has berries\n2026-03-02;mistletoe;",
        '[{"word": "holly", "date": "2026-03-01", "clue": "It has berries"},'
        '{"date": "2026-03-02", "word": "mistletoe"}]',
        workbook(
            one=[
                ["Date", "Word", "Clue"],
                [date(2026, 3, 1), "holly", "It has berries"],
                [date(2026, 3, 2), "mistletoe"],
            ]
        ),
    ],
    ids=[
        *("csv", "utf-16", "no header", "any order", "quoted", "typed", "markdown"),
        *(
            "title and more columns",
            "typed commas",
            "dates as keys",
            "unknown headings",
            "json",
            "xlsx",
        ),
    ],
)
def test_a_calendar_however_it_was_saved(saved, content):
    assert words(CALENDAR=saved(content)).stdout == READ


def test_a_column_about_something_else_is_not_published_as_the_clue(saved):
    result = words(CALENDAR=saved("Date,Word,Sponsor,Notes\n2026-03-01,holly,Acme,Ask Al"))
    assert result.stdout == "2026-03-01\tholly\n"
    assert "Columns not used: 'Sponsor', 'Notes'." in result.stderr


def test_a_calendar_in_a_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.db")) as database, database:
        database.execute("CREATE TABLE days (id INTEGER, word TEXT, date DATE, clue TEXT)")
        rows = [(1, "holly", "2026-03-01", "It has berries"), (2, "mistletoe", "2026-03-02", None)]
        database.executemany("INSERT INTO days VALUES (?, ?, ?, ?)", rows)
    source = f"sqlite:///{tmp_path}/a.db?table=days"
    assert words(CALENDAR=source).stdout == READ
    assert "WORDLE_CALENDAR" in words(source).stderr


@pytest.mark.parametrize(
    ("code", "written"),
    [
        *(("en", "25/12/2026"), ("en", "12/25/26"), ("en", "25-Dec-26"), ("de", "25.12.2026")),
        *(("es", "25 de diciembre de 2026"), ("fr", "vendredi 25 décembre 2026")),
        *(("de", "Fr, 25.12.2026"), ("fr", "ven. 25 déc. 2026"), ("en", "25 Dec 26")),
        *(("pt", "sexta-feira, 25 de dezembro de 2026"), ("uk", "пт, 25.12.2026")),
        *(("de", "25. Dez. 2026"), ("uk", "25 грудня 2026")),
    ],
)
def test_dates_as_people_write_them(saved, code, written):
    word = "ялина" if code == "uk" else "noche"
    result = words(CALENDAR=saved(f"{written};{word}"), LANGUAGE=code)
    assert result.stdout == f"2026-12-25\t{word}\n"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("01/02/2027,robin", "line 5 '01/02/2027': an ambiguous date. Write year-month-day"),
        ("26/12/25,robin", "line 5 '26/12/25': an ambiguous"),
        ("25 December,robin", "line 5 '25 December,robin': not a whole date"),
        ("soon,robin", "line 5 'soon': not a whole date"),
        (",robin", "line 5 '.*robin': not a whole date"),
        ("2026-02-30,robin", "line 5 '2026-02-30': not a whole date"),
        ("2026-13-02,robin", "line 5 '2026-13-02': not a whole date"),
        ("2026-04-01T23:00:00Z,robin", "line 5 .*: a time with a zone"),
        ("2026-04-01 05:00+02:00,robin", "line 5 .*: a time with a zone"),
        ("Monday 1 April 2026,robin", "line 5 .*: the weekday does not fit"),
        ("1 March 2026,robin", "line 2 .*, line 5 '1 March 2026': another row has this date"),
        ("2026-04-01,Loading...", "line 5 'Loading...': a formula that has failed or not finished"),
        ("2026-04-01,robin,#REF!", "line 5 '#REF!': a formula"),
        ("2026-04-01,robin,#N/A", "line 5 '#N/A': a formula"),
        ("2026-04-01,#¡VALOR!,A bird", "line 5 '#¡VALOR!': a formula"),
        ("2026-04-01,robin,Cargando…", "line 5 'Cargando…': a formula"),
        ("#NV,robin", "line 5 '#NV': a formula"),
        ("Err:502,robin", "line 5 'Err:502': a formula"),
        (
            "13/4/2026,ivy\n14/4/2026,fir\n4/15/2026,robin",
            "line 7 .*: day and month are in another",
        ),
        ("2026-04-01;robin", "line 5 '2026-04-01;robin': not a whole date"),
        ("2026-04-01,brake/break", "line 5 'brake/break': only part of it"),
        ("2026-04-01,x", "line 5 'x': shorter than 2"),
        ("2026-04-01,bitch", "line 5 'bitch': on the blocklist.*WORDLE_ALLOW_OFFENSIVE"),
    ],
)
def test_a_fault_stops_a_first_start_up_with_its_line(site, saved, row, cause):
    with pytest.raises(StartupError, match=f"WORDLE_CALENDAR: .*{cause}"):
        site(TIMEZONE="UTC", CALENDAR=saved(CSV + row))


@pytest.mark.parametrize(
    "content",
    [
        *("Jun 19 2021 Day 0 CIGAR", "CIGAR #0 06/19/21", "Wordle #0 - June 19, 2021 - CIGAR"),
        *("0 2021-06-19 cigar", "cigar 2021-06-19", "Saturday 19 June 2021 cigar"),
        "Game\tDate\tAnswer\n#0\tJune 19, 2021\tCIGAR",
        "|Date|Word|\n|--|--|\n|2021-06-19|cigar|",
        "Last updated,2021-06-01\nDate,Word\n2021-06-19,cigar\n2021-06-20,TBD",
        "Date,Author,Word of the day\n2021-06-19,Mark,cigar",
        "Date,First word,Solution\n2021-06-19,crane,cigar",
        "Date added,Date,Word\n2021-01-01,2021-06-19,cigar",
    ],
)
def test_calendars_in_the_shapes_that_people_publish(saved, content):
    assert words(CALENDAR=saved(content)).stdout == "2021-06-19\tcigar\n"


@pytest.mark.parametrize(
    "content",
    [
        "Date added,Publish date,Word\n2026-01-01,2026-03-01,holly",
        "Date,Ours,Theirs\n2026-03-01,holly,robin",
    ],
)
def test_a_tie_between_columns_is_refused(saved, content):
    assert "Head one column date, and one word." in words(CALENDAR=saved(content)).stderr


def test_a_refusal_names_the_first_few_rows_of_each_kind_and_counts_the_rest(saved):
    rows = "".join(f"{month}/{month + 1}/2027,robin\n" for month in range(1, 12))
    refusal = words(CALENDAR=saved(f"{rows}soon,x")).stderr
    assert re.findall(r"line (\d+)", refusal) == [*"12345", "12"]
    assert (len(refusal.splitlines()), " and 6 more: " in refusal) == (1, True)


def test_the_command_prints_the_good_rows_and_fails_for_a_bad_one(saved):
    result = words(CALENDAR=saved(CSV + "soon,robin\n2026-03-02,mistletoe,"))
    assert (result.stdout, result.exit_code, "line 5 'soon'" in result.stderr) == (READ, 1, True)


@pytest.mark.parametrize(
    "rows", ["2021-06-19,bitch", "2021-02-30,robin", "2021-06-19,a\nsoon,robin\n2021-06-21,x"]
)
def test_a_bad_row_before_the_first_day_stops_nothing(site, saved, rows, caplog):
    app = site(TIMEZONE="UTC", CALENDAR=saved(CSV.replace("clue\n", f"clue\n{rows}\n")))
    assert Player(app).open("/daily").guess("mistletoe").status == "won"
    assert "before the first day" in caplog.text


def test_a_clue_may_trail_off_or_start_with_a_hash(saved):
    rows = "2026-03-01,holly,Deck the halls with...\n2026-03-02,ivy,#1 climber!"
    assert words(CALENDAR=saved(rows)).stdout == rows.replace(",", "\t") + "\n"


def test_a_workbooks_calendar_is_its_first_visible_sheet_with_dates(saved):
    def read(first_row):
        book = Workbook()
        book.active.append(["Last updated", date(2026, 1, 5)])
        for name, row in [("Old", ["2026-03-01", "robin"]), ("Live", first_row)]:
            book.create_sheet(name).append(["Date", "Word", "Clue"])
            book[name].append(row)
        book["Old"].sheet_state, book.active = "hidden", book.create_sheet("Drafts")
        for day in (1, 2, 3):
            book.active.append([date(2026, 3, day), "draft"])
        book.save(file := BytesIO())
        return words(CALENDAR=saved(file.getvalue()))

    result = read([date(2026, 3, 1), "holly"])
    assert (result.stdout, "the sheet 'Live'" in result.stderr) == ("2026-03-01\tholly\n", True)
    for row in (["#REF!"], ["Loading..."], [date(2026, 3, 1), "holly", "#N/A"]):
        assert (read(row).stdout, read(row).exit_code) == ("", 1)


@pytest.mark.parametrize(
    "cover",
    [
        [["Starts", date(2026, 3, 1)], ["Ends", date(2026, 3, 31)]],
        [["Summary"], ["Average", "#DIV/0!"]],
        [["Updated 5 Jan 2026"]],
    ],
)
@pytest.mark.parametrize(
    "rows", [[["Word", "Date"], ["holly", date(2026, 3, 1)]], [[None, date(2026, 3, 1), "holly"]]]
)
def test_a_cover_sheet_is_passed_over(saved, cover, rows):
    assert words(CALENDAR=saved(workbook(Cover=cover, Live=rows))).stdout == "2026-03-01\tholly\n"


def test_a_refusal_names_the_sheet(saved):
    book = workbook(Live=[["Our words"], ["#REF!"]], Drafts=[[date(2026, 3, 1), "draft"]])
    assert "Read the sheet 'Live'" in words(CALENDAR=saved(book)).stderr


@pytest.mark.parametrize(
    ("heading", "word"),
    [("", "#N/A"), ("date,word,clue", "#N/A"), ("date,word,about", "#REF!"), ("date,#REF!,x", "")],
)
@pytest.mark.parametrize("clues", ["prickly,bird", "It is prickly,A red bird"])
def test_clues_are_not_played_when_the_words_have_failed(saved, heading, word, clues):
    rows = [f"2026-03-0{n},{word},{clue}" for n, clue in enumerate(clues.split(","), 1)]
    result = words(CALENDAR=saved("\n".join([heading, *rows])))
    assert (result.stdout, result.exit_code) == ("", 1)


@pytest.mark.parametrize(
    ("rest", "is_refused"),
    [
        *(("Boats, ships", True), ("Boats,Yum, says Bo,Al", True), ("1,000 boats,Yum,Al", True)),
        *(('"Boats, ships","Yum, yum",Al', False), (" Boats, Yum, Al", False), (",,Al, Bo", False)),
    ],
)
def test_a_comma_that_may_cut_a_clue_or_a_note_is_a_fault(saved, rest, is_refused):
    result = words(CALENDAR=saved(f"Date,Word,Clue,Note,Who\n2026-03-01,holly,{rest}"))
    assert ("double quotes" in result.stderr, result.exit_code) == (is_refused, is_refused)


def test_a_failed_row_number_harms_nothing(saved):
    result = words(CALENDAR=saved("1,2026-03-01,holly\n#REF!,2026-03-02,ivy"))
    assert result.stdout.split()[1::2] == ["holly", "ivy"]


def test_two_stray_quotes_do_not_make_a_clue_of_the_rows_between(saved):
    rows = '2026-03-01,holly,"Prickly\n2026-03-02,robin,A bird\n2026-03-03,ruler,It has 12"\n'
    rows += '2026-03-04,fair,"Come on\n8 March 2026, at noon"'
    read = [line.split("\t")[1:] for line in words(CALENDAR=saved(rows)).stdout.splitlines()]
    assert [word for word, _clue in read] == ["holly", "robin", "ruler", "fair"]
    assert (read[0][1], read[3][1]) == ('"Prickly', "Come on 8 March 2026, at noon")


def test_a_failed_formula_is_no_meaning_in_a_list_of_words(site, saved):
    app = site(WORDS=saved(workbook(one=[["Word", "Meaning"], ["apple", "#N/A"]])))
    assert "fruit" in Player(app).open().guess("apple").text(".definitions")


def test_a_share_page_is_refused_with_the_way_to_the_file(saved):
    assert "Publish to web" in words(CALENDAR=saved("<!doctype html><title>Sheet</title>")).stderr


@pytest.mark.parametrize(
    ("rows", "days"),
    [
        ("3/4/2027,holly\n3/14/2027,robin", "2027-03-04 2027-03-14"),
        ("3/4/2027,holly\n14/4/2027,robin", "2027-04-03 2027-04-14"),
        ("3/4/2027,holly\n14/4/2027,", "2027-04-03"),
        ("26/12/25,holly\n27/12/2025,robin", "2025-12-26 2025-12-27"),
        ("Sat 3/4/2027,holly", "2027-04-03"),
        ("2027-03-04T00:00:00+02:00,holly", "2027-03-04"),
    ],
)
def test_any_row_can_settle_the_order_of_the_whole_column(saved, rows, days):
    assert words(CALENDAR=saved(rows)).stdout.split()[::2] == days.split()


def test_a_column_of_weekdays_is_checked_and_not_played(saved):
    assert words(CALENDAR=saved("2026-03-02,Monday,holly")).stdout == "2026-03-02\tholly\n"
    assert "weekday" in words(CALENDAR=saved("Day,Date,Word\nFriday,2026-03-02,holly")).stderr


@pytest.mark.parametrize("content", ["", "holly\nrobin", "[1, 2]", '{"a": 1', b"PK\x03\x04", "{}"])
def test_what_is_no_calendar_stops_start_up(site, saved, content):
    with pytest.raises(StartupError, match="WORDLE_CALENDAR"):
        site(TIMEZONE="UTC", CALENDAR=saved(content))


def test_dates_in_the_word_list_earn_a_warning_and_change_no_word(site, saved, caplog):
    site(WORDS=saved(CSV))
    assert "dates are ignored" in caplog.text
    result = words(saved(CSV))
    assert (result.stdout, READ in result.stderr) == ("holly\nmistletoe\n", True)
    assert "CALENDAR" not in words(saved("date\nday\nword,clue")).stderr
