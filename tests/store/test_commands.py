"""`wordle-web store`, `remove` and `backup`, beside a running site."""

import json
import os
import re
import shutil
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from tests.devices.people import link, linked
from tests.groups.people import join, make_group, settings, totals
from tests.keys import KEY, OTHER
from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import LIST, href, names, own_link, play, report
from tests.store.texts import every_row
from wordle_web import StartupError, create_app
from wordle_web.cli import main

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def run(*arguments, stdin=None, **settings):
    environment = {f"WORDLE_{name}": str(value) for name, value in settings.items()}
    arguments = list(map(str, arguments))
    return CliRunner().invoke(main, arguments, stdin, environment, catch_exceptions=False)


def counts(result):
    """The number of things and of records, by the label of each line."""
    lines = re.findall(r"^([^\d\n]+?) +(\d+) +(\d+) ", result.stdout, re.MULTILINE)
    return {label.strip(): (int(things), int(records)) for label, things, records in lines}


@pytest.fixture
def app(start, clock):
    return start(LANGUAGES="es")


@pytest.fixture
def command(app, database):
    return lambda *given, **more: run(*given, **{"SECRET_KEY": KEY, "DATABASE": database} | more)


@pytest.fixture
def made(app, player):
    made = player.open("/sets").submit(words=LIST, title="Pets", class_name="5B", roster="Ali\nZoë")
    for name in ("Ali", "Zoë"):
        play(Player(app), href(made, "#set-link"), name, 1)
    return made


def test_store_counts_each_kind_of_thing(app, command, player, made):
    make_group(player), link(player, Player(app)), player.open("/daily")
    result = command("store")
    assert re.match(r"It is 0% full: \d\.\d KB of 500\.0 MB\.", result.stdout)
    assert counts(result) == {
        "Word sets": (1, 1),
        "Sets' results": (1, 2),
        "Classes": (1, 1),
        "Classes' addresses": (1, 1),
        "Groups": (1, 3),
        "Links of devices": (1, 2),
        "Days' words": (1, 1),
    }
    result = command("store", SECRET_KEY=OTHER)
    assert counts(result) == {"Under another key": (7, 11)}
    assert "The key does not open" in result.stderr


@pytest.mark.parametrize(
    ("sample", "kinds"),
    [
        ("store-v1.sqlite", ["Days' words", "Calendars"]),
        (
            "store-v1-shared.sqlite",
            ["Word sets", "Sets' results", "Classes", "Groups", "Links of devices", "Days' words"],
        ),
    ],
)
def test_store_knows_the_kinds_of_what_release_1_3_stored(tmp_path, sample, kinds):
    shutil.copy(FIXTURES / sample, tmp_path / "store.sqlite")
    key = json.loads((FIXTURES / "stored-v6.json").read_text())["key"]
    assert list(counts(run("store", SECRET_KEY=key, DATA=tmp_path))) == kinds


def test_a_flood_is_deleted_and_what_was_made_before_or_after_it_stays(
    app, command, player, made, clock, database
):
    group = make_group(player)
    clock("2026-03-02 14:10")
    play(Player(app), href(made, "#set-link"), "Kim", 1), join(app, group, "Ben")
    made.press("Update", title="Animals"), player.open("/daily")
    before = len(every_row(database))
    flood = [Player(app).word_set(LIST, roster="Bot") for _ in range(3)]
    make_group(Player(app)), link(Player(app), Player(app))
    clock("2026-03-02 15:00")
    play(Player(app), flood[0], "Bot", 1)
    later = player.word_set(LIST)
    hour = datetime(2026, 3, 2, 14, 10, tzinfo=UTC).astimezone()
    assert re.search(rf"Made\n{hour:%Y-%m-%dT%H}:00 +\d", command("store").stdout)
    span = ["store", "--delete", "2026-03-02T14:00Z", "2026-03-02 16:00+01:00"]
    declined = command(*span, stdin="n\n")
    assert (declined.exit_code, counts(declined)["Word sets"]) == (1, (3, 3))
    assert Player(app).open(flood[0]).response.status_code == 200
    assert command(*span, stdin="y\n").exit_code == 0
    assert len(every_row(database)) == before + 1
    assert [Player(app).open(each).response.status_code for each in (flood[0], later)] == [404, 200]
    assert (len(names(report(made))), len(totals(player.open(group)))) == (3, 2)
    assert "made nothing" in command(*span, "--yes").stdout


@on_sqlite
@pytest.mark.parametrize("span", [("yesterday", "today"), ("2026-03-02", "2026-03-02")])
def test_a_span_that_is_not_one_is_named(command, span):
    result = command("store", "--delete", *span)
    assert (result.exit_code, "Invalid value for '--delete'" in result.stderr) == (2, True)


@on_sqlite
@pytest.mark.parametrize(
    "spoil",
    [
        lambda made: href(made, "#set-link"),
        lambda made: f" <{href(made, '#set-link').upper()}>. ",
        lambda made: href(made, "#set-link").replace("/j/", "/s/wordle/es/s/") + "/poster?on",
        lambda made: own_link(made).replace("AAAA", "AA\r\n AA", 1) + "/report",
        lambda made: " ".join(href(made, "#set-link")[-8:].lower()),
    ],
    ids=["the class's", "pasted", "below a prefix", "the teacher's, folded", "the code"],
)
def test_remove_takes_any_link_of_a_set(command, made, spoil):
    result = command("remove", spoil(made), stdin="\n")
    assert "The word set 'Pets' (words: 3; cat, hen, fox)" in result.stdout
    assert (result.exit_code, len(names(report(made)))) == (1, 2)


