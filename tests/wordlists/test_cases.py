"""Lists in the shapes that people publish, each for whoever brings it. See the folder's README."""

import json

import pytest
from click.testing import CliRunner

from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import read, upload
from wordle_web.cli import main

LISTS = FIXTURES / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))


def brought_by(who):
    return pytest.mark.parametrize(
        "name", [n for n, case in EXPECTED.items() if who in case["for"]]
    )


def command(name, setting):
    settings = {"WORDLE_LANGUAGE": EXPECTED[name]["language"], setting: str(LISTS / name)}
    arguments = ["words"] if setting == "WORDLE_CALENDAR" else ["words", str(LISTS / name)]
    return CliRunner().invoke(main, arguments, env=settings, catch_exceptions=False)


@brought_by("set")
def test_a_teachers_list(bundled_app, name):
    case = EXPECTED[name]
    form = Player(bundled_app).open(f"/{case['language']}/sets")
    page = upload(form, (LISTS / name).read_bytes())
    words, clues = map(list, zip(*read(page), strict=True))
    if words != case["words"]:
        assert case["or_names"] in page.text("#set-doubts")
    assert clues == case.get("clues", clues)


@brought_by("host")
def test_a_hosts_list(name):
    result = command(name, "WORDLE_WORDS")
    if result.stdout.split() != EXPECTED[name]["words"]:
        assert (result.exit_code, EXPECTED[name]["or_names"] in result.stderr) == (1, True)


@brought_by("calendar")
def test_an_editors_calendar(name):
    case, result = EXPECTED[name], command(name, "WORDLE_CALENDAR")
    assert dict(line.split("\t")[:2] for line in result.stdout.splitlines()) == case.get("days", {})
    assert all(text in result.stderr for text in case.get("refusal_names", []))
