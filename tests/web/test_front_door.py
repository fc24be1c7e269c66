"""Finding one's way: the menu, today's word, a short result, and choices that stay where made."""

import pytest

from tests.player import Player

pytestmark = pytest.mark.usefixtures("clock")


def menu(page):
    groups = page.html.select("#more [role=group]")
    return {group.b.get_text(): [a.get_text() for a in group.select("a")] for group in groups}


def test_a_practice_result_offers_the_daily_until_it_is_finished(player, clock):
    result = player.open().guess("float")
    assert result.follow("Play today’s word").guess("crane").path == "/daily"
    player.open().follow("Play today’s word").guess("float")
    assert player.open().text("#daily-waits") is None
    clock("2026-03-03 12:00")
    assert "streak of 1 day is waiting" in player.open().text("#daily-waits")


def test_no_daily_is_offered_before_the_first_day(site):
    result = Player(site("float", FIRST_DAY="2026-04-01")).open().guess("float")
    assert result.text("#daily-waits") is None


def test_the_menu_is_grouped_and_names_her_groups(player):
    player.open("/groups").submit(title="<Quiz> team", name="Ana")
    assert menu(player.open("/help")) == {
        "Play": ["Stats", "New game", "Archive", "Review any game"],
        "With friends": ["<Quiz> team", "Groups", "Challenge a friend"],
        "For teachers": ["Make a word set", "Your classes"],
    }
    assert player.open("/help").follow("<Quiz> team").text("h1") == "<Quiz> team"


def test_a_result_keeps_share_and_review_and_has_the_rest_a_step_away(player):
    result = player.open("/daily").guess("float")
    assert result.text("#result .actions") == "Review Share New game"
    assert not result.html.select("#result :is(#week, #share), #your-stats[open]")
    assert result.html.select("#your-stats #week")


def test_hard_says_where_hard_mode_is(player):
    assert "hard mode" not in player.open().text()
    options = player.open().press("Hard").follow("Keep letters")
    assert "Keep letters (“hard mode”)" in options.text()


def test_new_game_takes_any_letters_from_practice_and_not_from_a_challenge(player):
    result = player.open(player.challenge("zzzzz")).guess("zzzzz")
    assert "any letters" in result.text("h1")
    assert "any letters" not in result.press("New game").text("h1")
    own = player.new_game(any_letters="y").guess("float")
    assert "any letters" in own.press("New game").text("h1")


@pytest.mark.parametrize(
    ("name", "typed"), [("Søren", "soren"), ("Łukasz", "łukasz"), ("Þóra", "thora")]
)
def test_a_name_with_a_letter_of_another_alphabet_plays(player, name, typed):
    assert player.open(player.challenge(name)).guess(typed).status == "won"


def test_each_language_keeps_its_own_keyboard(bundled_app):
    def first_keys(prefix):
        return "".join(key.text for key in player.open(prefix).html.select(".key button")[:3])

    player = Player(bundled_app)
    player.set(keyboard="alphabetical")
    player.open("/fr/settings").submit(keyboard="azerty")
    assert [first_keys(each) for each in ("/en/", "/fr/", "/de/")] == ["ABC", "AZE", "ABC"]


def test_a_review_keeps_the_apostrophe_of_a_guess(bundled_app):
    page = Player(bundled_app).open("/uk/analyse").submit(guesses="п'явка книга", answer="книга")
    assert "П’ЯВКА" in page.text().replace("'", "’").replace("\u02bc", "’")


def test_a_page_that_outlives_her_cookie_names_no_group(player):
    player.open("/groups").submit(title="Secret club", name="Ana")
    refused = player.open("/groups").submit(title="Another", name="")
    assert "Cookie" not in refused.response.vary
    assert "Secret club" not in refused.response.text
