"""The player's own midnight. No change of zone or clock breaks a streak or hides a game."""

import pytest

from tests.player import Player
from tests.records import plant
from wordle_web.game import Stats

pytestmark = pytest.mark.usefixtures("clock")


def win_at(player, clock, *moments):
    for moment in moments:
        clock(f"2026-03-{moment}")
        assert player.open("/daily").guess("float").status == "won"


def test_the_browsers_zone_is_used_unless_the_host_or_the_player_named_one(site, player, clock):
    player.client.set_cookie("wordle-zone", "America/New_York")
    win_at(player, clock, "02 13:00", "03 14:00", "05 01:00")
    assert player.stats("daily") == (3, 3, 3, 3)
    assert player.open("/daily").text("h1").startswith("Daily 63")
    assert player.at(site("float", TIMEZONE="UTC")).open("/daily").text("h1").startswith("Daily 64")
    player.set(timezone="Asia/Tokyo")
    assert player.open("/daily").text("h1").startswith("Daily 64")


def test_the_first_guess_goes_to_the_players_own_day_once_the_zone_is_known(player, clock):
    clock("2026-03-03 01:00")
    page = player.open("/daily")
    player.client.set_cookie("wordle-zone", "America/New_York")
    page = page.guess("crane")
    assert (page.text("h1"), page.alert, len(page.rows)) == ("Daily 61 2 Mar 2026", None, 1)


@pytest.mark.parametrize(
    ("languages", "some", "most"),
    [
        ("en-US,en;q=0.9", {"America/New_York", "America/Los_Angeles"}, 9),
        ("de", {"Europe/Berlin"}, 2),
        ("pt,pt-PT;q=0.8", {"Europe/Lisbon"}, 3),
        ("en-AU", {"Australia/Sydney", "Australia/Perth"}, 9),
        ("uk-UA", {"Europe/Kyiv"}, 3),
        ("*", {"UTC"}, 1),
    ],
)
def test_with_no_script_the_daily_offers_the_countrys_few_zones(app, languages, some, most):
    page = Player(app, headers={"Accept-Language": languages}).open("/daily")
    offered = {button["value"] for button in page.html.select("[name=zone]")}
    assert some <= offered
    assert len(offered) <= most


@pytest.mark.parametrize(
    "reply", [{"zone": "America/Chicago"}, {"zone": "UTC"}, {"guess": "float"}]
)
def test_the_zone_is_asked_once(site, player, clock, reply):
    player.open("/daily").submit(**reply)
    clock("2026-03-03 12:00")
    page = player.open("/daily")
    assert not page.html.select("[name=zone]")
    assert f"midnight ({reply.get('zone', 'UTC')})" in page.text()
    assert not Player(site("float", TIMEZONE="UTC")).open("/daily").html.select("[name=zone]")


@pytest.mark.parametrize("who", ["player", "host", "browser"])
def test_moving_east_excuses_the_day_that_it_skips(site, player, clock, who):
    win_at(player, clock, "02 21:00", "03 21:00", "04 21:00")
    if who == "player":
        player.set(timezone="Australia/Sydney")
    elif who == "host":
        player = player.at(site("float", TIMEZONE="Australia/Sydney"))
    else:
        player.client.set_cookie("wordle-zone", "Australia/Sydney")
    clock("2026-03-05 21:00")
    assert player.stats("daily") == (3, 3, 3, 3)
    win_at(player, clock, "05 21:00", "06 21:00")
    assert player.stats("daily") == (5, 5, 5, 5)
    clock("2026-03-08 21:00")
    assert player.stats("daily")[2] == 0


def test_moving_east_revives_no_streak_that_was_missed_or_lost(app, clock):
    missed, lost = Player(app), Player(app)
    win_at(missed, clock, "02 21:00")
    win_at(lost, clock, "03 21:00")
    clock("2026-03-04 21:00")
    lost.open("/daily").press("Give up")
    for player in (missed, lost):
        player.set(timezone="Australia/Sydney")
        player.open("/daily").guess("float")
        assert player.stats("daily")[2] == 1


def test_a_daily_goes_on_and_counts_after_moving_west(player, clock):
    win_at(player, clock, "02 02:00")
    clock("2026-03-03 02:00")
    tab = player.open("/daily").guess("crane")
    player.set(timezone="America/Los_Angeles")
    assert player.open("/daily").follow("Finish puzzle 62").rows == tab.rows
    assert "puzzle 62, in progress" in player.open("/archive").text()
    assert tab.guess("float").status == "won"
    assert player.stats("daily") == (2, 2, 2, 2)


def test_a_daily_goes_on_and_counts_after_jumping_two_days_east(player, clock):
    player.set(timezone="Pacific/Pago_Pago")
    win_at(player, clock, "02 10:30")
    clock("2026-03-03 10:30")
    tab = player.open("/daily").guess("crane")
    player.set(timezone="Pacific/Kiritimati")
    assert player.open("/daily").guess("float").text("h1").startswith("Daily 63")
    tab.guess("moist", "float")
    assert player.stats("daily") == (3, 3, 3, 3)


@pytest.mark.parametrize("seen", ["finished", "begun", "replaced"])
def test_a_puzzle_seen_in_the_archive_never_counts(player, clock, seen):
    clock("2026-03-04 02:00")
    page = player.open("/daily/2026-03-03").guess("crane")
    if seen == "finished":
        page.press("Give up")
    if seen != "begun":
        player.open("/daily/2026-01-01").guess("crane")
    player.set(timezone="America/Los_Angeles")
    assert player.open("/daily").guess("float").text("h1").startswith("Archive 62")
    assert player.stats("daily") == (0, 0, 0, 0)


@pytest.mark.parametrize("ending", ["Guess", "Give up"])
def test_a_daily_played_on_a_clock_that_was_ahead_freezes_nothing(player, clock, ending):
    win_at(player, clock, "02 12:00")
    clock("2027-03-03")
    player.open("/daily").press(ending, guess="float")
    win_at(player, clock, "03 12:00", "04 12:00")
    assert player.stats("daily")[2:] == (3, 3)
    clock("2026-03-06")
    assert player.stats("daily")[2] == 0


def test_a_skipped_day_is_excused_even_if_it_is_played_from_the_archive(player, clock):
    win_at(player, clock, "02 21:00", "03 21:00")
    clock("2026-03-04 21:00")
    player.set(timezone="Australia/Sydney")
    player.open("/daily/2026-03-04").guess("float")
    player.set(timezone="UTC")
    win_at(player, clock, "05 21:00")
    assert player.stats("daily") == (3, 3, 3, 3)


def test_a_streak_that_noted_no_zone_survives_a_change_made_in_another_language(bundled_app, clock):
    player = Player(bundled_app)
    plant(player, stats=Stats(runs=(range(58, 61),)))
    clock("2026-03-02 21:00")
    player.open("/es/settings").submit(timezone="Australia/Sydney")
    assert player.stats("daily")[2] == 3


def test_a_link_shared_from_ahead_of_the_site_opens_for_anyone(app, player, clock):
    clock("2026-03-02 21:00")
    player.set(timezone="Australia/Sydney")
    link = player.open("/daily").guess("float").share.split()[-1]
    assert Player(app).open(link).status == "playing"
