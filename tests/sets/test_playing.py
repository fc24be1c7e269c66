"""A pupil with a teacher's link, on a usual site and on one with no store."""

import re

import pytest

from tests.player import Player
from tests.sets.teacher import changed, href, results

LIST = "badger - it digs\ncat - it purrs\nhippopotamus - a river horse"
WORDS = ["badger", "cat", "hippopotamus"]


@pytest.fixture(scope="module", params=["store", "no store"])
def start(request, site, tmp_path_factory):
    """Starts the site, or starts it again."""
    data = tmp_path_factory.mktemp("data")
    return lambda: site("float", DATA=data, DATABASE="none" if request.param == "no store" else "")


@pytest.fixture(scope="module")
def app(start):
    return start()


@pytest.fixture
def link(app):
    return Player(app).word_set(LIST, title="Week 3")


def test_no_page_or_cookie_shows_a_word_before_its_game_ends(player, link):
    page = player.begin(link).guess("zzzzzz")
    pages = [page.press("Hint"), player.open(f"{link}/review"), page.submit(next="y")]
    pages.append(page.follow(page.text("header nav a")))
    pages.append(page.submit(name="".join(map(chr, range(0x4E00, 0x5E00)))))
    shown = " ".join([*(each.response.text for each in pages), *player.cookies.values()]).lower()
    assert "badger" not in shown
    ended = page.press("Give up")
    assert (
        "hippo"
        not in ended.response.text.lower() + player.open(f"{link}/review").response.text.lower()
    )


def test_a_double_click_or_a_stale_tab_skips_nothing(player, link):
    stale = player.begin(link)
    won = stale.again().guess("badger")
    won.press("Next").guess("cat")
    assert won.press("Next").text("h1").startswith("Word 2 of 3")
    page = stale.guess("zzzzzz")
    assert "out of date" in page.alert
    page.press("Next").guess("hippopotamus").press("Next")
    assert len(results(stale.guess("zzzzzz"))) == 3


def test_pupils_share_a_tablet_and_each_keeps_her_own_go(player, link):
    anas = player.open(f"{link}/who").submit(name="Ana").guess("badger").press("Next")
    assert anas.text("#whose") == "Ana Not you?"
    bens = anas.follow("Not you?").submit(name="Ben")
    assert (bens.text("#whose bdi"), bens.text("h1")[:11]) == ("Ben", "Word 1 of 3")
    assert anas.guess("cat").text(".lead") == "Who is there?"
    bens.guess("badger")
    assert player.open(f"{link}/who").submit(name="ANA").text("h1")[:11] == "Word 2 of 3"


def test_sets_survive_a_restart_beside_other_games(start, player):
    links = [player.word_set(f"{LIST}\nweek{letter}") for letter in "abcd"]
    player.open().guess("crane")
    for link in links:
        player.begin(link).guess("badger").press("Next").guess("dog")
    restarted = player.at(start())
    assert [restarted.begin(link).rows for link in links] == [["dog ---"]] * 4
    assert len(restarted.open().rows) == 1
    restarted.open("/forget").press("Yes")
    assert restarted.begin(links[-1]).rows == []


def test_the_teachers_options_bind(player):
    options = {"level": "hard", "clue_rule": "reuse", "hints": "no", "any_letters": ""}
    page = player.begin(player.word_set(LIST, **options))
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
    for name in ("Ana", "Ben"):
        page, order = Player(app).begin(link, name), []
        for _ in words:
            page = page.press("Give up")
            order.append(page.text("#answer").lower())
            page = page.press("Next")
        assert [row.partition("|")[0].lower() for row in results(page)] == order
        orders.append(order)
    assert sorted(orders[0]) == words
    # Two pupils meet the same order once in 15!, which is over a million million.
    assert orders[0] != orders[1]


def test_a_retry_keeps_count_of_the_hints_that_a_word_has_had(player):
    page = player.begin(player.word_set("badger")).press("Hint").press("Reveal a letter")
    page = page.press("Give up").press("Next").press("Retry").press("Hint").press("Reveal a letter")
    assert results(page.guess("badger").press("Next")) == ["BADGER|1 guess, 2 hints, try 2"]


def test_a_pupils_page_has_no_menus_and_no_review(player, link):
    page = player.begin(link)
    assert "ends only this word" in page.text("#giving-up")
    result, summary = page.guess("badger"), page.follow(page.text("header nav a"))
    for each in (page, result, summary):
        assert [a["href"] for a in each.html.select("header a")] == [
            "#main",
            summary.response.request.full_path,
        ]
        assert "Review" not in each.text()


@pytest.mark.parametrize("presses_next", [False, True])
def test_a_finished_set_asks_who_is_there_before_it_shows_anything(player, presses_next):
    link = player.word_set("badger")
    page = player.open(f"{link}/who").submit(name="Zoë").guess("badger")
    assert page.text("#answer") == "BADGER"
    if presses_next:
        page.press("Next")
    question = player.open(link)
    assert not re.search("badger|Zoë|found", question.response.text, re.IGNORECASE)
    again = question.submit(name="zoe")
    assert again.text(".lead") == "You have finished this set."
    assert (results(again), again.text("#hand-in-code")) == ([], None)
    assert question.submit(name="Ben").rows == []


