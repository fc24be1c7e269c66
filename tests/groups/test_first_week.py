"""Which week a newcomer begins in, wherever she is and whether or not the site knows it."""

import pytest

from tests.groups.people import join, make_group, play, totals, weeks_won
from tests.player import Player

#: The night of Sunday 8 March in Los Angeles, and the morning of Monday 9 March in Auckland.
SUNDAY_EVENING, MONDAY_MORNING = "2026-03-09 03:00", "2026-03-08 19:00"


def player_in(app, zone):
    player = Player(app)
    player.client.set_cookie("wordle-zone", zone)
    return player


def marks(page, name):
    return "".join(td.get_text() or "." for td in page.html.select(f"[data-member={name}] td")[:7])


@pytest.mark.parametrize("path", ["the link", "/groups"])
def test_the_script_tells_the_zone_on_the_pages_that_let_her_in(app, link, path):
    page = Player(app).open(link if path == "the link" else path)
    assert page.html.html.has_attr("data-assumed-day")


@pytest.mark.parametrize(("zone", "week"), [("America/Los_Angeles", "------3"), ("", "......3")])
def test_a_game_played_after_joining_on_sunday_evening_counts(app, link, ana, clock, zone, week):
    clock(SUNDAY_EVENING)
    ben = join(app, link, "Ben", player_in(app, zone))
    play(ben, 3, day=8)
    for member in (ana, ben):
        page = member.open(f"{link}?day=2026-03-08")
        assert marks(page, "Ben") == week
    assert page.text("#group-today [data-member=Ben] b") == "3/6"


@pytest.mark.parametrize("zone", ["Pacific/Auckland", ""])
def test_nobody_is_charged_for_a_week_that_ended_before_she_came(app, link, ana, clock, zone):
    play(ana, 6)
    clock(MONDAY_MORNING)
    kiwi = join(app, link, "Kiwi", player_in(app, zone))
    play(kiwi, 1, day=8), play(kiwi, 2, day=9)
    clock("2026-03-09 13:00")
    assert marks(ana.open(f"{link}?day=2026-03-08"), "Kiwi") == "......1"
    page = ana.open(link)
    assert (totals(page)["Kiwi"], weeks_won(page)) == (2, {"Ana": 1})


@pytest.mark.parametrize(
    ("moment", "zone", "days"),
    [
        (MONDAY_MORNING, "Pacific/Auckland", "7"),
        (MONDAY_MORNING, "", "7"),
        (SUNDAY_EVENING, "America/Los_Angeles", "7"),
        (MONDAY_MORNING, "Europe/Paris", "5"),
        ("2026-03-06 14:00", "Europe/London", "5"),
        ("2026-03-07 20:00", "America/Los_Angeles", "5"),
        ("2026-03-08 02:00", "Pacific/Auckland", "7"),
    ],
)
def test_no_week_is_won_before_the_group_exists(app, clock, moment, zone, days):
    maker = player_in(app, zone)
    for day in range(2, 9):
        if f"2026-03-{day:02}" < moment:
            clock(f"2026-03-{day:02} 01:00")
            play(maker, 3, day)
    clock(moment)
    link = make_group(maker, days=days)
    assert not maker.open(link).html.select("[data-winner]")
    clock("2026-03-10 13:00")
    page = maker.open(link)
    assert (weeks_won(page), page.text("#last-week")) == ({}, None)


def test_an_office_that_begins_on_saturday_charges_nobody_for_that_week(app, ana, clock):
    clock("2026-03-07 13:00")
    link = make_group(ana, days="5")
    page = join(app, link, "Ben").open(link)
    assert (totals(page), page.text("#from-next-week")) == ({}, "Starting next week: Ana, Ben")
