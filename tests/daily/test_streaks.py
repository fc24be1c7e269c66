"""The streak goes by results and the UTC clock. A zone only picks the puzzle that /daily shows."""

import pytest

from tests.player import Player

pytestmark = pytest.mark.usefixtures("clock")

TWENTY = {"played": "20", "wins4": "20", "streak": "20", "best_streak": "20"}


def win_at(player, clock, *moments):
    for moment in moments:
        clock(f"2026-03-{moment}")
        assert player.open("/daily").guess("float").status == "won"


def title(page):
    return " ".join(page.text("h1").split()[:2])


def tell_zone(player, zone):
    player.client.set_cookie("wordle-zone", zone)


@pytest.mark.parametrize(
    ("moment", "shown"),
    [
        ("02 09:59", "There is"),
        ("02 10:00", "Daily 62"),
        ("04 11:59", "Daily 62"),
        ("04 12:00", "Archive 62"),
    ],
)
@pytest.mark.parametrize("zone", ["", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_puzzle_is_open_for_the_same_50_hours_in_every_zone(player, clock, zone, moment, shown):
    player.set(timezone=zone)
    clock(f"2026-03-{moment}")
    page = player.open("/daily/2026-03-03")
    assert title(page) == shown
    if shown != "There is":
        page.guess("float")
    assert player.stats("daily")[0] == (shown == "Daily 62")


@pytest.mark.parametrize(("moment", "streak"), [("05 11:59", 2), ("05 12:00", 0)])
def test_a_puzzle_begun_while_open_can_be_finished_through_the_next_day(
    player, clock, moment, streak
):
    win_at(player, clock, "02 12:00")
    clock("2026-03-04 11:59")
    tab = player.open("/daily").guess("crane")
    clock(f"2026-03-{moment}")
    assert tab.guess("float").status == "won"
    assert player.stats("daily")[2] == streak


@pytest.mark.parametrize("days", ["123", "132", "213", "231", "312", "321"])
def test_three_open_puzzles_can_be_won_in_any_order(player, clock, days):
    clock("2026-03-02 11:00")
    tabs = [player.open(f"/daily/2026-03-0{day}").guess("crane") for day in days]
    for tab in tabs:
        tab.guess("float")
    assert player.stats("daily") == (3, 3, 3, 3)


def test_the_zone_is_the_players_then_the_hosts_then_the_browsers_then_the_last_seen(
    site, player, clock
):
    clock("2026-03-03 01:00")
    assert title(player.open("/daily")) == "Daily 62"
    tell_zone(player, "America/New_York")
    assert title(player.open("/daily").guess("crane")) == "Daily 61"
    player.client.delete_cookie("wordle-zone")
    clock("2026-03-13 01:00")
    assert title(player.open("/daily")) == "Daily 71"
    hosted = player.at(site("float", TIMEZONE="UTC"))
    assert title(hosted.open("/daily")) == "Daily 72"
    player.set(timezone="America/Chicago")
    assert title(hosted.open("/daily")) == "Daily 71"


def test_a_transfer_takes_the_zone_to_a_browser_with_no_script(app, player, clock):
    clock("2026-03-03 01:00")
    tell_zone(player, "America/New_York")
    other = Player(app)
    other.transfer(player.transfer_code())
    assert title(other.open("/daily")) == "Daily 61"


def test_with_no_zone_the_puzzle_that_the_streak_needs_comes_first(player, clock):
    win_at(player, clock, "02 17:00")
    clock("2026-03-04 01:40")
    result = player.open("/daily").guess("float")
    assert (title(result), result.status) == ("Daily 62", "won")
    assert result.again().status == "won"
    assert title(result.follow("Today’s puzzle")) == title(player.open("/daily")) == "Daily 63"


def test_unless_the_browser_tells_the_result_asks_whether_the_next_day_has_come(player, clock):
    clock("2026-03-02 22:00")
    result = player.open("/daily").guess("float")
    assert "Is it already 3 March where you are?" in result.text()
    assert title(result.follow("Daily 62")) == "Daily 62"
    player.set(timezone="Europe/London")
    tell_zone(player, "Europe/London")
    assert "already" not in result.again().text()
    tell_zone(player, "Asia/Tokyo")
    assert "2026-03-03" not in result.again().response.text, "a chosen zone is the only one"


def test_after_a_flight_east_the_board_and_the_result_offer_the_skipped_puzzle(player, clock):
    tell_zone(player, "America/Los_Angeles")
    win_at(player, clock, "03 04:00", "04 04:00")
    tell_zone(player, "Australia/Sydney")
    clock("2026-03-05 08:30")
    board = player.open("/daily")
    result = board.guess("float")
    for page in (board, result):
        said = "Your streak needs Daily 63. You have 3 hours 30 minutes left."
        assert (title(page), page.text("#streak-needs")) == ("Daily 64", said)
    assert player.stats("daily") == (3, 3, 2, 2)
    assert result.follow("Daily 63").guess("float").text("#streak-needs") is None
    assert player.stats("daily") == (4, 4, 4, 4)


@pytest.mark.parametrize("ending", ["lost", "closed"])
def test_a_streak_ends_at_a_gap_that_is_lost_or_closes(player, clock, ending):
    player.set(timezone="UTC")
    win_at(player, clock, "01 12:00", "02 12:00", "04 06:00")
    if ending == "lost":
        player.open("/daily/2026-03-03").press("Give up")
    else:
        clock("2026-03-04 12:00")
        player.open("/daily/2026-03-03").guess("float")
    assert player.stats("daily")[2:] == (1, 2)
    assert player.open("/daily").text("#streak-needs") is None


def test_a_daily_goes_on_and_counts_after_moving_west(player, clock):
    win_at(player, clock, "02 02:00")
    clock("2026-03-03 02:00")
    tab = player.open("/daily").guess("crane")
    player.set(timezone="America/Los_Angeles")
    assert player.open("/daily").follow("Finish puzzle 62").rows == tab.rows
    assert "puzzle 62, in progress" in player.open("/archive").text()
    assert tab.guess("float").status == "won"
    assert player.stats("daily") == (2, 2, 2, 2)


@pytest.mark.parametrize("brought_at", ["01 17:00", "02 01:30", "02 11:00"])
@pytest.mark.parametrize("first", [1, 2, 3])
def test_a_brought_streak_goes_on_with_whichever_puzzle_is_won_next(
    player, clock, brought_at, first
):
    clock(f"2026-03-{brought_at}")
    player.open("/stats/bring").submit(**TWENTY).press("Yes")
    clock("2026-03-02 11:30")
    for day in range(first, first + 3):
        result = player.open(f"/daily/2026-03-0{day}").guess("float")
        assert result.text("#streak-needs") is None
        clock(f"2026-03-0{day + 1} 12:00")
    assert player.stats("daily") == (23, 23, 23, 23)


@pytest.mark.parametrize(("ending", "streaks"), [("Guess", (21, 21)), ("Give up", (0, 20))])
def test_a_brought_streak_waits_for_her_next_daily_however_late(player, clock, ending, streaks):
    player.open("/stats/bring").submit(**TWENTY).press("Yes")
    clock("2026-05-04 12:00")
    assert player.stats("daily")[2:] == (20, 20)
    player.open("/daily").press(ending, guess="float")
    assert player.stats("daily")[2:] == streaks
    clock("2026-05-06 12:00")
    assert player.stats("daily")[2] == 0


@pytest.mark.parametrize("ending", ["Guess", "Give up"])
def test_a_daily_played_on_a_clock_that_was_ahead_freezes_nothing(player, clock, ending):
    win_at(player, clock, "02 12:00")
    clock("2027-03-03")
    player.open("/daily").press(ending, guess="float")
    win_at(player, clock, "03 12:00", "04 12:00")
    assert player.stats("daily")[2:] == (3, 3)
    clock("2026-03-06 12:00")
    assert player.stats("daily")[2] == 0


def test_a_link_shared_from_ahead_opens_the_same_puzzle_for_anyone(app, player, clock):
    clock("2026-03-02 21:00")
    player.set(timezone="Australia/Sydney")
    link = player.open("/daily").guess("float").share.split()[-1]
    assert title(Player(app).open(link)) == "Daily 62"


def test_zones_are_named_in_the_pages_language_and_only_in_settings(bundled_app):
    player = Player(bundled_app)
    tell_zone(player, "Europe/Kiev")
    options = {o["value"]: o.get_text() for o in player.open("/uk/settings").html.select("option")}
    assert options["Europe/Kyiv"] == "Україна (Київ)"
    assert "US/Eastern" not in options
    assert "(Київ)" in player.open("/uk/settings").text("#timezone option")
    assert "Europe" not in player.open("/uk/daily").submit(action="give_up").response.text


def test_a_zone_saved_under_another_of_its_names_stays_chosen(player):
    assert player.set(timezone="Asia/Calcutta").submit().fields()["timezone"] == "Asia/Calcutta"


def test_a_player_with_no_zone_is_asked_before_her_first_guess(player, clock):
    clock("2026-03-03 01:00")
    board = player.open("/daily")
    assert board.text("#no-zone") == "Choose your time zone, so that you miss no day."
    board = board.follow("Choose your time zone").submit(timezone="America/Chicago")
    assert (title(board), board.text("#no-zone")) == ("Daily 61", None)
