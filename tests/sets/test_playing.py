"""A pupil with a teacher's link."""

import pytest

from tests.player import Player
from tests.sets.teacher import href

LIST = "badger - it digs\ncat - it purrs\nhippopotamus - a river horse"
WORDS = ["badger", "cat", "hippopotamus"]


@pytest.fixture
def link(app):
    return Player(app).word_set(LIST, title="Week 3")


def results(page):
    return [row.get_text("|") for row in page.html.select("#set-summary [data-state]")]


def test_a_set_from_its_first_word_to_the_next_pupil(player, link):
    page = player.open(link)
    assert page.text("h1").startswith("Word 1 of 3 Week 3")
    assert page.text("#clue") == "Clue: it digs"
    page = page.guess("zzzzzz", "badger")
    assert page.html.select_one("button[name=next]")
    page = page.press("Next").press("Give up").press("Next")
    page = page.press("Hint").press("Reveal a letter").guess("hippopotamus").press("Next")
    assert results(page) == [
        "BADGER|it digs|2 guesses",
        "CAT|it purrs|missed",
        "HIPPOPOTAMUS|a river horse|1 guess, 1 hint",
    ]
    page = page.submit(name="  Zoë <B> ")
    assert page.text("#set-summary h2") == "Zoë <B>"
    assert page.text("#set-summary .lead") == "2 of 3 words found."
    page = page.press("Retry")
    assert (page.text("h1")[:11], page.text("#clue")) == ("Word 1 of 1", "Clue: it purrs")
    page = page.guess("cat").press("Next")
    assert results(page)[:2] == ["BADGER|it digs|2 guesses", "CAT|it purrs|1 guess, try 2"]
    assert "Retry" not in page.text()
    fresh = page.press("Yes, clear")
    assert (fresh.text("h1")[:11], fresh.rows) == ("Word 1 of 3", [])
    assert "Zoë" not in page.again().response.text
    assert player.stats("practice") == player.stats("daily") == (0, 0, 0, 0)


def test_no_page_or_cookie_shows_a_word_before_its_game_ends(player, link):
    page = player.open(link).guess("zzzzzz")
    pages = [page.press("Hint"), player.open(f"{link}/review"), page.submit(next="y")]
    pages.append(player.open(f"{link}/summary"))
    pages.append(page.submit(name="".join(map(chr, range(0x4E00, 0x5E00)))))
    shown = " ".join([*(each.response.text for each in pages), *player.cookies.values()]).lower()
    assert "badger" not in shown
    ended = page.press("Give up")
    assert (
        "hippo"
        not in ended.response.text.lower() + player.open(f"{link}/review").response.text.lower()
    )


def test_a_double_click_or_a_stale_tab_skips_nothing(player, link):
    stale = player.open(link)
    won = player.open(link).guess("badger")
    won.press("Next").guess("cat")
    assert won.press("Next").text("h1").startswith("Word 2 of 3")
    page = stale.guess("zzzzzz")
    assert "out of date" in page.alert
    page.press("Next").guess("hippopotamus").press("Next")
    assert len(results(stale.guess("zzzzzz"))) == len(results(stale.press("Yes, clear"))) == 3


def test_the_next_pupil_can_start_again_part_way(player, link):
    page = player.open(link).guess("badger").press("Next").press("Yes, clear")
    assert page.text("h1").startswith("Word 1 of 3")


def test_the_last_three_sets_survive_a_restart_beside_other_games(site, player):
    links = [player.word_set(f"{LIST}\nweek{letter}") for letter in "abcd"]
    player.open().guess("crane")
    for link in links:
        player.open(link).guess("badger").press("Next").guess("dog")
    restarted = player.at(site("float"))
    assert [restarted.open(link).rows for link in links] == [[], *[["dog ---"]] * 3]
    assert len(restarted.open().rows) == 1
    restarted.open("/forget").press("Yes")
    assert restarted.open(links[-1]).rows == []


def test_the_teachers_options_bind(player):
    options = {"level": "hard", "clue_rule": "reuse", "hints": "no", "any_letters": ""}
    page = player.open(player.word_set(LIST, **options))
    assert page.size == (4, 6)
    assert "not in the word list" in page.guess("zzzzzz").alert
    page = page.guess("banana")
    assert "You cannot play" in page.guess("meadow").alert
    assert "Hint" not in page.text()
    assert page.submit(action="count").submit(action="suggest").text("#hint") is None


def test_a_shuffle_differs_between_pupils_and_holds_for_each(app, player):
    words = [f"word{letter}" for letter in "abcdefghijklmno"]
    link = player.word_set("\n".join(words), order="shuffled")
    orders = []
    for pupil in (Player(app), Player(app)):
        page, order = pupil.open(link), []
        for _ in words:
            page = page.press("Give up")
            order.append(page.text("#answer").lower())
            page = page.press("Next")
        assert [row.partition("|")[0].lower() for row in results(page)] == order
        orders.append(order)
    assert sorted(orders[0]) == words
    # Two pupils meet the same order once in 15!, which is over a million million.
    assert orders[0] != orders[1]


def test_a_name_that_was_only_typed_outlasts_a_retry(player):
    summary = player.open(player.word_set("cat")).press("Give up").press("Next")
    page = summary.submit(name="Zoë", retry="y").guess("cat").press("Next")
    assert page.text("#set-summary h2") == "Zoë"


