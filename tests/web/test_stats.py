"""Practice stats, and figures brought from another Wordle."""

import pytest

FIGURES = {"played": "1,204", "wins2": "50", "wins4": "1100", "streak": "7", "best_streak": "90"}


def test_each_practice_game_counts_once(player):
    tab = player.open().guess("crane")
    tab.guess("float")
    tab.guess("float")
    tab.press("Give up")
    player.new_game().guess("float")
    assert player.stats("practice") == (2, 2, 2, 2)
    player.new_game().press("Give up").submit(guess="float")
    assert player.stats("practice") == (3, 2, 0, 2)
    assert player.stats("daily") == (0, 0, 0, 0)


def test_a_result_shows_the_chart(player):
    page = player.new_game(level="easy")
    page = page.guess("crane", "moist", "bulky", "fjord", "vixen", "glyph", "float")
    assert "7 guesses: 1 win 8 guesses: 0 wins" in page.text("#practice-stats .chart")


def test_abandoning_is_a_loss_only_after_a_guess_and_a_warning(player):
    player.new_game()
    assert "loss" not in player.open("/new").text()
    player.new_game().guess("crane")
    assert player.stats("practice") == (0, 0, 0, 0)
    warning = player.open("/new")
    assert "counts as a loss" in warning.text()
    warning.submit()
    warning.submit()
    assert player.stats("practice") == (1, 0, 0, 0)


def test_a_form_that_did_not_warn_cannot_abandon_a_game(player):
    early_form, daily_result = player.open("/new"), player.open("/daily").guess("float")
    player.open().guess("crane")
    for page in (early_form, daily_result):
        assert "counts as a loss" in page.submit().text()
    assert len(player.open().rows) == 1


def test_stats_show_the_share_of_games_won(player):
    page = player.open().guess("float").press("New game").guess("float").press("New game")
    assert page.press("Give up").text("[data-stat=share-won]") == "67%"


def test_figures_are_confirmed_and_the_streak_goes_on(player, clock):
    player.open().guess("float")
    question = player.open("/stats").follow("Bring your stats").submit(**FIGURES)
    assert (question.text("[data-stat=streak]"), player.stats("daily")) == ("7", (0, 0, 0, 0))
    assert "Your stats are saved" in question.press("Yes").text("[role=status]")
    assert player.stats("daily") == (1204, 1150, 7, 90)
    player.open("/daily").guess("float")
    assert player.stats("daily") == (1205, 1151, 8, 90)
    assert player.stats("practice") == (1, 1, 1, 1)
    clock("2026-03-04 12:00")
    assert player.stats("daily")[2] == 0


@pytest.mark.parametrize("ending", ["Guess", "Give up"])
def test_a_brought_streak_survives_a_daily_already_finished_here(player, clock, ending):
    player.open("/daily").press(ending, guess="float")
    player.open("/stats/bring").submit(**FIGURES).press("Yes")
    assert player.stats("daily") == (1204, 1150, 7, 90)
    clock("2026-03-03")
    player.open("/daily").guess("float")
    assert player.stats("daily") == (1205, 1151, 8, 90)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"played": "1000"}, "add up to 1150"),
        ({"played": ""}, "how many games"),
        ({"best_streak": "1151"}, "more than your wins"),
        ({"streak": "91"}, "at least 91"),
        *(({"wins3": text}, "whole number") for text in ("-1", "1.5", "ten", "9" * 6, "²")),
    ],
    ids=str,
)
def test_figures_that_do_not_add_up_are_refused_and_kept(player, change, cause):
    page = player.open("/stats/bring").submit(**FIGURES | change, confirmed="y")
    assert cause in page.alert
    assert (FIGURES | change).items() <= page.fields().items()
    assert player.stats("daily") == (0, 0, 0, 0)
