"""A pupil at a set that is in its link: her work stays in this browser until she hands in."""

import pytest

from tests.player import Player
from tests.sets.teacher import changed, href, results

LIST = "badger - it digs\ncat - it purrs\nhippopotamus - a river horse"
WORDS = ["badger", "cat", "hippopotamus"]


@pytest.fixture
def app(app_with_no_store):
    return app_with_no_store


@pytest.fixture
def link(app):
    return Player(app).word_set(LIST, title="Week 3")


def test_a_set_from_its_first_word_to_the_next_pupil(player, link):
    page = player.begin(link, "  Zoë <B> ")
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
    assert page.text("#whose bdi") == "Zoë <B>"
    assert page.text("#set-summary .lead") == "2 of 3 words found."
    page = page.press("Retry")
    assert (page.text("h1")[:11], page.text("#clue")) == ("Word 1 of 1", "Clue: it purrs")
    page = page.guess("cat").press("Next")
    assert results(page)[:2] == ["BADGER|it digs|2 guesses", "CAT|it purrs|1 guess, try 2"]
    assert "Retry" not in page.text()
    fresh = page.press("Next pupil").press("Practise")
    assert (fresh.text("h1")[:11], fresh.rows) == ("Word 1 of 3", [])
    assert "Zoë" not in page.again().response.text
    assert player.stats("practice") == player.stats("daily") == (0, 0, 0, 0)


def test_a_pupil_who_stopped_gets_back_to_her_own_and_nobody_sees_it(player, link):
    summary = player.begin(link, "Ana").guess("badger").press("Next").guess("zzz").follow("Hand in")
    code = summary.text("#hand-in-code")
    player.begin(link, "Ben").press("Give up")
    assert summary.again().text(".lead") == "Who is there?"
    board = player.begin(link, "ANA")
    assert (board.text("h1")[:11], board.rows) == ("Word 2 of 3", ["zzz ---"])
    summary = board.follow("Hand in")
    assert (results(summary), summary.text("#hand-in-code"), "name" in summary.fields()) == (
        [],
        None,
        False,
    )
    assert len(summary.press("Get my code").text("#hand-in-code")) == len(code)


def test_practice_gives_no_code_and_cannot_be_claimed(player, link):
    summary = player.open(link).press("Practise").guess("badger").follow("Summary")
    assert (summary.submit(code="y").text("#hand-in-code"), len(results(summary))) == (None, 1)
    assert player.open(link).submit(name="Ben", unnamed="mine").rows == []


def test_a_long_name_is_refused_and_kept(player, link):
    page = player.open(link).submit(name="x" * 41)
    assert ("40 characters" in page.alert, page.fields()["name"]) == (True, "x" * 41)


def test_a_shuffle_does_not_depend_on_the_csrf_token(player):
    link = player.word_set("\n".join(f"word{c} - clue {c}" for c in "abcdefgh"), order="shuffled")
    first = player.begin(link).text("#clue")
    for number in range(12):
        with player.client.session_transaction() as session:
            session["csrf_token"] = f"token {number}"
        assert player.begin(link).text("#clue") == first


def test_a_full_browser_asks_first_and_gives_up_finished_work_with_its_code(app, player):
    made = [Player(app).open("/sets").submit(words=f"cat\nweek{c}") for c in "abcdefg"]
    links = [href(page, "#set-link") for page in made]
    for link in links[:6]:
        page = player.begin(link, "Zoë").guess("cat").press("Next")
        if link == links[2]:
            page.guess("weekc")
    question = player.open(links[6])
    assert ("no room" in question.text("#no-room"), "WQ8" in question.text()) == (True, False)
    assert question.submit(name="Zoë", erases="").text("#no-room")
    code = question.press("Show the older").text("#no-room textarea")
    report = made[2].follow("Class results").submit(codes=code)
    assert report.html.select_one("[data-pupil]").get_text("|") == "Zoë|2|1|1"
    assert question.submit(name="Zoë").text("#whose bdi") == "Zoë"
    assert player.begin(links[0], "Zoë").text("h1")[:11] == "Word 2 of 2"


def test_two_updates_of_one_link_never_mix_their_words(player):
    made = player.open("/sets").submit(words="cat")
    player.begin(changed(made, words="hen\ncat")).guess("hen").press("Next")
    assert player.begin(changed(made, words="fox\ncat")).text("h1")[:11] == "Word 1 of 2"
