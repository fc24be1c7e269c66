"""Playing in the bundled languages."""

import unicodedata

import pytest

from tests.player import Player
from wordle_web.languages import BUNDLED_CODES, Folder

pytestmark = pytest.mark.usefixtures("clock")

OTHERS = BUNDLED_CODES[1:]


@pytest.fixture
def player(bundled_app):
    return Player(bundled_app)


def win_daily(player, prefix):
    answer = Player(player.client.application).open(f"{prefix}/daily").submit(action="give_up")
    return player.open(f"{prefix}/daily").guess(answer.text("#answer"))


@pytest.mark.parametrize("code", OTHERS)
def test_following_the_suggestions_wins_the_daily_in_its_own_language(player, code):
    page = player.open(f"/{code}/daily")
    assert page.html.html["lang"] == page.html.find(id="board")["lang"] == code
    while page.status == "playing":
        page = page.submit(action="count").submit(action="suggest")
        page = page.guess(page.text("#suggestion"))
        assert page.alert is None
    assert page.status == "won"
    assert page.share.endswith(f"\n\nhttp://localhost/{code}/daily/2026-03-02")
    assert page.html.select_one(f'a[href^="https://{code}.wiktionary.org/"]')
    assert player.open(f"/{code}/daily/2026-03-02/review").html.select(".verdict")
    assert player.stats("daily", f"/{code}") == (1, 1, 1, 1)
    assert player.stats("daily") == (0, 0, 0, 0)


@pytest.mark.parametrize("code", OTHERS)
def test_every_page_stays_in_its_language(player, code):
    paths = ["", "/new", "/archive", "/challenge", "/sets", "/stats", "/settings", "/help", "/x"]
    for path in [*paths, "/transfer", "/forget", "/stats/bring", "/credits", "/daily/2026-01-01"]:
        page, english = player.open(f"/{code}{path}"), player.open(path or "/")
        assert page.html.html["lang"] == code
        assert page.text() != english.text()
        links = page.html.select("main a[href^='/'], nav > a")
        assert all(link["href"].startswith(f"/{code}/") for link in links)


@pytest.mark.parametrize(
    ("code", "word", "same", "other", "shown"),
    [
        ("es", "año", "AÑÓ", "ano", "AÑO"),
        ("fr", "cœur", "COEUR", "cours", "CŒUR"),
        ("de", "Straße", "STRASSE", "sträße", "STRAẞE"),
        ("de", "Größe", "GRÖẞE", "große", "GRÖẞE"),
        ("pt", "lápis", "LAPIS", "lapas", "LÁPIS"),
        ("uk", "їжак", "ЇЖА\u0301К", "іжак", "ЇЖАК"),  # noqa: RUF001
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_language_decides_which_marks_make_a_letter(
    player, code, word, same, other, shown, form
):
    link = player.challenge(unicodedata.normalize(form, word), f"/{code}", any_letters="y")
    page = player.open(link).guess(unicodedata.normalize(form, other))
    assert (page.status, len(page.rows)) == ("playing", 1)
    assert page.guess(unicodedata.normalize(form, same)).text("#answer") == shown


@pytest.mark.parametrize(("code", "word"), [("es", "negro"), ("de", "dick"), ("fr", "retard")])
def test_a_blocklist_belongs_to_one_language(player, code, word):
    assert player.challenge(word, f"/{code}")
    assert "blocked" in player.open("/challenge").submit(word=word).alert


def test_a_link_carries_its_language(site):
    player = Player(site(DATABASE="none"))
    for link in (player.challenge("niño", "/es"), player.word_set("niño - pequeño", "/es")):
        assert link.startswith("http://localhost/es/")
        for moved in (link.replace("/es/", "/"), link.replace("/es/", "/uk/")):
            assert player.begin(moved).html.find(id="board")["lang"] == "es"
        assert player.begin(link).guess("NIÑO").text("#answer") == "NIÑO"
        gone = player.at(site("float")).open(link.replace("/es/", "/"))
        assert "no longer offers" in gone.text()


def test_a_learner_keeps_the_interface_in_one_language_and_plays_in_another(player):
    player.set(interface="en", theme="dark")
    page = player.open("/es/").guess("ññññz")
    assert (page.html.html["lang"], page.html.html["data-theme"]) == ("en", "dark")
    assert page.alert == "“ÑÑÑÑZ” is not in the word list."
    assert page.text("[role=alert] [lang=es]") == "ÑÑÑÑZ"
    assert page.html.select_one(".keyboard [lang=es] [value=ñ]")


def test_each_language_has_its_usual_keyboard_until_another_is_chosen(player):
    def first_keys(prefix):
        return "".join(
            key["value"] for key in player.open(f"{prefix}/").html.select("[name=key]")[:6]
        )

    player.set(theme="dark")
    assert [first_keys(f"/{code}") for code in ("fr", "de", "uk")] == ["azerty", "qwertz", "йцукен"]
    player.set(keyboard="alphabetical")
    assert first_keys("/uk") == "абвгґд"


def test_the_menu_switches_and_a_first_visit_is_offered_its_language_without_a_redirect(
    bundled_app,
):
    player = Player(bundled_app, headers={"Accept-Language": "it, pt-BR;q=0.9, en;q=0.5"})
    first = player.open("/daily")
    assert (first.path, first.html.html["lang"]) == ("/daily", "en")
    assert first.html.select_one("main a[lang=pt]")["href"] == "/pt/daily"
    later = player.open("/daily")
    assert not later.html.select("main a[lang]")
    menu = [link["href"] for link in later.html.select("#languages a")]
    assert menu == ["/daily", *(f"/{code}/daily" for code in OTHERS)]


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ({"words": "float"}, ["en"]),
        ({"words": "niños", "LANGUAGE": "es", "LANGUAGES": "de"}, ["es", "de"]),
        ({"LANGUAGE": "uk", "LANGUAGES": "fr, uk"}, ["fr", "uk"]),
    ],
)
def test_which_languages_are_on_offer(site, settings, offered):
    client = site(**settings).test_client()
    assert {c for c in BUNDLED_CODES if client.get(f"/{c}/").status_code == 200} == set(offered)