def test_a_long_name_is_refused_and_kept(player):
    page = player.open(player.word_set("cat")).guess("cat").press("Next").submit(name="x" * 41)
    assert "40 characters" in page.alert
    assert page.fields()["name"] == "x" * 41


def test_a_retry_keeps_count_of_the_hints_that_a_word_has_had(player):
    page = player.open(player.word_set("badger")).press("Hint").press("Reveal a letter")
    page = page.press("Give up").press("Next").press("Retry").press("Hint").press("Reveal a letter")
    assert results(page.guess("badger").press("Next")) == ["BADGER|1 guess, 2 hints, try 2"]


def test_a_shuffle_does_not_depend_on_the_csrf_token(player):
    link = player.word_set("\n".join(f"word{c} - clue {c}" for c in "abcdefgh"), order="shuffled")
    first = player.open(link).text("#clue")
    for number in range(12):
        with player.client.session_transaction() as session:
            session["csrf_token"] = f"token {number}"
        assert player.open(link).text("#clue") == first


def test_a_pupils_page_has_no_menus_and_no_review(player, link):
    page = player.open(link)
    assert "ends only this word" in page.text("#give-up")
    for each in (page, page.guess("badger"), player.open(f"{link}/summary")):
        assert [a.get_text() for a in each.html.select("header a")] == [
            "Skip to content",
            "Hand in",
        ]
        assert "Review" not in each.text()


def test_a_finished_set_opens_with_a_way_out_that_asks_first(player):
    link = player.word_set("cat")
    player.open(link).guess("cat").press("Next")
    summary = player.open(link)
    assert summary.text("main details summary") == "Not you? Start again"
    assert summary.response.text.index("Not you?") < summary.response.text.index("<h1>")
    assert summary.html.select_one("details:not([open]) [name=restart]")


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_fourth_set_warns_before_it_erases_an_unfinished_one(player, is_finished):
    for word in ("cat", "dog", "hen"):
        page = player.open(player.word_set(f"{word}\nfox", count="1" if is_finished else ""))
        assert "is cleared" not in page.text()
        page.guess(word).press("Next")
    assert ("is cleared" in player.open(player.word_set("owl")).text("#news")) != is_finished


@pytest.mark.parametrize("typed", ["icecream", "Ice Cream", "ice-cream"])
def test_a_phrase_shows_its_gaps_and_its_article_is_not_typed(player, typed):
    page = player.open(player.word_set("an ice cream - cold")).guess("aaaaaaaa")
    for row in page.html.select("#board .row"):
        assert [child["class"][0] for child in row.select(".tile, .gap")].index("gap") == 3
    assert (page.size, page.text("#article")) == ((6, 8), "an")
    assert page.guess(typed).text("#reveal") == "The word was an ICE CREAM"


@pytest.mark.parametrize("word", ["ox", "accommodationsx"])
def test_the_shortest_and_longest_words_have_hints_rules_and_a_review(player, word):
    link = player.word_set(word, clue_rule="strict")
    page = player.open(link).press("Hint").press("Reveal").guess("z" * (len(word) - 1) + "x")
    assert f"keep X as the {len(word)}" in page.guess("q" * len(word)).alert
    assert page.guess(word).status == "won"
    assert "You solved it" in player.open(f"{link}/review").text()


def test_mending_a_clue_or_the_title_keeps_a_pupils_progress(app, player):
    made = Player(app).open("/sets").submit(words=LIST)
    player.open(href(made, "#set-link")).guess("badger").press("Next").guess("dog")
    teachers = Player(app).open(href(made, "#teacher-link"))
    mended = teachers.submit(words=LIST.replace("purrs", "mews"), title="Pets")
    page = player.open(href(mended, "#set-link"))
    assert (page.text("#clue"), page.rows) == ("Clue: it mews", ["dog ---"])
    other_words = teachers.submit(words=LIST.replace("cat", "hen"))
    assert player.open(href(other_words, "#set-link")).text("h1").startswith("Word 1 of 3")


def test_a_word_that_is_first_met_after_a_retry_is_a_first_try(player):
    starter = player.open(player.word_set(LIST, count="1")).press("Give up").press("Next")
    starter.press("Retry").guess("badger").press("Next")
    page = player.open(player.word_set(LIST)).guess("cat").press("Next").press("Give up")
    assert results(page.press("Next"))[:2] == [
        "BADGER|it digs|1 guess, try 2",
        "CAT|it purrs|1 guess",
    ]


def test_a_word_in_hand_is_put_down_when_the_teacher_shortens_the_set(player):
    player.open(player.word_set(LIST)).guess("badger").press("Next").guess("cat")
    assert results(player.open(player.word_set(LIST, count="1"))) == ["BADGER|it digs|1 guess"]
    player.open(player.word_set(LIST, count="1")).submit(name="Kim")
    assert player.open(player.word_set(LIST)).text("h1").startswith("Word 3 of 3")


def test_a_starter_plays_only_so_many_words(player):
    page = player.open(player.word_set(LIST, count="2"))
    assert page.text("h1").startswith("Word 1 of 2")
    page = page.guess("badger").press("Next").press("Give up").press("Next")
    assert (page.text(".lead"), len(results(page))) == ("1 of 2 words found.", 2)
    assert page.press("Retry").text("h1").startswith("Word 1 of 1")
