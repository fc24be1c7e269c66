"""A pupil with a teacher's link."""

import pytest

from tests.player import Player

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
    assert page.text("#report").startswith("Week 3 Zoë <B> 2 of 3 words found. BADGER: 2 guesses")
    page = page.press("Retry")
    assert (page.text("h1")[:11], page.text("#clue")) == ("Word 1 of 1", "Clue: it purrs")
    page = page.guess("cat").press("Next")
    assert results(page)[:2] == ["BADGER|it digs|2 guesses", "CAT|it purrs|1 guess, try 2"]
    assert "Retry" not in page.text()
    fresh = page.press("Start again")
    assert (fresh.text("h1")[:11], fresh.rows) == ("Word 1 of 3", [])
    assert "Zoë" not in page.again().response.text
    assert player.stats("practice") == player.stats("daily") == (0, 0, 0, 0)


def test_no_page_or_cookie_shows_a_word_before_its_game_ends(player, link):
    page = player.open(link).guess("zzzzzz")
    pages = [page.press("Hint"), player.open(f"{link}/review"), page.submit(next="y")]
    pages.append(page.submit(name="".join(map(chr, range(0x4E00, 0x5E00)))))
    shown = " ".join([*(each.response.text for each in pages), *player.cookies.values()]).lower()
    assert "badger" not in shown
    ended = page.press("Give up")
    assert "hippo" not in ended.response.text.lower() + ended.follow("Review").response.text.lower()


def test_a_double_click_or_a_stale_tab_skips_nothing(player, link):
    stale = player.open(link)
    won = player.open(link).guess("badger")
    won.press("Next").guess("cat")
    assert won.press("Next").text("h1").startswith("Word 2 of 3")
    page = stale.guess("zzzzzz")
    assert "out of date" in page.alert
    page.press("Next").guess("hippopotamus").press("Next")
    assert len(results(stale.guess("zzzzzz"))) == len(results(stale.press("Clear all"))) == 3


def test_the_next_pupil_can_start_again_part_way(player, link):
    page = player.open(link).guess("badger").press("Next").press("Clear all results")
    assert page.text("h1").startswith("Word 1 of 3")


def test_the_last_three_sets_survive_a_restart_beside_other_games(site, player):
    links = [player.word_set(LIST, title=str(week)) for week in range(4)]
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
