"""A set's options for a lesson: accents, a spoken word, a test, a young board and the count."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import LIST, changed, href, play, read, report, results, table


@pytest.fixture(scope="module")
def app(bundled_app):
    return bundled_app


def keys(page):
    return "".join(each["value"] for each in page.html.select(".key:not(.wide) button"))


def spanish(player, words, **options):
    return player.open("/sets").submit(words=words, language="es", **options)


def test_with_accents_an_accented_letter_is_its_own_and_a_near_miss_is_told(app, player):
    made = spanish(player, "el árbol - tree", accents="y")
    page = Player(app).begin(href(made, "#set-link")).guess("arból")
    assert (page.rows, page.text("#accents")) == (
        ["arból -GG-G"],
        "The letters are right, but the accents are not.",
    )
    assert page.guess("arboz").text("#accents") is None
    assert page.again().guess("A\u0301RBOL").text("#answer") == "ÁRBOL"
    assert (read(made)[0][0], table(report(made))) == ("árbol", [("Ana", {"árbol": "3"})])
    assert "accents count" in made.text("#how-played")


def test_without_the_option_any_accents_win(app, player):
    page = Player(app).begin(href(spanish(player, "árbol"), "#set-link"))
    assert ("á" in keys(page), page.guess("arból").status) == (False, "won")


@pytest.mark.parametrize(
    ("code", "word", "extra"),
    [
        ("es", "sol", "áéíóúü"),
        ("fr", "cœur", "àâçéèêëîïôùûüÿ"),
        ("pt", "maçã", "áàâãçéêíóôõú"),
        ("en", "naïve", "ï"),
        ("de", "Bär", ""),
    ],
)
def test_the_keyboard_has_all_of_a_languages_accents(app, player, code, word, extra):
    link = player.word_set(word, language=code, accents="y")
    plain = Player(app).open(f"/{code}/")
    page = Player(app).begin(link)
    assert keys(page) == extra + keys(plain)
    assert page.guess(word).status == "won"
    assert keys(Player(app).open(f"/{code}/")) == keys(plain)


def test_with_accents_keys_hints_and_the_dictionary_work(app, player):
    page = Player(app).begin(
        href(spanish(player, "lápiz", accents="y", any_letters=""), "#set-link")
    )
    assert "not in the word list" in page.guess("zzzzá").alert
    assert page.submit(key="á").row == "á"
    page = page.guess("lapiz").press("Hint")
    assert "show you one letter" in page.text("#hint")
    assert page.press("Reveal").text("#hint") == "The 2nd letter is Á."


@pytest.mark.parametrize("accents", ["y", None])
def test_words_that_differ_only_in_accents_are_two(app, player, accents):
    made = spanish(player, "papá - dad\npapa - potato\nsí - yes\nsi - if", accents=accents)
    page = Player(app).begin(href(made, "#set-link"))
    for word in ("papá", "papa", "sí"):
        page = page.guess(word).press("Next")
    assert results(page.press("Give up").press("Next")) == [
        *("PAPÁ|dad|1 guess", "PAPA|potato|1 guess", "SÍ|yes|1 guess", "SI|if|missed")
    ]


@pytest.mark.parametrize(
    ("words", "accents", "marks"),
    [
        ("papa\npapá", None, {"papa": "✕", "papá": "\u2013"}),
        ("papá\npapa", None, {"papa": "✕", "papá": "\u2013"}),
        ("papá", None, {"papá": "✕"}),
        ("papá", "y", {"papá": "\u2013"}),
    ],
)
def test_an_update_gives_no_word_the_mark_of_another(app, player, words, accents, marks):
    made = spanish(player, "papa\nsol", accents=accents)
    Player(app).begin(href(made, "#set-link")).press("Give up").press("Next").guess("sol")
    made.press("Update", words=f"{words}\nsol")
    page = report(made).html
    found = zip(page.select("#class-report thead th")[2:], page.select("[data-word]"), strict=True)
    assert {word.text: cell.text for word, cell in found} == marks | {"sol": "1"}


def test_a_word_under_way_starts_again_when_accents_come_to_count(app, player):
    made = spanish(player, "árbol")
    page = Player(app).begin(href(made, "#set-link")).guess("aaaaa")
    made.press("Update", accents="y")
    assert page.again().guess("arbol").rows == ["arbol -GGGG"]


def test_with_no_voice_the_word_is_shown_once_as_a_hint(app, player):
    made = player.open("/sets").submit(words="said\nchip", hear="y")
    board = Player(app).begin(href(made, "#set-link"))
    assert (board.html.find(id="hear")["data-say"], "said" in board.text()) == ("said", False)
    assert "chip" not in board.response.text
    for _ in range(2):
        peek = board.press(" See the word", guess="sa")
    assert (peek.text("#peek"), peek.row, board.again().text("#peek")) == ("said", "sa", None)
    assert results(peek.guess("said").follow("Summary")) == ["SAID|1 guess, 1 hint"]
    assert made.html.select_one("#try-voice button")["data-say"] == "said, chip"


@pytest.mark.parametrize("option", ["title", "young", "accents", "test"])
def test_no_other_sets_board_has_its_answer_or_the_voice(player, option):
    board = player.begin(player.word_set("badger", **{option: "y"}))
    for page in (board, board.submit(action="peek", hints="0")):
        assert not re.search("badger|voice.js", page.response.text, re.IGNORECASE)


def test_a_test_needs_a_name_and_gives_no_help_and_no_answer(app, player):
    monday = player.open("/sets").submit(words=LIST, look="y")
    assert monday.html.select_one("[name=look]").find_parent("details").has_attr("open")
    friday = monday.press("Make a new set", test="y")
    assert ["shown first" in each.text("#how-played") for each in (monday, friday)] == [True, False]
    link = href(friday, "#set-link")
    door = Player(app).open(link)
    assert ("Practise" in door.text(), door.submit(practise="y").alert) == (False, "Type a name.")
    board = door.submit(name="Ana")
    assert ("Hint" in board.text(), board.submit(action="suggest").text("#hint")) == (False, None)
    lost = board.press("Give up")
    pages = [lost, lost.player.open(f"{link}/review")]
    pages.append(lost.press("Next").guess("hen").press("Next").guess(*(c * 3 for c in "abdgij")))
    summary = pages[-1].press("Next")
    for page in (*pages, summary, summary.submit(retry="y")):
        assert not re.search(r"\b(cat|fox|Retry)\b", page.response.text, re.IGNORECASE)
    assert results(summary) == [
        "\u2013|it purrs|missed",
        "HEN|it clucks|1 guess",
        "\u2013|it barks|missed",
    ]


def test_a_spoken_test_never_shows_its_word(player):
    board = player.begin(player.word_set("badger", hear="y", test="y"))
    assert "Ask your teacher to say it" in board.text()
    assert "badger" not in board.submit(action="peek").text().lower()


def test_practice_ends_when_a_set_becomes_a_test(app, player):
    made = player.open("/sets").submit(words=LIST)
    board = Player(app).open(href(made, "#set-link")).press("Practise")
    changed(made, test="y")
    assert board.guess("cat").text(".lead") == "Who is there?"


def test_a_young_childs_board_has_no_buttons_but_its_keys(player):
    board = player.begin(player.word_set("SAID - 💬", young="y")).guess("sand")
    assert not board.html.select("header, a, .bar, details, .notes > p:not([hidden])")
    assert len(re.findall(r'class="key wide[^>]*><button[^>]*>\s*<svg', board.response.text)) == 2


def counts(page):
    live = page.html.find(id="live")
    return live["data-started"], live["data-finished"], page.response.headers.get("Refresh")


def test_the_poster_counts_by_itself_names_nobody_and_can_be_paused(app, player):
    made = player.open("/sets").submit(words=LIST, roster="Ali Khan\nZoë Li\nIvy Roy")
    link, poster = href(made, "#set-link"), made.follow("Show the poster")
    assert counts(poster) == ("0", "0", "10")
    play(Player(app), link, "Ali", 1), play(Player(app), link, "Khan")
    play(Player(app), link, "Zoe", 1, 0, 1)
    assert not re.search(r"Ali|Zoë|\bhen\b|purrs", poster.again().text())
    paused = poster.follow("Pause")
    assert (counts(paused), counts(paused.follow("Go on"))) == (("2", "1", None), ("2", "1", "10"))
    class_poster = report(made).follow("Class 1").follow("Show the poster")
    live = report(made).follow("Keep this page up to date")
    assert counts(class_poster) == counts(live) == ("2", "1", "10")
    assert counts(report(made)) == counts(live.follow("Pause")) == ("2", "1", None)


def test_a_set_in_its_link_has_nothing_to_count(app_with_no_store):
    poster = Player(app_with_no_store).open("/sets").submit(words=LIST).follow("Show the poster")
    assert (poster.text("#live"), poster.response.headers.get("Refresh")) == (None, None)


def test_her_page_has_the_words_then_the_address_then_results_and_one_way_to_copy(player):
    page = player.open("/sets").submit(words=LIST)
    order = [each["id"] for each in page.html.select("#set-words, #set-address, #set-results")]
    assert (order, len(page.html.select("[data-copy]"))) == (
        ["set-words", "set-address", "set-results"],
        1,
    )
    assert not page.html.select_one("details:has([name=words])").has_attr("open")
    assert href(page, "#teacher-link").rpartition("/")[2] not in page.text()


@pytest.mark.parametrize("other", ["title", "hear", "look"])
def test_she_is_told_of_words_that_a_young_child_would_get_no_prompt_for(player, other):
    page = player.open("/sets").submit(words="said\nchip\ncat - 🐱", young="y", **{other: "y"})
    assert (page.text("#unprompted") or "").endswith(": said, chip") == (other == "title")
