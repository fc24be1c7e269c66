"""A pupil at a set that is in its link: she needs no name until she hands in."""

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
    assert page.text("#whose bdi") == "Zoë <B>"
    assert page.text("#set-summary .lead") == "2 of 3 words found."
    page = page.press("Retry")
    assert (page.text("h1")[:11], page.text("#clue")) == ("Word 1 of 1", "Clue: it purrs")
    page = page.guess("cat").press("Next")
    assert results(page)[:2] == ["BADGER|it digs|2 guesses", "CAT|it purrs|1 guess, try 2"]
    assert "Retry" not in page.text()
    fresh = page.press("Next pupil").press("Start without")
    assert (fresh.text("h1")[:11], fresh.rows) == ("Word 1 of 3", [])
    assert "Zoë" not in player.open(f"{link}/summary").response.text
    assert player.stats("practice") == player.stats("daily") == (0, 0, 0, 0)


def test_work_with_no_name_is_cleared_only_by_a_page_that_said_so(player, link):
    early = player.open(f"{link}/who")
    player.open(link).guess("badger").press("Next")
    question = early.submit(name="Ben")
    assert "clears their work" in question.text()
    assert question.follow("That was me").text("h1")[:11] == "Word 2 of 3"
    assert question.submit(name="Ben").text("h1")[:11] == "Word 1 of 3"


def test_a_summary_left_open_cannot_rename_the_next_pupils_go(player, link):
    player.open(link).guess("badger")
    anas = player.open(f"{link}/summary")
    player.open(f"{link}/who").submit(name="Ben").guess("badger")
    assert anas.submit(name="Ana").text(".lead") == "Who is there?"
    assert player.open(link).text("#whose bdi") == "Ben"


def test_a_name_that_was_only_typed_outlasts_a_retry(player):
    summary = player.open(player.word_set("cat")).press("Give up").press("Next")
    page = summary.submit(name="Zoë", retry="y").guess("cat").press("Next")
    assert page.text("#whose bdi") == "Zoë"


def test_a_long_name_is_refused_and_kept(player):
    page = player.open(player.word_set("cat")).guess("cat").press("Next").submit(name="x" * 41)
    assert "40 characters" in page.alert
    assert page.fields()["name"] == "x" * 41


def test_a_shuffle_does_not_depend_on_the_csrf_token(player):
    link = player.word_set("\n".join(f"word{c} - clue {c}" for c in "abcdefgh"), order="shuffled")
    first = player.open(link).text("#clue")
    for number in range(12):
        with player.client.session_transaction() as session:
            session["csrf_token"] = f"token {number}"
        assert player.open(link).text("#clue") == first


def test_a_full_browser_asks_first_and_gives_up_finished_work_with_its_code(app, player):
    made = [Player(app).open("/sets").submit(words=f"cat\nweek{c}") for c in "abcdefg"]
    links = [href(page, "#set-link") for page in made]
    for link in links[:6]:
        page = player.open(f"{link}/who").submit(name="Zoë").guess("cat").press("Next")
        if link == links[2]:
            page.guess("weekc")
    question = player.open(links[6])
    report = made[2].follow("Class results").submit(codes=question.text("#no-room textarea"))
    assert report.html.select_one("[data-pupil]").get_text("|") == "Zoë|2|1|1"
    question.submit(name="Zoë")
    assert player.open(links[0]).text("h1")[:11] == "Word 2 of 2"


def test_two_updates_of_one_link_never_mix_their_words(player):
    made = player.open("/sets").submit(words="cat")
    player.open(changed(made, words="hen\ncat")).guess("hen").press("Next")
    assert player.open(changed(made, words="fox\ncat")).text("h1")[:11] == "Word 1 of 2"
