"""Settings, the stored key, and the package as people install it."""

import os
import re
import tomllib
import zipfile
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.keys import KEY
from tests.player import Player
from tests.processes import ROOT, needs, run
from wordle_web import StartupError, create_app
from wordle_web.data_folder import stored_key


def test_a_key_is_made_once_kept_private_and_logged(app_folder, caplog):
    player = Player(create_app())
    player.open().guess("fjord")
    assert len(Player(create_app(), player.cookie).open().rows) == 1
    path = app_folder / "secret-key"
    assert str(path) in caplog.text
    assert path.read_text() not in caplog.text
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o600


def test_workers_racing_for_the_first_key_agree(tmp_path):
    together = Barrier(16)

    def start(path):
        together.wait()
        return stored_key(path)

    with ThreadPoolExecutor(16) as pool:
        for attempt in range(20):
            assert len(set(pool.map(start, [tmp_path / f"key{attempt}"] * 16))) == 1


def test_a_disk_that_cannot_be_written_needs_a_key_and_nothing_else(app_folder):
    app_folder.write_text("a file in the way stops even root")
    with pytest.raises(StartupError, match="WORDLE_SECRET_KEY"):
        create_app()
    assert Player(create_app({"SECRET_KEY": KEY})).open().guess("fjord").rows


def test_settings_are_parsed_by_their_type(monkeypatch):
    for name, value in {"SECRET_KEY": "0123" * 8, "HTTPS": "False", "TITLE": "null"}.items():
        monkeypatch.setenv(f"WORDLE_{name}", value)
    config = create_app().config
    assert (config["SECRET_KEY"], config["HTTPS"], config["TITLE"]) == ("0123" * 8, False, "null")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[
            ("SECRET_KEY", "x9,Qz" * 8),
            ("SECRET_KEY", "Qz" * 15 + "Q"),
            ("DISABLE", "sets, daily"),
            ("SECRET_KEY_FALLBACKS", "Qz\udcff"),
            ("TITLE", "caf\udce9"),
            ("TIMEZONE", "Europe/Z\udcfcrich"),
            ("TRUSTED_HOSTS", "b\udcfccher.de"),
            ("FRAME_ANCESTORS", "https://\udcfc"),
            ("FIRST_DAY", "1767225600"),
            ("HTTPS", "maybe"),
            ("ALLOW_OFFENSIVE", "2"),
            ("PROXY_COUNT", "-1"),
        ],
        *[("TIMEZONE", "Mars/Olympus"), ("TIMEZONE", "../x"), ("TIMEZONE", "Europe")],
        *[("TRUSTED_HOSTS", "https://example.org"), ("TRUSTED_HOSTS", "*")],
        *[("WORDS", "missing.txt"), ("DICTIONARY", "."), ("BLOCKLIST", "missing.txt")],
        *[
            ("DAILY_LENGTH", "2"),
            ("DAILY_LENGTH", "9"),
            ("SCRIPT", "some"),
            ("TRUSTED_HOSTS", "a..b"),
        ],
        *[("LANGUAGE", "tlh"), ("LANGUAGES", "es, tlh"), ("LANGUAGE", ".")],
    ],
)
def test_a_bad_setting_is_named(site, name, value):
    with pytest.raises(StartupError, match=f"^WORDLE_{name}: [^\n]+$") as caught:
        site(**{name: value})
    assert "None" not in str(caught.value)
    assert "Qz" not in str(caught.value)


@pytest.mark.parametrize(
    "command",
    [
        "wordle_web serve --port 0",
        "waitress wsgi:app",
        pytest.param("wordle_web play", marks=pytest.mark.slow),
        pytest.param("flask run", marks=pytest.mark.slow),
        pytest.param("flask --app wordle_web run", marks=pytest.mark.slow),
    ],
)
def test_a_failed_start_is_one_line(command):
    done = run(*command.split(), WORDLE_WORDS="missing.txt")
    assert done.returncode != 0
    assert done.stderr == "Error: WORDLE_WORDS: missing.txt: no such file\n"


def test_start_up_logs_one_summary_and_blocked_words_stay_guesses(site, caplog):
    app = site("float ox wanky r2d2")
    [line] = [message for message in caplog.messages if "WORDLE_WORDS" in message]
    assert "1 word; skipped 3: 'ox'" in line
    assert "'wanky' (on the blocklist)" in line
    assert len(Player(app).open().guess("wanky", "bitch", "float").rows) == 3


def test_a_dictionary_replaces_the_bundled_guesses(site, tmp_path):
    (tmp_path / "guesses.txt").write_text("zorbl")
    page = Player(site("float", DICTIONARY=tmp_path / "guesses.txt")).open()
    assert [row[:5] for row in page.guess("crane", "zorbl", "float").rows] == ["zorbl", "float"]


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_plays_from_another_folder(tmp_path):
    needs("build"), needs("hatchling")
    built = run("build", "--no-isolation", "--outdir", tmp_path)
    assert built.returncode == 0, built.stderr
    [wheel] = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 5_000_000
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    (tmp_path / "visit.py").write_text(
        "import wordle_web\n"
        "client = wordle_web.create_app({'SECRET_KEY': 'key' * 11}).test_client()\n"
        "token = client.post('/api/games').json['token']\n"
        "paths = ['/', '/credits', '/static/game.css', '/uk/daily', f'/api/games/{token}/hint']\n"
        "print(wordle_web.__file__, {client.get(path).status_code for path in paths})\n"
    )
    done = run("visit", cwd=tmp_path, PYTHONPATH=str(tmp_path / "site"))
    assert done.stdout == f"{tmp_path / 'site' / 'wordle_web' / '__init__.py'} {{200}}\n"


def test_requirements_txt_and_the_lowest_versions_follow_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert set(project["dependencies"]) <= set((ROOT / "requirements.txt").read_text().splitlines())
    lowest = dict(re.findall(r"(.+)==(.+)", (ROOT / ".ci" / "lowest.txt").read_text()))
    for requirement in project["dependencies"] + project["optional-dependencies"]["mariadb"]:
        name, floor = requirement.split(">=")
        assert re.fullmatch(rf"{floor}(\.0)*", lowest[name])


def test_blocked_words_are_never_answers(site, tmp_path):
    (tmp_path / "more.txt").write_text("crane")
    page = Player(site("wanky crane float", BLOCKLIST=tmp_path / "more.txt")).open()
    # A short list is played right through, so three games would meet all three words.
    for _ in range(3):
        page = page.press("Give up")
        assert page.text("#answer") == "FLOAT"
        page = page.press("New game")
