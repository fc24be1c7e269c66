"""What people stored with a release must always open. Never edit or regenerate these samples."""

import json
import shutil

import pytest

from tests.groups.people import totals, weeks_won
from tests.player import Player
from tests.processes import FIXTURES
from tests.sets.teacher import table
from tests.state.samples import player_of, with_cookies

SAMPLES = json.loads((FIXTURES / "stored-v1.json").read_text())


@pytest.fixture
def app(site, clock):
    """The day that the samples were made, on a site whose list has changed since."""
    clock(SAMPLES["made_at"])
    return site("other", SECRET_KEY=SAMPLES["key"])


def assert_has_the_stats_settings_and_daily(player):
    assert player.stats("daily") == (2, 2, 2, 2)
    assert player.stats("practice") == (2, 1, 0, 1)
    share = player.open("/daily").share
    assert share.startswith("Wordle Web 62 2/6* 💡 1 hint\n\n⬛⬛🟦⬛⬛\n🟧🟧🟧🟧🟧\n\n")
    assert "puzzle 61, won in 1 guess" in player.open("/archive").text()
    assert {
        "theme": "dark",
        "high_contrast": "y",
        "keyboard": "azerty",
        "own_keyboard": "y",
        "daily_clue_rule": "reuse",
        "timezone": "Europe/Paris",
    }.items() <= player.open("/settings").fields().items()


def test_a_cookie(app):
    player = Player(app, SAMPLES["cookie"])
    assert_has_the_stats_settings_and_daily(player)
    assert player.open().text("h1") == "Practice Easy · Strict · any letters"
    assert player.open().rows == ["aaaaa ---G-"]
    assert player.open(SAMPLES["challenge_link"]).rows == ["abandon YY---YG"]
    assert player.open("/daily/2026-01-01").guess("float").rows == ["moist -Y--G", "float GGGGG"]


def test_a_form_left_open_shows_the_game_and_keeps_the_word(app):
    player = Player(app, SAMPLES["cookie"])
    page = player.request("POST", "/", data=SAMPLES["open_form"] | {"guess": "float"})
    assert (page.rows, page.row) == (["aaaaa ---G-"], "float")
    assert page.submit().status == "won"


def test_a_challenge_link(player):
    page = player.open(SAMPLES["challenge_link"])
    assert (page.text("h1"), page.text("#clue")) == (
        "Challenge Hard · Keep letters",
        "Clue: Irish ☘",
    )
    assert page.guess("siobhan").status == "won"


def test_a_transfer_code(player):
    player.transfer(SAMPLES["transfer_code"])
    assert_has_the_stats_settings_and_daily(player)


def test_an_api_token(player):
    path = f"/api/games/{SAMPLES['api_token']}/guesses"
    game = player.client.post(path, json={"guess": "float"}).json
    assert (game["status"], game["guesses_left"], game["clue_rule"]) == ("won", 6, "reuse")


@pytest.mark.parametrize("base_url", ["http://localhost:5000/", "http://localhost/class5/"])
def test_a_cookie_opens_on_any_port_or_prefix_and_forget_me_clears_it(app, base_url):
    player = Player(app, SAMPLES["cookie"], base_url=base_url)
    assert player.stats("daily") == (2, 2, 2, 2)
    assert player.open().guess("float").status == "won"
    assert player.stats("practice") == (3, 2, 1, 1)
    player.open("/forget").press("Yes")
    assert player.stats("practice") == (0, 0, 0, 0)


def test_old_records_mean_the_sites_own_language(site, clock):
    clock(SAMPLES["made_at"])
    player = Player(site(SECRET_KEY=SAMPLES["key"], LANGUAGE="fr"), SAMPLES["cookie"])
    assert (player.stats("daily"), player.stats("daily", "/en")) == ((2, 2, 2, 2), (0, 0, 0, 0))
    assert player.open("/en" + SAMPLES["challenge_link"]).html.find(id="board")["lang"] == "fr"
    assert player.client.get(f"/api/games/{SAMPLES['api_token']}").json["language"] == "fr"


