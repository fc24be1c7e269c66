"""The week's strip and its golf total. The clock starts on Monday 2 March."""

import pytest

MISSES = ["crane", "moist", "bulky", "fjord", "vixen", "glyph"]


def play(player, clock, day, guesses):
    """Win in so many guesses, or lose with seven."""
    clock(f"2026-03-{day:02} 12:00")
    return player.open(f"/daily/2026-03-{day:02}").guess(*[*MISSES[: guesses - 1], "float"][:6])


def strip(page, week="#week"):
    return [cell.get_text() for cell in page.html.select(f"{week} li b")]


def test_a_loss_and_a_missed_day_cost_seven_and_days_to_come_nothing(player, clock):
    for day, guesses in ((2, 3), (3, 7), (5, 2)):
        page = play(player, clock, day, guesses)
    assert strip(page) == ["3", "X", "-", "2", "", "", "", "19"]
    assert page.text("#week h2") == "Week of 2 March 4 days"
    assert page.html.find(id="share-week").get_text() == (
        "Wordle Web week of 2 March\n⛳ 3 X - 2 = 19 (4 days)"
    )
    assert strip(player.open("/stats")) == strip(page)


def test_a_missed_day_cannot_be_made_up_in_the_archive(player, clock):
    play(player, clock, 4, 2)
    player.open("/daily/2026-03-02").guess("float")
    assert strip(player.open("/daily"))[:3] == ["-", "-", "2"]


@pytest.mark.parametrize("between", [7, None], ids=["lost", "missed"])
def test_every_other_day(player, clock, between):
    for day in range(2, 9):
        if guesses := between if day % 2 else 1:
            page = play(player, clock, day, guesses)
    assert strip(page)[::2] == ["1"] * 4
    assert strip(page)[-1] == "25"


def test_monday_starts_afresh_and_sundays_result_keeps_its_week(player, clock):
    play(player, clock, 8, 4)
    clock("2026-03-09 08:00")
    assert strip(player.open("/stats")) == [*[""] * 7, "0"]
    player.open("/daily").guess("float")
    assert strip(player.open("/daily/2026-03-08"))[-2:] == ["4", "46"]


def test_days_before_the_first_puzzle_cost_nothing(player, clock):
    clock("2026-01-01 12:00")
    assert strip(player.open("/daily").guess("float")) == ["", "", "", "1", "", "", "", "1"]


def test_a_result_has_the_streak_of_its_kind_of_game(player, clock):
    play(player, clock, 2, 1)
    assert play(player, clock, 3, 1).text("#result [data-stat=streak]") == "2"
    assert player.open().guess("float").text("#result [data-stat=streak]") == "1"
    archived = player.open("/daily/2026-01-01").guess("float")
    assert not archived.html.select("[data-stat=streak], #week")


def test_a_day_is_missed_only_once_it_has_closed_and_last_week_stays_in_view(player, clock):
    for day in range(2, 8):
        page = play(player, clock, day, 3)
    assert page.text("#last-week") is None
    clock("2026-03-08 20:00")
    assert player.open("/stats").text("#share-week").endswith("= 18 (6 days)")
    clock("2026-03-09 11:59")
    player.set(timezone="UTC")
    assert strip(player.open("/stats"), "#last-week")[-2:] == ["", "18"]
    clock("2026-03-09 12:00")
    for page in (player.open("/stats"), player.open("/daily").guess("float")):
        assert page.text("#share-last-week").endswith("3 - = 25 (7 days)")


def test_bringing_stats_leaves_the_week_alone_and_so_does_the_archive(player, clock):
    before = [strip(play(player, clock, day, 2)) for day in (2, 5)][-1]
    figures = {"played": "300", "wins4": "300", "streak": "300", "best_streak": "300"}
    player.open("/stats/bring").submit(**figures).press("Yes")
    player.open("/daily/2026-03-03").guess("float")
    assert strip(player.open("/stats")) == before


def test_a_daily_that_was_begun_before_stats_were_brought_still_scores(player, clock):
    monday = player.open("/daily").guess("crane")
    play(player, clock, 3, 1)
    player.open("/stats/bring").submit(played="1", wins4="1", best_streak="1").press("Yes")
    assert strip(monday.guess("float"))[:2] == ["2", "1"]
