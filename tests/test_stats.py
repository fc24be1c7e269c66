"""Practice stats, sharing, settings, and moving or clearing them."""

from datetime import date, timedelta

import pytest

from tests.player import Player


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


@pytest.mark.usefixtures("clock")
def test_the_share_block(player):
    page = player.open("/daily").guess("crane", "about", "float")
    assert page.share == "Wordle Web 61 3/6\n\n⬛⬛🟨⬛⬛\n🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩"
    assert page.text("#share-in-words") == (
        "Wordle Web 61: solved in 3 of 6 guesses. Guess 1: 3rd present. "
        "Guess 2: 3rd and 5th correct; 1st present. Guess 3: all correct."
    )


def test_the_share_block_shows_a_loss_a_rule_and_high_contrast(player):
    player.set(high_contrast="y")
    page = player.new_game(level="hard", clue_rule="reuse").guess("about").press("Give up")
    assert page.share == "Wordle Web practice X/4*\n\n🟦⬛🟧⬛🟧"


@pytest.mark.parametrize(
    ("layout", "start"),
    [("qwerty", "qwerty"), ("azerty", "azerty"), ("qwertz", "qwertz"), ("alphabetical", "abcdef")],
)
def test_keyboard_layouts(player, layout, start):
    player.set(keyboard=layout)
    keys = [key["value"] for key in player.open().html.select("[name=key]")]
    assert "".join(keys[:6]) == start
    assert sorted(keys[:-1]) == list("abcdefghijklmnopqrstuvwxyz")


def test_own_keyboard_is_one_press_away_on_the_board(player):
    page = player.open().guess("crane").press("Use my own keyboard")
    assert not page.html.select("[name=key], [inputmode]")
    assert len(page.rows) == 1
    assert player.open("/settings").fields()["own_keyboard"]
    assert page.press("Use the on-screen keyboard").html.select("[name=key]")


def test_a_bad_setting_saves_nothing(player):
    assert "saved" in player.set(theme="dark").text("[role=status]")
    assert player.set(theme="light", timezone="Mars/Olympus").alert
    assert player.open().html.html["data-theme"] == "dark"


@pytest.mark.usefixtures("clock")
def test_a_code_moves_stats_settings_and_todays_result_after_a_confirmation(app, player):
    player.set(theme="dark")
    player.open().guess("float")
    result = player.open("/daily").guess("crane", "float")
    code = player.transfer_code()
    other = Player(app)
    other.open().guess("moist")
    question = other.open("/transfer").submit(code=f" {code[:50]}\r\n{code[50:]} ")
    assert other.stats("daily") == (0, 0, 0, 0)
    assert question.press("Yes").html.html["data-theme"] == "dark"
    assert other.stats("daily") == other.stats("practice") == (1, 1, 1, 1)
    assert other.open("/daily").share == result.share
    assert len(other.open().rows) == 1


def test_a_daily_won_in_the_new_browser_joins_the_incoming_streak(app, player, clock):
    player.open("/daily").guess("float")
    clock("2026-03-03")
    player.open("/daily").guess("crane")
    other = Player(app)
    other.open("/daily").guess("float")
    for _ in range(2):
        other.transfer(player.transfer_code())
        assert other.stats("daily") == (2, 2, 2, 2)
    assert other.open("/daily").status == "won"


def test_a_transfer_counts_no_daily_twice_after_a_binge_in_the_archive(player, clock):
    clock("2026-06-01")
    player.open("/daily").guess("float")
    for days in range(101):
        player.open(f"/daily/{date(2026, 1, 1) + timedelta(days)}").guess("float")
    player.transfer(player.transfer_code())
    assert player.stats("daily") == (1, 1, 1, 1)


def test_a_bad_code_changes_nothing(player):
    player.open().guess("float")
    cookie = player.cookie
    challenge_token = player.challenge("float").rpartition("/")[2]
    for code in ("", player.transfer_code()[:-4], challenge_token):
        page = player.open("/transfer").submit(code=code, confirmed="y")
        assert page.alert
        assert page.text("textarea") == code
    assert player.cookie == cookie


def test_forget_me_asks_and_then_clears_everything(player):
    player.set(theme="dark")
    player.open().guess("float")
    question = player.open("/settings").follow("Forget me")
    assert player.stats("practice") == (1, 1, 1, 1)
    page = question.press("Yes")
    assert (page.rows, page.html.html["data-theme"]) == ([], "system")
    assert player.stats("practice") == (0, 0, 0, 0)