class TestVersion2:
    """Languages, sets, the journal, and a cookie for each area, from a site on port 8000."""

    samples = json.loads((FIXTURES / "stored-v2.json").read_text())

    @pytest.fixture
    def newcomer(self, site, clock):
        clock(self.samples["made_at"])
        app = site("other", SECRET_KEY=self.samples["key"], LANGUAGES="es")
        return Player(app, base_url=self.samples["site"])

    @pytest.fixture
    def player(self, newcomer):
        with_cookies(newcomer, self.samples["cookies"])
        return newcomer

    def assert_has_the_stats_and_settings(self, player):
        # The streak steps over the day that a move to Sydney skipped.
        assert player.stats("daily") == (2, 2, 2, 2)
        assert player.stats("daily", "/es") == (1, 1, 1, 1)
        assert player.open("/es/daily").rows == ["perro ----G", "banco GGGGG"]
        chosen = {"theme": "dark", "timezone": "Australia/Sydney", "interface": "en"}
        assert chosen.items() <= player.open("/settings").fields().items()

    def test_cookies(self, player):
        self.assert_has_the_stats_and_settings(player)
        assert player.open().text("#hint") == "The 1st letter is F."
        assert player.open().guess("crane").text("#hint") == "The 1st letter is F."
        assert player.set(theme="light").fields()["interface"] == "en"
        assert "You won this in 2" in player.open(self.samples["challenge_link"]).text()
        page = player.begin(self.samples["set_link"])
        assert (page.text("h1")[:11], page.rows) == ("Word 2 of 3", ["barco YYY-Y"])
        summary = player.open(self.samples["shuffled_set_link"]).submit(name="Zoë")
        assert summary.text(".lead") == "You have finished this set."
        assert summary.press("Get my code").text("#hand-in-code")

    def test_transfer_codes(self, newcomer):
        newcomer.transfer(self.samples["transfer_code"])
        newcomer.transfer(self.samples["spanish_transfer_code"])
        self.assert_has_the_stats_and_settings(newcomer)

    def test_a_challenge_link(self, newcomer):
        page = newcomer.open(self.samples["challenge_link"])
        assert (page.size, page.text("#clue bdi")) == ((4, 5), "Para escribir ✏")
        assert page.guess("lapiz").text("#answer") == "LÁPIZ"

    def test_a_set_link(self, newcomer):
        page = newcomer.begin(self.samples["set_link"])
        assert (page.size, "Semana 3" in page.text("h1")) == ((8, 4), True)
        assert not page.html.select("[value=count]")
        for word in ("niño", "arbol", "sol"):
            page = page.guess(word).submit(next="y")
        cells = [
            cell.get_text()
            for cell in page.html.select("#set-summary tr > :is([scope=row], [dir])")
        ]
        assert cells == ["NIÑO", "pequeño", "ÁRBOL", "=tiene hojas", "SOL", ""]

    def test_an_api_token(self, newcomer):
        game = newcomer.client.get(f"/api/games/{self.samples['api_token']}").json
        assert (game["language"], game["guesses_left"], game["rows"][0]["guess"]) == (
            "es",
            7,
            "ñandu",
        )


class TestVersion3:
    """Phrases and options in sets, teachers' links, hand-in codes, and the turns of hints."""

    samples = json.loads((FIXTURES / "stored-v3.json").read_text())

    @pytest.fixture
    def player(self, site, clock):
        clock(self.samples["made_at"])
        player = Player(site("other", SECRET_KEY=self.samples["key"], LANGUAGES="es"))
        with_cookies(player, self.samples["cookies"])
        return player

    def test_a_set_link_and_progress_in_it(self, player):
        page = player.open(self.samples["set_link"]).submit(name="Zoë")
        assert (page.text("#article"), page.rows) == ("la", ["cosa G-GG"])
        assert page.text("#hint") == "The 2nd letter is A."
        summary = page.guess("casa").press("Next")
        assert [row.get_text("|") for row in summary.html.select("[data-state]")] == [
            "la |CASA|house|2 guesses, 3 hints, try 2",
        ]
        report = player.open(self.samples["teacher_link"]).follow("Class results")
        codes = f"{summary.text('#hand-in-code')} {self.samples['hand_in_code']}"
        page = report.submit(codes=codes)
        assert page.text("#repeated").endswith(": Zoë")
        assert table(page) == [("Zoë", {"casa": "missed", "tenersed": "2", "te": "1", "sol": None})]

    def test_a_teachers_link_and_a_hand_in_code(self, player):
        page = player.open(self.samples["teacher_link"])
        words = "la casa - house\ntener sed - to be thirsty\nel té\nsol"
        options = {"words": words, "title": "Semana 4", "count": "3", "young": "y"}
        assert options.items() <= page.fields().items()
        report = page.follow("Class results").submit(codes=self.samples["hand_in_code"])
        assert report.html.select_one("[data-pupil]").get_text("|") == "Zoë|2|✕|•|2|1|\u2013"

    def test_an_update_keeps_its_codes_and_progress_even_with_a_store(self, player, site, tmp_path):
        player = player.at(site(SECRET_KEY=self.samples["key"], DATA=tmp_path))
        page = player.open(self.samples["teacher_link"])
        page = page.press("Update", words=page.fields()["words"] + "\nluna")
        board = player.open(page.html.find(id="set-link")["href"]).submit(name="Zoë")
        assert board.rows == ["cosa G-GG"]
        report = page.follow("Class results").submit(codes=self.samples["hand_in_code"])
        assert report.text("[data-pupil] th") == "Zoë"

    def test_the_turn_of_a_revealed_letter(self, player):
        review = player.open(self.samples["challenge_link"]).guess("pizza").follow("Review")
        first, second = (row.get_text().split() for row in review.html.select(".narrowing")[:2])
        assert int(first[2].replace(",", "")) > 10 * int(second[0])

    def test_an_api_token(self, player):
        path = f"/api/games/{self.samples['api_token']}/guesses"
        game = player.client.post(path, json={"guess": "float"}).json
        assert game["date"] == "2026-03-01"
        assert game["share"].startswith("Wordle Web 60 2/6")


