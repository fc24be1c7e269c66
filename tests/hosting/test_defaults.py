"""What a host gets with few settings or none: nothing is lost, and nothing leaks."""

import logging
import os
import re
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.keys import KEY
from tests.player import Player
from tests.processes import ROOT, serving
from wordle_web import StartupError, create_app


def has_store(app):
    return "stores each day’s word" in Player(app).open("/help").text()


def mode(path):
    return path.stat().st_mode & 0o777


def test_with_nothing_set_the_store_is_beside_the_key_and_private(app_folder):
    app_folder.mkdir(0o755)
    assert has_store(create_app())
    files = [app_folder, app_folder / "secret-key", app_folder / "store.sqlite"]
    assert os.name == "nt" or list(map(mode, files)) == [0o700, 0o600, 0o600]


@pytest.mark.parametrize("key", ["", KEY])
def test_a_data_folder_is_made_and_has_the_store(app_folder, tmp_path, key):
    folder = tmp_path / "a 100% odd?" / "folder"
    assert has_store(create_app({"DATA": folder, "SECRET_KEY": key}))
    assert ((folder / "store.sqlite").stat().st_size > 0, app_folder.exists()) == (True, False)
    assert (folder / "secret-key").exists() != bool(key)


@pytest.mark.parametrize("used", ["Local", "Roaming"])
def test_on_windows_a_new_folder_is_local_and_one_that_roams_is_kept(tmp_path, monkeypatch, used):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    monkeypatch.setattr("click.utils.WIN", True)
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    if used == "Roaming":
        (tmp_path / "Roaming" / "wordle-web").mkdir(parents=True)
    create_app()
    assert list(tmp_path.glob("*/*/store.sqlite")) == [tmp_path / used / "wordle-web/store.sqlite"]


def test_a_folder_with_other_peoples_files_keeps_its_permissions(tmp_path):
    (tmp_path / "theirs").touch()
    tmp_path.chmod(0o755)
    before = mode(tmp_path)
    create_app({"DATA": tmp_path})
    assert mode(tmp_path) == before


@pytest.mark.parametrize("config", [{"SECRET_KEY": KEY}, {"DATABASE": "None"}], ids=str)
def test_with_no_place_for_a_store_there_is_none_and_start_up_says_so(app_folder, caplog, config):
    assert not has_store(create_app(config))
    assert caplog.text.count("There is no store") == 1
    assert not list(app_folder.glob("*.sqlite"))


@pytest.mark.parametrize(
    "url",
    [
        "store.db",
        "sqlite://",
        "sqlite:////no/such/folder/a.db",
        "oracle://a:Qz9@b/c",
        "db://a:Qz9@b",
    ],
)
def test_a_database_that_cannot_be_used_is_named_with_no_password(site, url):
    with pytest.raises(StartupError, match=r"^WORDLE_DATABASE: [^\n]+$") as refusal:
        site(DATABASE=url)
    assert "Qz9" not in str(refusal.value)


def test_a_data_folder_that_cannot_be_written_is_named(site, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match=r"^WORDLE_DATA: .*WORDLE_DATABASE=none"):
        site(DATA=tmp_path / "file" / "data")


def test_a_platform_needs_a_key_or_a_data_folder(app_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("PORT", "8080")
    with pytest.raises(StartupError, match=r"^WORDLE_SECRET_KEY: .*\$PORT.*WORDLE_DATA"):
        create_app({"DATABASE": f"sqlite:///{tmp_path}/a.db"})
    assert not app_folder.exists()
    for config in ({"SECRET_KEY": KEY}, {"DATA": tmp_path}):
        assert Player(create_app(config)).open().status == "playing"


def test_a_short_key_is_only_a_fallback_and_the_docs_show_no_usable_one(site):
    assert site("float", SECRET_KEY_FALLBACKS="a").config["SECRET_KEY_FALLBACKS"] == ["a"]
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "docs/recipes").iterdir()]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    keys = re.findall(r'SECRET_KEY(?:=|": "|: )([^"\n]+)', text)
    assert keys
    for key in keys:
        with pytest.raises(StartupError, match="32 characters or more"):
            site(SECRET_KEY=key)