def test_look_cover_write_shows_each_word_and_then_hides_it(player):
    look = player.begin(player.word_set("said\nwas", look="y"))
    assert (look.text("#word"), look.html.find(id="board")) == ("said", None)
    board = look.press("Cover")
    assert "said" not in (board.response.text + look.again().response.text).lower()
    assert len(board.guess("sead").rows) == len(look.press("Cover").rows) == 1
    result = look.again().guess("said")
    assert result.press("Next").text("#word") == "was"


@pytest.mark.parametrize("option", ["young", "look", "title"])
def test_a_young_childs_set_has_no_definition_or_outside_link(player, option):
    page = player.begin(player.word_set("float", **{option: "y"}))
    result = (page.press("Cover") if option == "look" else page).guess("float")
    extras = result.html.select(".definitions, a[href^='https:']")
    assert len(extras) == (2 if option == "title" else 0)


@pytest.mark.parametrize("typed", ["dont", "don't", "don’t"])
def test_a_board_shows_an_apostrophe(player, typed):
    page = player.begin(player.word_set("don’t"))
    assert page.text(".blank > :nth-child(4)") == "'"
    assert "4-letter word" in page.text()
    assert page.guess(typed).status == "won"


@pytest.mark.parametrize("typed", ["icecream", "Ice Cream", "ice-cream"])
def test_a_phrase_shows_its_gaps_and_its_article_is_not_typed(player, typed):
    page = player.begin(player.word_set("an ice cream - cold")).guess("aaaaaaaa")
    for row in page.html.select("#board .row"):
        assert [child["class"][0] for child in row.select(".tile, .gap")].index("gap") == 3
    assert (page.size, page.text("#article")) == ((6, 8), "an")
    assert page.guess(typed).text("#reveal") == "The word was an ICE CREAM"


@pytest.mark.parametrize("word", ["ox", "accommodationsx"])
def test_the_shortest_and_longest_words_have_hints_rules_and_a_review(player, word):
    link = player.word_set(word, clue_rule="strict")
    page = player.begin(link).press("Hint").press("Reveal").guess("z" * (len(word) - 1) + "x")
    assert f"keep X as the {len(word)}" in page.guess("q" * len(word)).alert
    assert page.guess(word).status == "won"
    assert "You solved it" in player.open(f"{link}/review").text()


def test_an_update_keeps_the_results_of_the_words_that_remain(player):
    made = player.open("/sets").submit(words=LIST)
    player.begin(href(made, "#set-link")).guess("badger").press("Next").guess("dog")
    page = player.begin(changed(made, words=LIST.replace("purrs", "mews"), title="Pets"))
    assert (page.text("#clue"), page.rows) == ("Clue: it mews", ["dog ---"])
    page = player.begin(changed(made.again(), words="hen\nbadger")).guess("hen").press("Next")
    assert results(page) == ["HEN|1 guess"]
    assert page.text("#earlier") == "Played earlier: 1 of 2."


@pytest.mark.parametrize("way", ["Make a new set", "afresh"])
def test_a_new_set_of_the_same_words_starts_afresh(player, way):
    made = player.open("/sets").submit(words="cat", title="Monday")
    player.begin(href(made, "#set-link")).guess("cat").press("Next")
    friday = player.word_set("cat", title="Monday") if way == "afresh" else changed(made, way)
    assert player.begin(friday).rows == []


def test_a_word_that_is_first_met_after_a_retry_is_a_first_try(player):
    made = player.open("/sets").submit(words=LIST, count="1")
    starter = player.begin(href(made, "#set-link")).press("Give up").press("Next")
    starter.press("Retry").guess("badger").press("Next")
    page = player.begin(changed(made, count="")).guess("cat").press("Next").press("Give up")
    assert results(page.press("Next"))[0] == "CAT|it purrs|1 guess"


def test_the_word_being_played_is_put_down_when_the_teacher_shortens_the_set(player):
    made = player.open("/sets").submit(words=LIST)
    player.begin(href(made, "#set-link")).guess("badger").press("Next").guess("cat")
    summary = player.begin(changed(made, count="1"))
    assert summary.text(".lead") == "You have finished this set."
    page = player.begin(changed(made.again(), count=""))
    assert page.text("h1").startswith("Word 3 of 3")


def test_an_update_takes_back_no_word_that_was_dealt_and_no_guess(player):
    options = {"order": "shuffled", "count": "2"}
    made = player.open("/sets").submit(words="cat - 1\nhen - 2", **options)
    before = player.begin(href(made, "#set-link")).press("Give up").press("Next").guess("zzz")
    more = "\n".join(f"word{letter}" for letter in "abcdefghij")
    page = player.begin(changed(made, words=f"{more}\ncat - 1\nhen - 2"))
    assert (page.text("#clue"), page.rows) == (before.text("#clue"), ["zzz ---"])
    assert page.press("Give up").press("Next").text("#earlier") == "Played earlier: 1 of 2."


def test_a_starter_plays_only_so_many_words(player):
    page = player.begin(player.word_set(LIST, count="2"))
    assert page.text("h1").startswith("Word 1 of 2")
    page = page.guess("badger").press("Next").press("Give up").press("Next")
    assert (page.text(".lead"), len(results(page))) == ("1 of 2 words found.", 2)
    assert page.press("Retry").text("h1").startswith("Word 1 of 1")


def test_the_summary_offers_a_retry_as_soon_as_the_last_word_has_ended(player):
    result = player.begin(player.word_set("badger")).press("Give up")
    summary = result.follow(result.text("header nav a"))
    assert "Go on" not in summary.text()
    assert "Another try" in summary.press("Retry").text()