def assert_has_a_begun_daily_and_german_menus(player):
    assert player.stats("practice") == (1, 1, 1, 1)
    page = player.open("/daily")
    assert (page.html.html["lang"], page.html.html["data-theme"]) == ("de", "dark")
    assert (page.rows, page.text("#hint").endswith(" F.")) == (["crane --Y--"], True)
    page = page.guess("moist")
    assert (page.text("#hint").endswith(" F."), page.guess("float").status) == (True, "won")


def test_version_3_with_games_kept_beside_those_of_a_dropped_key(site, clock):
    player, _samples = player_of("stored-v3-rekeyed.json", site, clock)
    assert_has_a_begun_daily_and_german_menus(player)
    with player.client.session_transaction() as session:
        assert {"games.v1", "revealed"}.isdisjoint(session)


def test_version_4_with_revealed_letters_on_the_shelf_and_whole_preferences(site, clock):
    player, samples = player_of("stored-v4.json", site, clock)
    assert " 2 " in player.open(samples["challenge_link"]).text("#news")
    assert_has_a_begun_daily_and_german_menus(player)
    newcomer = Player(player.client.application)
    newcomer.transfer(samples["transfer_code"])
    assert_has_a_begun_daily_and_german_menus(newcomer)


def test_version_1_of_the_store_with_dealt_words_and_a_calendar(site, clock, tmp_path, monkeypatch):
    """The list has grown since, and the calendar is gone."""
    samples = json.loads((FIXTURES / "store-v1.json").read_text())
    clock(samples["made_at"])
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "store-v1.sqlite", "store.sqlite")
    (tmp_path / "words.txt").write_text("\n".join([*samples["words"], "glyph", "waltz", "vixen"]))
    player = Player(site(**samples["settings"]))
    for day, word in samples["dealt"].items():
        assert player.open(f"/daily/{day}").press("Give up").text("#answer") == word
    coming = player.open(samples["editors_link"]).text("#coming-days")
    assert "MINCE PIE Clue: Sweet Note: See page 4" in coming


@pytest.mark.parametrize("name", ["stored-v3-veteran.json", "stored-v3-brought.json"])
def test_the_stats_of_release_1_2_keep_every_figure_and_merge_with_their_own_code(
    site, clock, name
):
    player, samples = player_of(name, site, clock)
    for _ in range(2):
        page = player.open("/stats")
        assert {each: page.text(each) for each in samples["shown"]} == samples["shown"]
        player.transfer(samples["earlier_code"])
    played, wins, streak, _best = player.stats("daily")
    clock(samples["next_day"])
    player.open("/daily").guess("other")
    assert player.stats("daily")[:3] == (played + 1, wins + 1, streak + 1)


def test_version_5_with_one_history_and_a_linked_device(site, clock, tmp_path):
    shutil.copy(FIXTURES / "store-v1-devices.sqlite", tmp_path / "store.sqlite")
    player, samples = player_of("stored-v5.json", site, clock, DATA=tmp_path)
    assert (player.stats("daily"), player.stats("practice")) == ((22, 22, 22, 22), (2, 1, 0, 1))
    assert player.open("/daily").rows == ["crane --Y--"]
    newcomer = Player(player.client.application)
    newcomer.transfer(samples["transfer_code"])
    assert "linked to 2 others" in newcomer.open("/stats").text("#linked")


