"""Linking lowers no figure that either device showed, but for a loss that only one had played."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.devices.people import link
from tests.models import MONDAY, clock_on
from tests.player import Player
from wordle_web.daily import Dailies
from wordle_web.game import Stats, Tally
from wordle_web.state import Played, Shelf
from wordle_web.state.stats_format import STATS

DEVICES = st.integers(0, 2)
OUTCOMES = st.sampled_from([None, 1, 2, 3, 3, 4, 4, 5, 6])
BROUGHT = st.tuples(*[st.sampled_from([0, 2, 20, 300])] * 3)
STEPS = st.lists(
    st.tuples(st.just("daily"), DEVICES, st.tuples(st.integers(-1, 0), OUTCOMES))
    | st.tuples(st.just("practice"), DEVICES, OUTCOMES)
    | st.tuples(st.just("bring"), DEVICES, BROUGHT)
    | st.tuples(st.just("link"), DEVICES, DEVICES)
    | st.tuples(st.just("sleep"), DEVICES, st.sampled_from([12, 24, 24, 24, 72])),
    min_size=15,
    max_size=70,
)


def figures(dailies):
    daily, practice = dailies.history.tally, dailies.stats.practice.tally
    totals = [each for t in (daily, practice) for each in (t.played, t.wins, t.best_streak)]
    return [*totals, dailies.streak]


def assert_lowers_nothing(own, other):
    joined = Played(own.stats).joined(Played(other.stats))
    assert joined | Played(own.stats) == Played(other.stats) | joined == joined
    assert STATS.unpack(STATS.pack(joined.stats)) == joined.stats
    after = replace(own, stats=joined.stats)
    for before in (own, other):
        outcomes, known = after.history.outcomes, before.history.outcomes
        has_new_loss = any(not won and n not in known for n, won in outcomes.items())
        pairs = list(zip(figures(before), figures(after), strict=True))
        assert all(was <= now for was, now in pairs[: -1 if has_new_loss else None])
    return after


@given(STEPS)
@settings(max_examples=300)
def test_whatever_was_played_and_brought(steps):
    devices = [Dailies(Stats(), Shelf(), clock_on(MONDAY))] * 3
    for kind, n, value in steps:
        own = devices[n]
        if kind == "sleep":
            clock = replace(own.clock, now=own.clock.now + timedelta(hours=value))
            devices = [replace(each, clock=clock) for each in devices]
        elif kind == "daily":
            devices[n] = own.with_result(own.clock.today + value[0], value[1])
        elif kind == "practice":
            practice = own.stats.practice.after(value, str(n))
            devices[n] = replace(own, stats=replace(own.stats, practice=practice))
        elif kind == "bring":
            losses, earlier_wins, streak = value
            tally = Tally.of([None] * losses + [4] * (earlier_wins + streak), streak)
            devices[n] = own.with_brought_figures(tally, streak)
        else:
            devices[n] = assert_lowers_nothing(own, devices[value])
    assert_lowers_nothing(devices[0], devices[1])


@pytest.fixture
def laptop(app, clock):
    return Player(app)


@pytest.fixture
def phone(app, clock):
    return Player(app)


def bring(player, streak, prefix=""):
    typed = dict.fromkeys(["played", "wins4", "streak", "best_streak"], str(streak))
    player.open(f"{prefix}/stats/bring").submit(**typed).submit(confirmed="y")


def win(player, clock, *days):
    for day in days:
        clock(f"2026-03-{day:02} 13:00")
        player.open(f"/daily/2026-03-{day:02}").guess("float")


@pytest.mark.parametrize("is_stray_first", [True, False])
@pytest.mark.parametrize("days", [(2, 3, 4), (3, 4, 5), (6, 7, 8)])
def test_a_stray_game_changes_no_brought_streak(laptop, phone, clock, is_stray_first, days):
    steps = [lambda: win(laptop, clock, 2), lambda: bring(phone, 300)]
    for step in steps if is_stray_first else steps[::-1]:
        step()
    win(phone, clock, *days)
    link(laptop, phone)
    assert laptop.stats("daily") == phone.stats("daily") == (303,) * 4


def test_what_another_device_won_since_counts_on_top(laptop, phone, clock):
    bring(phone, 300)
    win(laptop, clock, 3, 4, 5)
    link(phone, laptop)
    win(phone, clock, 6)
    assert laptop.stats("daily") == phone.stats("daily") == (304,) * 4


@pytest.mark.parametrize(("lost_on", "streak"), [(2, 301), (3, 1)])
def test_a_loss_elsewhere_ends_a_waiting_streak_only_if_it_is_of_a_later_day(
    laptop, phone, clock, lost_on, streak
):
    bring(phone, 300)
    clock(f"2026-03-0{lost_on} 13:00")
    laptop.open("/daily").press("Give up")
    link(laptop, phone)
    win(laptop, clock, 20)
    assert phone.stats("daily")[2:] == (streak, max(streak, 300))


def test_brought_figures_stand_for_yesterdays_once_todays_is_won(phone, clock):
    clock("2026-03-02 09:00")
    bring(phone, 300)
    phone.open("/daily").guess("float")
    phone.open("/daily/2026-03-01").press("Give up")
    assert phone.stats("daily") == (301,) * 4


def test_a_linked_device_takes_a_correction_and_a_third_does_not_undo_it(app, laptop, phone):
    bring(laptop, 3000)
    link(laptop, phone)
    bring(phone, 300)
    tablet = link(phone, Player(app))
    assert [each.stats("daily") for each in (tablet, phone, laptop)] == [(300,) * 4] * 3


def test_the_confirmation_shows_both_devices_and_what_they_will_have(laptop, phone, clock):
    win(laptop, clock, 2, 3)
    win(phone, clock, 4)
    table = phone.open(laptop.transfer_link()).html.select_one(".comparison")
    row = table.find(string="Daily streak").find_parent("tr")
    assert [cell.get_text() for cell in row.select("td")] == ["1", "2", "3"]


def test_the_longer_practice_streak_stays(laptop, phone):
    laptop.open().guess("float").press("New game").guess("float")
    for _ in range(3):
        phone.new_game().press("Give up")
    link(phone, laptop)
    assert laptop.stats("practice") == phone.stats("practice") == (5, 2, 2, 2)


@pytest.mark.parametrize("is_in_a_pair", [False, True])
def test_figures_in_another_language_are_not_lowered_either(site, clock, is_in_a_pair):
    app = site("float", LANGUAGES="es")
    laptop, phone = Player(app), Player(app)
    for streak in (21, 20):
        bring(laptop, streak, "/es")
    bring(phone, 50, "/es")
    if is_in_a_pair:
        link(phone, Player(app))
    link(laptop, phone)
    assert laptop.stats("daily", "/es") == phone.stats("daily", "/es") == (50,) * 4


@pytest.mark.parametrize("today", ["Guess", "Give up"])
@pytest.mark.parametrize("yesterday", ["Guess", "Give up"])
def test_they_stand_for_yesterdays_if_todays_was_played_before_them(phone, clock, today, yesterday):
    clock("2026-03-02 09:00")
    phone.open("/daily").press(today, guess="float")
    bring(phone, 300)
    phone.open("/daily/2026-03-01").press(yesterday, guess="float")
    win(phone, clock, 3)
    assert phone.stats("daily") == (301,) * 4


@pytest.mark.parametrize("wrong_date", ["2026-03-20", "2027-09-01"])
def test_a_first_daily_on_a_clock_that_is_ahead_freezes_no_brought_figure(phone, clock, wrong_date):
    bring(phone, 300)
    clock(wrong_date)
    phone.open("/daily").guess("float")
    win(phone, clock, 3, 4, 5)
    assert phone.stats("daily") == (304, 304, 303, 303)