@pytest.mark.parametrize("off", ["", "challenges,sets,groups"])
def test_no_token_is_logged_by_flask_run_or_with_an_error(site, caplog, monkeypatch, off):
    monkeypatch.setattr("wordle_web.web.logs._steps_before_tokens", set())
    app = site("float", TESTING=False, DISABLE=off)
    app.view_functions["api.show_game"] = lambda token: 1 / 0
    paths = [rule.rule for rule in app.url_map.iter_rules() if "token" in rule.arguments]
    caplog.set_level(logging.INFO, "werkzeug")
    with serving(app) as url:
        for path in paths:
            path = re.sub("<any.*?>", "en", path)
            path = re.sub("<.*?>", "Qz9_private-token", path)
            with pytest.raises(OSError, match="HTTP Error"):
                build_opener(ProxyHandler({})).open(url + path)
    assert "Exception on /api/games/..." in caplog.text
    assert "GET /en/t/.../report" in caplog.text
    assert "Qz9" not in caplog.text


def test_forget_me_clears_the_zone_and_no_form_with_private_text_is_refilled(
    app_with_no_store,
):
    player = Player(app_with_no_store)
    player.client.set_cookie("wordle-zone", "Europe/Paris")
    teachers = player.open("/sets").submit(words="cat").html.select_one("#teacher-link")["href"]
    for path in (f"{teachers}/report", "/challenge", "/transfer"):
        assert player.open(path).html.form["autocomplete"] == "off"
    page = player.open("/forget").press("Yes")
    assert "wordle-zone" not in player.cookies
    assert not page.html.html.has_attr("data-assumed-day"), "the script would set it again"


@pytest.mark.parametrize("off", ["challenges", "sets", "Challenges, sets,groups"])
def test_a_disabled_feature_has_no_page_link_or_way_in(site, tmp_path, off):
    player = Player(site("float", DATA=tmp_path))
    ways = {
        "challenges": ["/challenge", player.challenge("float")],
        "sets": ["/sets", player.word_set("float")],
    }
    visitor = Player(site("float", DATA=tmp_path, DISABLE=off))
    pages = (
        visitor.open("/daily").guess("float").response.text
        + visitor.open("/challenge").response.text
    )
    for feature, paths in ways.items():
        is_off = feature in off.lower()
        assert {visitor.open(path).response.status_code for path in paths} == {
            404 if is_off else 200
        }
        assert (f'href="{paths[0]}' in pages) != is_off


@pytest.mark.parametrize("page", ["/sets", "/report"])
def test_past_the_rate_a_form_keeps_its_text_and_play_goes_on(site, clock, tmp_path, page):
    app = site("float", DATABASE="none" if page == "/report" else "", DATA=tmp_path)
    teacher, elsewhere = Player(app), Player(app, environ_base={"REMOTE_ADDR": "192.0.2.1"})
    link = elsewhere.open("/sets").submit(words="cat").html.select_one("#teacher-link")["href"]
    path, field = (page, "words") if page == "/sets" else (link + page, "codes")
    form = teacher.open(path)
    # Each of these counts 100 times.
    statuses = [form.submit(padding="x" * 2_480_000).response.status_code for _ in range(12)]
    refused = form.submit(**{field: "badger"})
    assert (set(statuses), refused.response.status_code) == ({200}, 429)
    assert (refused.fields()[field], refused.response.headers["Retry-After"]) == ("badger", "61")
    assert "Try again in 1 minute" in refused.alert
    assert teacher.open().guess("float").status == "won"
    assert teacher.client.post("/api/games").status_code == 201
    assert elsewhere.open(path).submit(**{field: "badger"}).response.status_code == 200
    clock("2026-03-02 12:02")
    assert refused.submit().response.status_code == 200


def test_a_site_that_began_with_no_settings_keeps_its_store_when_it_is_given_a_key(app_folder):
    create_app()
    made, new = (app_folder / "secret-key").read_text(), "n" * 32
    assert has_store(create_app({"SECRET_KEY": made}))
    assert has_store(create_app({"SECRET_KEY": new, "SECRET_KEY_FALLBACKS": made}))
    assert not has_store(create_app({"SECRET_KEY": new}))