class TestVersion6:
    """Groups, classes, stored sets and sealed codes, with their database."""

    @pytest.fixture
    def player(self, site, clock, tmp_path):
        shutil.copy(FIXTURES / "store-v1-shared.sqlite", tmp_path / "store.sqlite")
        player, self.samples = player_of("stored-v6.json", site, clock, DATA=tmp_path)
        self.newcomer = Player(player.client.application)
        return player

    def test_a_group_with_its_honours_and_a_members_own_link(self, player):
        page = player.open(self.samples["group_link"])
        assert (totals(page), weeks_won(page)) == ({"Ana": 2, "Ben": 0}, {"Ana": 1})
        assert page.text("#group-today [data-score=skill]") == self.samples["skill"]
        assert self.newcomer.open(self.samples["own_link"]).text(".lead") == "Are you Ben?"
        assert player.open("/groups").text("#your-groups b") == "Office"

    def test_a_linked_device_brings_its_group(self, player):
        with_cookies(self.newcomer, self.samples["phone_cookies"])
        assert self.newcomer.open("/groups").text("#your-groups b") == "Office"

    def test_a_class_with_an_updated_set_its_results_and_a_correction(self, player):
        assert player.open("/sets").text("#your-sets .entries li") == "Animals · 5B"
        page = self.newcomer.open(self.samples["teacher_link"])
        assert (page.fields()["words"], page.fields()["look"]) == (
            "# Pets\nowl\ncat - it purrs",
            "y",
        )
        report = page.follow("Class results")
        assert table(report) == [("Zoë Müller", {"cat": "2", "owl": None})]
        assert report.text("#not-handed-in") == "Not started: Ali"
        assert self.newcomer.open(self.samples["class_link"]).text("h1") == "5B"

    def test_a_go_at_a_stored_set(self, player):
        page = player.begin(self.samples["set_link"], "Zoe")
        assert (page.text("#whose bdi"), page.rows) == ("Zoe", ["aaa ---"])

    def test_a_set_in_its_link_and_a_sealed_code(self, player):
        assert self.newcomer.begin(self.samples["sealed_set_link"]).guess("fox").status == "won"
        report = player.open(self.samples["sealed_teacher_link"]).follow("Class results")
        page = report.submit(codes=self.samples["hand_in_code"])
        assert table(page) == [("Kim", {"cat": "1", "fox": None})]


def test_version_7_with_bound_rows_and_marks_of_what_has_gone(site, clock, tmp_path):
    shutil.copy(FIXTURES / "store-v2.sqlite", tmp_path / "store.sqlite")
    phone, samples = player_of("stored-v7.json", site, clock, DATA=tmp_path)
    assert totals(phone.open(samples["group_link"])) == {"Ana": 2}
    assert "linked to 1 other" in phone.open("/stats").text("#linked")
    other = Player(phone.client.application)
    report = other.open(samples["teacher_link"]).follow("Class results")
    assert table(report) == [("Zoë Müller", {"hen": "missed", "cat": "2", "fox": None})]
    assert "no longer has it" in other.open(samples["deleted_set_link"]).text()
    with_cookies(other, samples["removed_members_cookies"])
    other.open("/groups")
    assert "your groups" not in other.open("/forget").text()


def test_a_groups_form_gives_the_ids_that_it_gave_in_release_1_3(site, clock):
    """They digest the names of classes and fields, which a rename would change."""
    player = Player(site("float"))
    with player.client.session_transaction() as session:
        session["player"], session.modified = "0123456789abcdef", True
    group = player.open("/groups").submit(title="Office", name="Ana", page="a page")
    assert "/g/4iocggz4" in group.text("#group-link")


def test_version_10_with_keyboards_by_language_and_a_days_replaced_word(
    site, clock, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FIXTURES / "store-v2-calendar.sqlite", "store.sqlite")
    settings = {"CALENDAR": "calendar.csv", "TIMEZONE": "UTC", "LANGUAGES": "fr"}
    player, samples = player_of("stored-v10.json", site, clock, DATA=tmp_path, **settings)
    other = Player(player.client.application)
    assert [each.open("/daily").text("#clue") for each in (player, other)] == [
        "Clue: Baked",
        "Clue: A bird",
    ]
    other.transfer(samples["transfer_code"])
    for each in (player, other):
        layouts = [each.open(f"{prefix}/settings").fields()["keyboard"] for prefix in ("", "/fr")]
        assert layouts == ["alphabetical", "azerty"]
