"""Pupils hand in codes, and their teacher pastes them."""

import base64
import random
import re
import textwrap

import pytest

from tests.keys import KEY, NEW
from tests.player import Player
from tests.sets.teacher import href, read, spreadsheet, table, upload
from tests.wordlists.test_workbooks import workbook
from wordle_web.classroom import Attempt, HandIn
from wordle_web.classroom.hand_in import write_code

LIST = "cat - it purrs\nhen - it clucks\nfox - it barks"
WORDS = ["cat", "hen", "fox"]


def hand_in(app, made, name, *guesses):
    """Each number wins a word in so many guesses, and 0 gives it up."""
    pupil, link = Player(app), href(made, "#set-link")
    page = pupil.begin(link, name)
    for word, count in zip(WORDS, guesses, strict=False):
        page = page.guess(*["aaa", "bbb"][: count - 1], word) if count else page.press("Give up")
        page = page.press("Next")
    return page.follow("Hand in").text("#hand-in-code")


@pytest.fixture(scope="module")
def app(app_with_no_store):
    return app_with_no_store


@pytest.fixture(scope="module")
def made(app):
    return Player(app).open("/sets").submit(words=LIST, title="Animals")


@pytest.fixture(scope="module")
def codes(app, made):
    games = {"Zoë": (1, 0, 2), "Ali": (3, 0, 0), "=Max": (2,)}
    return {name: hand_in(app, made, name, *guesses) for name, guesses in games.items()}


@pytest.fixture
def report(made):
    return made.follow("Class results")


CLASS = [
    ("=Max", {"hen": None, "fox": None, "cat": "2"}),
    ("Ali", {"hen": "missed", "fox": "missed", "cat": "3"}),
    ("Zoë", {"hen": "missed", "fox": "2", "cat": "1"}),
]


def test_a_code_is_short_and_has_only_letters_and_digits(player):
    link = player.word_set("\n".join(f"word{chr(97 + n)}" for n in range(25)))
    code = player.begin(link, "Alexandra").press("Give up").follow("Hand in").text("#hand-in-code")
    assert re.fullmatch("[A-Z0-9]{60,120}", code)


def test_a_code_has_the_first_try_and_a_word_that_has_just_ended(player, made, report):
    link = href(made, "#set-link")
    page = player.begin(link, "Kim").press("Hint").press("Reveal").press("Give up").press("Next")
    page = page.guess("hen")
    part_way = page.follow("Hand in")
    assert (
        "fox"
        not in part_way.response.text.lower()
        .replace(part_way.text("#hand-in-code").lower(), "")
        .partition("<section")[2]
    )
    assert table(report.submit(codes=part_way.text("#hand-in-code"))) == [
        ("Kim", {"cat": "missed", "hen": "1", "fox": None})
    ]
    page = part_way.follow("Go on").guess("fox").press("Next")
    first = page.text("#hand-in-code")
    page = page.press("Retry").press("Hint").press("Reveal").guess("cat").press("Next")
    assert page.text("#hand-in-code") == first
    assert report.submit(codes=first).text("#class-report [data-word=cat]") == "✕•"


def test_the_hardest_words_come_first(report, codes):
    page = report.submit(codes=" ".join(codes.values()))
    assert table(page) == CLASS
    assert [row.get_text(" ").split() for row in page.html.select("#hardest tr")[1:]] == [
        ["hen", "2", "of", "2", "\u2013", "0"],
        ["fox", "1", "of", "2", "2.0", "0"],
        ["cat", "0", "of", "3", "2.0", "0"],
    ]
    assert [each.get_text() for each in page.html.select(".warning")] == ["Not finished: =Max"]
    assert "of those who found it" in page.text("#hardest tr")


@pytest.mark.parametrize(
    "carry",
    [
        lambda code: f"Hi Miss, here is mine:{code}Thanks, see you at 9!",
        lambda code: "\r\n> ".join(textwrap.wrap(f"Code: {code}", 30)),
        lambda code: "=\r\n".join(textwrap.wrap(code, 25)),
        lambda code: f"[12/26, 9:14] *{code.lower()}*",
        str,
    ],
    ids=["glued", "quoted", "quoted-printable", "chat", "run together"],
)
def test_codes_are_found_in_any_text(report, codes, carry):
    page = report.submit(codes="".join(map(carry, codes.values())))
    assert (table(page), page.text("#damaged")) == (CLASS, None)


@pytest.mark.parametrize("kind", ["utf-8-sig", "utf-16", "cp1252", "xlsx"])
def test_a_forms_answers_can_be_uploaded(report, codes, kind):
    rows = [["Name", "Code"], *map(list, codes.items())]
    text = "\n".join(map(";".join, rows))
    content = workbook(notes=[["Class 5"]], answers=rows) if kind == "xlsx" else text.encode(kind)
    assert table(upload(report, content)) == CLASS


def test_more_can_be_added_and_a_refusal_loses_none(report, codes):
    first, *rest = codes.values()
    page = report.submit(codes=first).submit(codes="see you tomorrow")
    assert ("There is no code" in page.alert, len(table(page))) == (True, 1)
    page = upload(page, b"%PDF", codes=rest[0])
    assert (page.fields()["codes"], len(table(page))) == (rest[0], 1)
    assert table(page.submit().submit(codes=rest[1])) == CLASS


