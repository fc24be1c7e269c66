"""Moving to another browser by a code."""

from datetime import date, timedelta

import pytest

from tests.player import Player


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


@pytest.mark.slow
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
        assert page.fields()["code"] == code
    assert player.cookie == cookie


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("further", [0, 1])
def test_of_two_tries_at_one_daily_the_further_stays(app, further):
    browsers = Player(app), Player(app)
    browsers[further].open("/daily").guess("crane", "moist")
    browsers[1 - further].open("/daily").guess("bulky")
    browsers[0].transfer(browsers[1].transfer_code())
    assert [row[:5] for row in browsers[0].open("/daily").rows] == ["crane", "moist"]


@pytest.mark.parametrize("lost_on", ["05", "06", "07"])
def test_an_incoming_streak_survives_a_loss_here_as_the_confirmation_says(app, clock, lost_on):
    old, new = Player(app), Player(app)
    for day in ("02", "03", "04", "05", "06", "07"):
        clock(f"2026-03-{day}")
        if day != "07":
            old.open("/daily").guess("float")
        if day == lost_on:
            new.open("/daily").press("Give up")
    question = new.open("/transfer").submit(code=old.transfer_code())
    promised = [int(cell.get_text()) for cell in question.html.select("[data-stat]")][:4]
    question.press("Yes")
    assert list(new.stats("daily")) == promised == [5, 5, 5, 5]
    clock("2026-03-08" if lost_on == "07" else "2026-03-07")
    new.open("/daily").guess("float")
    assert new.stats("daily") == (6, 6, 6, 6)


@pytest.mark.usefixtures("clock")
def test_the_archive_keeps_the_results_of_both_browsers(app, player):
    other = Player(app)
    player.open("/daily/2026-01-01").guess("float")
    other.open("/daily/2026-01-02").press("Give up")
    other.open("/daily/2026-01-01").guess("crane", "float")
    other.transfer(player.transfer_code())
    january = other.open("/archive?month=2026-01").text()
    assert "puzzle 1, won in 1 guess" in january
    assert "puzzle 2, lost" in january
