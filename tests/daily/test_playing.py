"""The daily puzzle: the same word for everyone, and a streak that midnight cannot break."""

import pytest

from tests.daily.test_schedule import answer_on
from tests.player import Player
from tests.records import plant
from wordle_web.game import Day, History, Stats

WORDS = "apple berry cider dough eagle flame grape"

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.parametrize(
    ("zone", "moment", "title", "wait"),
    [
        ("UTC", "2026-01-01 00:00", "Daily 1", "24 hours"),
        ("UTC", "2026-01-01 23:59:30", "Daily 1", "1 minute"),
        ("Pacific/Auckland", "2026-01-01 11:00", "Daily 2", "24 hours"),
        ("America/New_York", "2026-03-08 05:00", "Daily 67", "23 hours"),
        ("America/New_York", "2026-03-09 04:00", "Daily 68", "24 hours"),
        ("America/New_York", "2026-11-01 04:00", "Daily 305", "25 hours"),
        ("America/New_York", "2026-11-02 04:30", "Daily 305", "30 minutes"),
        ("America/Havana", "2026-03-08 04:00", "Daily 66", "1 hour"),
    ],
)
def test_the_day_follows_the_zone_through_clock_changes(site, clock, zone, moment, title, wait):
    clock(moment)
    page = Player(site("float", TIMEZONE=zone)).open("/daily").guess("float")
    assert page.text("h1").startswith(f"{title} ")
    assert f"Next puzzle in {wait}." in page.text()


def test_a_player_can_choose_a_zone_but_not_replay_a_day_with_it(player):
    player.open("/daily").guess("float")
    player.set(timezone="Pacific/Kiritimati")
    assert player.open("/daily").guess("float").text("h1").startswith("Daily 62")
    player.set(timezone="")
    assert player.open("/daily").status == "won"
    assert player.stats("daily") == (2, 2, 2, 2)


def test_the_streak_counts_consecutive_wins_and_reads_zero_after_a_miss(player, clock):
    for day in ("02", "03", "04"):
        clock(f"2026-03-{day}")
        player.open("/daily").guess("float")
    clock("2026-03-06 11:59")
    assert player.stats("daily") == (3, 3, 3, 3)
    clock("2026-03-06 12:00")
    assert player.stats("daily") == (3, 3, 0, 3)
    player.open("/daily").guess("float")
    assert player.stats("daily") == (4, 4, 1, 3)
    clock("2026-03-07")
    player.open("/daily").press("Give up")
    assert player.stats("daily") == (5, 4, 0, 3)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_midnight_loses_nothing_whichever_ends_first(player, clock, order):
    player.set(timezone="UTC")
    player.open("/daily").guess("float")
    clock("2026-03-03 23:59")
    yesterday = player.open("/daily").guess("crane")
    clock("2026-03-04 00:01")
    assert player.stats("daily") == (1, 1, 1, 1)
    today = player.open("/daily")
    assert today.follow("Daily 62").rows == yesterday.rows
    for index in order:
        assert (yesterday, today)[index].guess("float").status == "won"
    assert player.stats("daily") == (3, 3, 3, 3)


def test_mondays_tab_is_never_scored_against_tuesdays_word(site, clock):
    app = site(WORDS)
    monday = answer_on(app, "2026-03-02")
    begun, untouched = Player(app).open("/daily").guess("moist"), Player(app).open("/daily")
    clock("2026-03-03 08:00")
    assert begun.guess(monday).status == "won"
    assert begun.player.open("/daily").rows == []
    page = untouched.guess(monday)
    assert "out of date" in page.alert
    assert (page.text("h1"), page.rows) == ("Daily 62 3 Mar 2026", [])


def test_a_daily_left_for_days_can_be_finished_but_no_longer_counts(player, clock):
    tab = player.open("/daily").guess("crane")
    clock("2026-03-09")
    assert "no longer counts" in player.open("/daily/2026-03-02").text("#news")
    assert len(tab.guess("float").rows) == 2
    assert player.stats("daily") == (0, 0, 0, 0)


def test_the_dailys_clue_rule_is_fixed_by_the_first_guess(player):
    player.set(daily_clue_rule="reuse")
    player.open("/daily").guess("crane")
    player.set(daily_clue_rule="free")
    page = player.open("/daily").guess("moist")
    assert "use the A that you found" in page.alert
    assert "Your new rule, “Free”, starts with the next daily" in page.text()