@on_sqlite
def test_remove_takes_a_classs_address_and_deletes_a_set_in_all_of_its_classes(
    app, command, player, made
):
    other = player.open("/classes").submit(class_name="5C", roster="Kim")
    given = href(made.again().press("5C"), "#set-link")
    command("remove", "--yes", href(made, "#set-link"))
    assert Player(app).open(given).response.status_code == 404
    assert "The class '5C'" in command("remove", "--yes", href(other, "#class-link")).stdout
    assert "deleted already" in command("remove", href(other, "#class-link")).stderr


def test_remove_deletes_a_class_a_set_and_a_group(app, command, player, made, database):
    class_link, group = own_link(report(made).follow("5B")), make_group(player)
    members_link = settings(player, group).text("#own-link")
    assert "The class '5B' (pupils: 2; sets: 1)" in command("remove", "--yes", class_link).stdout
    assert names(report(made)) == []
    command("remove", href(made, "#set-link"), stdin="y\n")
    assert "The group 'Office' (members: 1)" in command("remove", "--yes", members_link).stdout
    assert "deleted already" in command("remove", group).stderr
    assert [row.author for row in every_row(database)] == ["_deleted"] * 4
    assert Player(app).open(href(made, "#set-link")).response.status_code == 404


@on_sqlite
def test_remove_says_why_a_link_leads_to_nothing(command, player, made, app_with_no_store):
    for address, cause in [
        (player.challenge("float"), "WORDLE_DISABLE=challenges"),
        (Player(app_with_no_store).word_set("cat"), "WORDLE_DISABLE=sets"),
        (own_link(made)[:-3], "Is the link whole"),
        ("https://example.org/daily", "Is the link whole"),
    ]:
        result = command("remove", "--yes", address)
        assert (result.exit_code, cause in result.stderr) == (1, True)


def test_a_backup_of_a_running_site_opens_as_it_is(app, command, player, made, tmp_path):
    folder, phone = tmp_path / "backups" / "monday", link(player, Player(app))
    assert "(records: 7)" in command("backup", folder).stdout
    assert sorted(path.name for path in folder.iterdir()) == ["secret-key", "store.sqlite"]
    modes = [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())]
    assert os.name == "nt" or modes == [0o700, 0o600, 0o600]
    assert "is not empty" in command("backup", folder).stderr
    restored = create_app({"DATA": folder})
    assert names(Player(restored).open(own_link(made) + "/report")) == ["Ali", "Zoë"]
    assert linked(phone.at(restored)) == 1


@pytest.mark.skipif(os.name == "nt", reason="makes a symbolic link")
def test_a_backup_follows_a_data_folder_that_is_a_link_and_has_its_key(tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "data").symlink_to(tmp_path / "private")
    running = Player(create_app({"DATA": tmp_path / "data"}))
    address = running.word_set("cat")
    assert (tmp_path / "private" / "store.sqlite-wal").stat().st_size > 0
    run("backup", tmp_path / "copy", DATA=tmp_path / "data")
    assert Player(create_app({"DATA": tmp_path / "copy"})).begin(address).guess("cat").rows


@pytest.mark.parametrize("arguments", [["store"], ["remove", "/j/CCCCCCCC"], ["backup", "copy"]])
@pytest.mark.parametrize(
    "settings",
    [{}, {"SECRET_KEY": KEY}, {"SECRET_KEY": KEY, "DATABASE": "sqlite:///typo.db"}],
    ids=["another user", "no store", "a typo"],
)
def test_with_the_wrong_settings_nothing_is_made(app_folder, monkeypatch, arguments, settings):
    monkeypatch.chdir(app_folder.parent)
    result = run(*arguments, **settings)
    assert (result.exit_code, "as the site's user" in result.stderr) == (1, True)
    assert list(app_folder.parent.iterdir()) == []


def test_a_database_that_no_site_has_used_gives_no_backup(database, tmp_path):
    (tmp_path / "store.db").touch()
    result = run("backup", tmp_path / "copy", SECRET_KEY=KEY, DATABASE=database)
    assert (result.exit_code, "No site has used" in result.stderr) == (1, True)


def test_a_backup_under_the_wrong_key_is_a_failure(command, made, tmp_path):
    result = command("backup", tmp_path / "copy", SECRET_KEY=OTHER)
    assert (result.exit_code, "not the key that opens it" in result.stderr) == (1, True)


def test_a_backup_is_not_opened_with_the_log_of_the_store_that_it_replaced(tmp_path, caplog):
    live, crashed = tmp_path / "live", tmp_path / "crashed"
    teacher = Player(create_app({"DATA": live}))
    kept = teacher.word_set("cat")
    run("backup", tmp_path / "copy", DATA=live)
    later = teacher.word_set("hen")
    shutil.copytree(live, crashed)
    shutil.copytree(tmp_path / "copy", crashed, dirs_exist_ok=True)
    with pytest.raises(StartupError, match=r"store\.sqlite-wal is left from"):
        create_app({"DATA": crashed})
    for path in crashed.glob("store.sqlite-*"):
        path.unlink()
    restored = Player(create_app({"DATA": crashed}))
    assert [restored.open(each).response.status_code for each in (kept, later)] == [200, 404]
    newest = restored.word_set("owl")
    assert Player(create_app({"DATA": crashed})).open(newest).response.status_code == 200
    assert caplog.text.count("which is new and empty") == 1