def test_nothing_is_dropped_silently(app, made, report, codes):
    other = hand_in(app, Player(app).open("/sets").submit(words="owl"), "Omar", 0)
    again = hand_in(app, made, "zoe", 1, 1, 1)
    page = report.submit(codes=f"{codes['Ali'][:40]} {other} {codes['Zoë']} {again}")
    page = page.submit(codes=codes["Zoë"]).submit(codes=codes["=Max"])
    assert [name for name, _ in table(page)] == ["=Max", "Zoë"]
    assert page.text("#damaged").endswith(f"Ask for it again: {codes['Ali'][:15]}…")
    assert page.text("#other-sets").endswith(f": {other[:15]}…")
    assert page.text("#repeated").endswith("counts once, at its fullest: Zoë")
    assert page.html.select_one("#uncounted [data-go]").get_text("|") == "Zoë|3|1|1|1"
    assert spreadsheet(page.press("Download"))[-1][:2] == ["Not counted: Zoë", 3]
    assert page.text("#hardest tr:nth-child(2) td") == "1 of 1"


def test_only_its_own_sets_report_opens_a_code(app, codes):
    classmate = Player(app).open("/sets").submit(words=LIST, title="Animals")
    page = classmate.follow("Class results").submit(codes=codes["Ali"])
    assert (table(page), "Ali" in page.text("#other-sets")) == ([], False)
    body = codes["Ali"][3:-1]
    assert b"Ali" not in base64.b32decode(body + "=" * (-len(body) % 8))


def test_one_go_is_one_row_at_its_fullest_over_several_sittings(player, made, report):
    link = href(made, "#set-link")
    early = player.begin(link, "Kim").guess("cat").follow("Hand in")
    page = player.begin(link, "kim").press("Give up").press("Next").guess("fox").press("Next")
    page = report.submit(codes=" ".join(each.text("#hand-in-code") for each in (page, early)))
    assert table(page) == [("kim", {"hen": "missed", "cat": "1", "fox": "1"})]
    assert (page.text("#repeated").endswith(": kim"), page.text("#uncounted")) == (True, None)


@pytest.mark.parametrize("length", [14, 50])
def test_a_cut_code_does_not_swallow_the_next(report, codes, length):
    page = report.submit(codes=codes["Zoë"][:length] + codes["Ali"])
    assert ([name for name, _ in table(page)], page.text("#damaged")[:6]) == (["Ali"], "1 code")


def test_no_edit_of_a_code_is_accepted_or_overlooked(report, codes):
    code = codes["Ali"]
    for place, char in enumerate(code):
        for edited in (
            code[:place] + code[place + 1 :],
            code[:place] + "BC"[char == "B"] + code[place + 1 :],
        ):
            page = report.submit(codes=edited)
            assert (table(page), bool(page.text("#damaged"))) == ([], True), edited


def test_a_code_counts_after_an_update_and_a_new_key(site, made, codes):
    rotated = Player(site("float", SECRET_KEY=NEW, SECRET_KEY_FALLBACKS=KEY))
    mended = rotated.open(href(made, "#teacher-link")).press("Update", words=f"owl\n{LIST}")
    page = mended.follow("Class results").submit(codes=" ".join(codes.values()))
    assert table(page) == [(name, guesses | {"owl": None}) for name, guesses in CLASS]


def test_the_download_keeps_names_as_text(report, codes):
    rows = spreadsheet(report.submit(codes=" ".join(codes.values())).press("Download"))
    assert rows[0][:6] == ["Name", "Found", "hen", "fox", "cat", "hen: Hints"]
    assert [row[:5] for row in rows[1:3]] == [
        *(["=Max", 1, None, None, 2], ["Ali", 1, "missed", "missed", 3])
    ]


def test_one_button_makes_a_set_of_the_missed_words(report, codes):
    page = report.submit(codes=" ".join(codes.values())).press("Make a set")
    assert read(page) == [("hen", "it clucks"), ("fox", "it barks")]
    assert page.text("h1") == "Revision: Animals"


def test_past_the_limit_nothing_is_added(app, report, codes):
    sealer, chance = app.extensions["wordle_web"].sealer, random.Random(1)
    many = [
        write_code(HandIn("A", chance.getrandbits(32), 0, (Attempt(),)), sealer)
        for _ in range(1000)
    ]
    page = report.submit(codes=codes["Ali"]).submit(codes="\n".join(many))
    assert ("up to 1,000 codes" in page.alert, len(table(page))) == (True, 1)


def test_a_name_is_in_no_address_and_no_log(app, made, report, caplog):
    caplog.set_level("DEBUG")
    code = hand_in(app, made, "Wilhelmina", 1)
    page = report.submit(codes=code)
    addresses = re.findall(r'(?:href|action)="([^"]*)', page.response.text)
    assert not [each for each in [*addresses, caplog.text] if "Wilhelmina" in each or code in each]


@pytest.mark.slow
def test_a_forms_export_with_many_columns_is_read(app, made):
    code = hand_in(app, made, "Ada", 1, 2, 0)
    rows = [[f"answer {row % 7} to {column}" for column in range(50)] for row in range(1200)]
    content = workbook(responses=[*rows, ["Ada", code]])
    assert len(content) > 150_000
    report = upload(made.follow("Class results"), content, "form.xlsx")
    assert [name for name, _guesses in table(report)] == ["Ada"]