@pytest.mark.parametrize(
    "path",
    [
        *("/daily/2026-03-04", "/daily/2025-12-31", "/daily/2026-02-30", "/daily/2026-1-5"),
        *("/daily/20260105", "/daily/2026-W02-1", "/daily/soon", "/daily/2026-03-04/review"),
        *("/archive?month=2026-04", "/archive?month=2025-12", "/archive?month=2026-00"),
    ],
)
def test_future_and_malformed_dates_are_404(player, path):
    assert player.open(path).response.status_code == 404


def test_the_archive_shows_results_and_leaves_the_stats_alone(player):
    player.open("/daily").guess("crane", "float")
    player.open("/daily/2026-03-01").press("Give up")
    player.open("/daily/2026-02-28").guess("crane")
    assert player.stats("daily") == (1, 1, 1, 1)
    march = player.open("/archive")
    days = {a["href"]: a.select_one("span").get_text() for a in march.html.select(".calendar a")}
    assert days == {
        "/daily/2026-03-01": "1 March, puzzle 60, lost (in the archive)",
        "/daily/2026-03-02": "2 March, puzzle 61, won in 2 guesses",
    }
    assert "puzzle 59, in progress" in march.follow("← Feb").text()


def test_four_kinds_of_game_can_be_in_progress_at_once(player):
    paths = ["/", "/daily", "/daily/2026-01-01", player.challenge("float")]
    words = ["crane", "moist", "bulky", "fjord"]
    for path, word in zip(paths, words, strict=True):
        player.open(path).guess(word)
    assert [player.open(path).rows[0][:5] for path in paths] == words


def test_only_a_move_replaces_another_archive_game_and_the_page_says_so_first(player):
    first, second = "/daily/2026-01-01", "/daily/2026-01-02"
    early = player.open(second)
    assert "is cleared" not in player.open(first).guess("crane").text()
    page = early.guess("moist")
    assert "another archive game. If you play this one, that one is cleared" in page.text()
    assert len(player.open(first).rows) == 1
    page.guess("moist")
    assert player.open(first).rows == []


def test_a_lost_archive_game_that_is_played_again_is_shared_as_such(player):
    player.open("/daily/2026-01-01").press("Give up")
    assert "again" not in player.open("/daily/2026-01-02").guess("float").share
    assert "The first try was X/6" in player.open("/daily/2026-01-01").guess("float").share


def test_keeping_letters_is_one_press_on_an_unplayed_daily_and_keeps_six_guesses(player, clock):
    page = player.open("/daily").press("Keep letters")
    assert (page.size, page.text("[aria-pressed=true]")) == ((6, 5), "Keep letters (“hard mode”)")
    assert "You cannot play" in page.guess("crane", "moist").alert
    clock("2026-03-03")
    assert "Keep letters" in player.open("/daily").text("h1")
    assert len(player.open("/daily").press("Keep letters").guess("crane", "moist").rows) == 2


def test_a_day_keeps_its_first_result_and_says_it_when_the_rows_are_gone(player):
    player.open("/daily/2026-03-01").guess("crane", "float")
    player.open("/daily/2026-02-01").press("Give up")
    page = player.open("/daily/2026-03-01")
    assert "You won this in 2 guesses" in page.text("#news")
    page.guess("float")
    assert "puzzle 60, won in 2 guesses" in player.open("/archive").text()
    assert "You lost this one" in player.open("/daily/2026-02-01").text("#news")


def test_the_calendar_says_when_it_has_forgotten_results(player, clock):
    clock("2026-06-01")
    for count, says_so in [(99, False), (100, True)]:
        plant(player, stats=Stats(history=History(days=dict.fromkeys(range(count), Day(3, False)))))
        assert ("has forgotten" in player.open("/archive").text()) == says_so


def test_practice_points_to_the_daily_while_a_streak_waits(player, clock):
    player.open("/daily").guess("float")
    assert "is waiting" not in player.open().text()
    clock("2026-03-03")
    assert "Your streak of 1 day is waiting" in player.open().text()
    player.open().follow("Today’s puzzle").guess("float")
    assert "is waiting" not in player.open().text()


@pytest.mark.parametrize(("time", "seconds"), [("20:00", "14401"), ("23:59", "600")])
@pytest.mark.parametrize("has_script", [True, False])
def test_with_no_script_a_result_gives_way_to_the_next_day(site, clock, time, seconds, has_script):
    clock(f"2026-03-02 {time}")
    page = Player(site("float", SCRIPT=has_script)).open("/daily")
    assert not page.html.select("[http-equiv]")
    refresh = page.guess("float").html.select_one("[http-equiv=refresh]")
    assert (refresh["content"], refresh.parent.name == "noscript") == (seconds, has_script)
