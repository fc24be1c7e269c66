"""Moving to another browser by a code."""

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


@pytest.mark.parametrize(("lost_on", "figures"), [("05", (5, 5, 5, 5)), ("07", (6, 5, 0, 5))])
def test_the_better_result_stands_as_the_confirmation_says(app, clock, lost_on, figures):
    old, new = Player(app), Player(app)
    for day in ("02", "03", "04", "05", "06", "07"):
        clock(f"2026-03-{day}")
        if day != "07":
            old.open("/daily").guess("float")
        if day == lost_on:
            new.open("/daily").press("Give up")
    question = new.open(old.transfer_link())
    promised = [int(cell.get_text()) for cell in question.html.select("[data-stat]")][:4]
    question.press("Yes")
    assert new.stats("daily") == tuple(promised) == figures


def test_a_brought_streak_and_wins_on_two_devices_add_up(app, clock):
    phone, laptop = Player(app), Player(app)
    figures = {"played": "300", "wins4": "300", "streak": "300", "best_streak": "300"}
    phone.open("/stats/bring").submit(**figures).press("Yes")
    for day, device in zip("23456", [phone, laptop, phone, phone, phone], strict=True):
        clock(f"2026-03-0{day} 12:30")
        device.open("/daily").guess("float")
        if day in "26":
            laptop.transfer(phone.transfer_code())
    phone.transfer(laptop.transfer_code())
    assert phone.stats("daily") == laptop.stats("daily") == (305,) * 4


def test_a_link_runs_out_and_its_code_does_not(app, player, clock):
    player.open().guess("float")
    link, other = player.transfer_link(), Player(app)
    question = other.open(f"{link}.")
    clock("2026-03-02 12:31")
    assert "It has run out" in question.press("Yes").text()
    assert other.stats("practice")[0] == 0
    other.transfer(link)
    assert other.stats("practice")[0] == 1


def test_a_newcomer_is_offered_to_bring_her_stats_on_her_first_daily_alone(player, clock):
    assert "Bring your stats" in player.open("/daily").guess("float").text("#your-stats")
    clock("2026-03-03")
    assert "Bring your stats" not in player.open("/daily").guess("float").text()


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
