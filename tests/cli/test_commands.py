import json
import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.processes import ROOT, run
from wordle_web.cli import main


@pytest.fixture
def train(tmp_path):
    (tmp_path / "train.txt").write_text("train")
    return str(tmp_path / "train.txt")


@pytest.fixture
def rhymes(tmp_path):
    (tmp_path / "rhymes.txt").write_text("batch catch hatch latch match patch watch")
    return {"WORDLE_WORDS": str(tmp_path / "rhymes.txt")}


def cli(*arguments, **options):
    return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)


def test_a_game_asks_for_the_level_and_again_after_a_refusal(train):
    result = cli("play", "--words", train, input="expert\nhard\nzzzzz\ntrips\nTRAIN\n")
    for text in ("not a level", "not in the word list", "✔️✔️🟨❌❌", "Guess 2 of 4"):
        assert text in result.stdout
    assert result.stdout.endswith("You won in 2 guesses!\n")


def test_a_loss_ends_with_the_answer(train):
    guesses = "aaaaa\nbbbbb\nbbabb\nccacc\nddadd\n"
    options = ["--level", "hard", "--any-letters", "--clue-rule", "reuse"]
    result = cli("play", "--words", train, *options, input=guesses)
    assert "keep A as the 3rd letter" in result.stdout
    assert result.stdout.endswith("The word was TRAIN.\n")


def test_a_length_that_the_list_lacks_is_refused():
    assert "7-letter" in cli("play", "--length", "7", "--level", "easy").stdout
    result = cli("play", "--length", "9")
    assert result.exit_code == 2
    assert "4, 5, 6, 7 or 8" in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", pytest.param("cp1252", marks=pytest.mark.slow)])
def test_a_plain_terminal_gets_plain_symbols_and_no_file_is_written(train, tmp_path, encoding):
    home = tmp_path / "home"
    environment = {"PYTHONIOENCODING": encoding, "HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    done = run("wordle_web", "play", "--words", train, stdin="\ntrips\n", **environment)
    assert "TRIPS  ++?--" in done.stdout
    assert (done.returncode, done.stdout.split()[-1]) == (0, "Goodbye.")
    assert not home.exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
def test_ctrl_c_leaves_cleanly():
    with subprocess.Popen(
        [sys.executable, "-m", "wordle_web", "play"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        # A background job inherits "ignore" for this signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        assert game.stdout.read(5) == b"Level"
        game.send_signal(signal.SIGINT)
        assert game.communicate(timeout=30)[1] == b""
    assert game.returncode == 0


def test_help_and_version():
    assert run("wordle_web", "--version").stdout.startswith("wordle-web 1.")
    assert all(command in cli("--help").stdout for command in ("play", "solve", "words"))


def test_solve_shows_a_path():
    lines = cli("solve", "Float", "--opener", "crane").stdout.splitlines()
    assert lines[0].startswith("1. CRANE  ❌❌🟨❌❌")
    assert "FLOAT" in lines[-2]
    assert lines[-1] == f"Solved in {len(lines) - 1} guesses."


def test_solve_plays_every_answer_with_the_hint_function(site, rhymes):
    games = json.loads(cli("solve", "--json", env=rhymes).stdout)["games"]
    assert len(games) == 7
    assert all(path[-1] == answer for answer, path in games.items())
    assert f"Total guesses: {sum(map(len, games.values()))}\n" in cli("solve", env=rhymes).stdout

    api = site(WORDS=rhymes["WORDLE_WORDS"]).test_client()
    game = api.post("/api/games").json
    while game["status"] == "playing":
        hint = api.get(f"/api/games/{game['token']}/hint").json
        game = api.post(f"/api/games/{game['token']}/guesses", json={"guess": hint["guess"]}).json
    path = [row["guess"] for row in game["rows"]]
    assert games[path[-1]] == path


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["zzzzz"], "not in the word list"),
        (["float", "--length", "6"], "does not have 6 letters"),
        (["float", "--opener", "cat"], "too short"),
        (["--opener", "zzzzz"], "not in the word list"),
        (["--length", "0"], "no words of 0 letters"),
    ],
)
def test_solve_names_a_bad_argument(arguments, cause):
    result = cli("solve", *arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_commands_work_in_another_language(tmp_path, train):
    (tmp_path / "es.txt").write_text("AÑOS", encoding="utf-8")
    source = str(tmp_path / "es.txt")
    assert cli("words", source, "--language", "es").stdout == "años\n"
    played = cli("play", "--words", source, "--language", "es", input="\nanos\naños\n").stdout
    assert "ANOS  ✔️❌✔️✔️" in played
    assert "guess" not in played.lower()
    # The site's own list is English, and stays out of it.
    solved = cli("solve", "Größe", "--language", "de", env={"WORDLE_WORDS": train}).stdout
    assert "GRÖSSE" in solved.splitlines()[-2]
    assert "tlh" in cli("solve", "--language", "tlh").stderr