def test_a_hosts_words_are_for_the_sites_own_language_alone(site):
    player = Player(site("AÑOS", LANGUAGE="es", LANGUAGES="de"))
    assert player.open().submit(action="give_up").text("#answer") == "AÑOS"
    assert player.open("/de/").size == (6, 5)


def test_records_stay_with_their_language_when_the_host_changes_the_sites_own(site, player):
    win_daily(player, "/es")
    player.open("/daily").submit(action="give_up")
    player = player.at(site(LANGUAGE="es"))
    assert (player.stats("daily"), player.stats("daily", "/en")) == ((1, 1, 1, 1), (1, 0, 0, 0))
    assert player.open("/c/a%0Ab?x=%0A").response.status_code == 404


def test_a_code_says_its_language_and_goes_to_it_and_forget_me_clears_them_all(site):
    bundled_app = site(DATABASE="none")
    player = Player(bundled_app)
    player.set(interface="en")
    win_daily(player, "/de")
    win_daily(player, "/uk")
    assert "for Deutsch" in player.open("/de/transfer").text()
    other = Player(bundled_app)
    question = other.open("/transfer").submit(code=player.transfer_code("/de"))
    assert question.press("Compare").text("[data-stat=played]") == "1"
    question.press("Yes")
    assert [other.stats("daily", prefix)[0] for prefix in ("/de", "/uk", "")] == [1, 0, 0]
    player.open("/fr/forget").submit()
    assert player.stats("daily", "/de") == player.stats("daily", "/uk") == (0, 0, 0, 0)


def test_a_language_that_nobody_plays_is_never_read(site, monkeypatch):
    read = []
    real = Folder.read_text
    monkeypatch.setattr(
        Folder, "read_text", lambda self, name: read.append(self) or real(self, name)
    )
    player = Player(site())
    player.open().guess("crane")
    player.open("/de/")
    assert {folder.language.code for folder in read} == {"en", "de"}


@pytest.mark.parametrize("word", ["gato" + "\u0301" * 5000, "\u00b4 gato", "\ufe0f gato"], ids=len)
def test_stray_marks_stay_out_of_a_spelling(player, word):
    for link in (player.challenge(word, "/es"), player.word_set(f"word,clue\n{word},pet", "/es")):
        page = player.begin(link)
        assert page.text("#clue bdi") in {None, "pet"}
        assert page.guess("gato").text("#answer") == "GATO"


@pytest.mark.parametrize("mark", "'’ʼ")  # noqa: RUF001
def test_a_ukrainian_apostrophe_takes_no_tile_and_stays_in_the_reveal(bundled_app, mark):
    player = Player(bundled_app)
    for make in (player.challenge, player.word_set):
        page = player.begin(make(f"Мар{mark}яна", "/uk"))  # noqa: RUF001
        assert page.size == (6, 6)
        assert page.guess("мар’яна").text("#answer") == f"МАР{mark}ЯНА"  # noqa: RUF001


def test_a_word_that_is_short_without_its_apostrophe_is_told_why(bundled_app):
    player, why = Player(bundled_app), "Апостроф не вважається літерою."
    assert player.open("/uk/").guess("сім’я").alert.endswith(why)
    assert why in player.open("/uk/help").text()
    assert "apostrophe" not in player.open("/").guess("it's").alert + player.open("/help").text()


def test_a_hosts_ukrainian_word_may_have_an_apostrophe(site):
    app = site("м'який верба", LANGUAGE="uk")
    assert app.extensions["wordle_web"].own.lexicon.answers == {5: ("верба", "мякий")}


def test_a_spelled_out_umlaut_is_pointed_to_its_key(bundled_app):
    page = Player(bundled_app).open("/de/daily/2026-01-01")
    assert page.guess("muetze").alert.endswith(
        "Wenn du Ü meinst, tippe nicht UE: Es hat eine eigene Taste."
    )
    assert "A bis Z, Ä, Ö und Ü" in page.guess("m3tze").alert


@pytest.mark.parametrize("path", ["/new/", "/help/", "/es/stats/", "/daily/", "/sets/"])
def test_a_final_slash_is_forgiven(bundled_app, path):
    assert Player(bundled_app).open(path).response.status_code == 200
